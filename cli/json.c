#include "cli/json.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <json.h>

#include "cli/message.h"

/* Gives `value` to the innermost container. json-c writes null as a NULL value. */
static bool attach(cli_json *json, const char *key, json_object *value)
{
    if (!json->failed) {
        json_object *container = json->open[json->depth - 1];
        json->failed = (key ? json_object_object_add(container, key, value)
                            : json_object_array_add(container, value)) != 0;
    }
    if (json->failed) {
        json_object_put(value);
    }
    return !json->failed;
}

static bool add(cli_json *json, const char *key, json_object *value)
{
    json->failed |= value == NULL;
    return attach(json, key, value);
}

static void open_container(cli_json *json, const char *key, json_object *container)
{
    json->failed |= json->depth == CLI_JSON_DEPTH;
    if (add(json, key, container)) {
        json->open[json->depth++] = container;
    }
}

cli_json cli_json_start(void)
{
    json_object *top = json_object_new_object();
    return (cli_json){.open = {top}, .depth = 1, .failed = top == NULL};
}

cli_exit cli_json_finish(cli_json *json)
{
    int style = JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE;
    const char *text = json->failed ? NULL : json_object_to_json_string_ext(json->open[0], style);
    cli_exit status = text ? CLI_EXIT_OK : CLI_FAIL("out of memory");
    if (text) {
        puts(text);
    }
    json_object_put(json->open[0]);
    return status;
}

void cli_json_object(cli_json *json, const char *key)
{
    open_container(json, key, json_object_new_object());
}

void cli_json_array(cli_json *json, const char *key)
{
    open_container(json, key, json_object_new_array());
}

void cli_json_end(cli_json *json)
{
    json->depth -= json->depth > 1;
}

void cli_json_null(cli_json *json, const char *key)
{
    attach(json, key, NULL);
}

void cli_json_bool(cli_json *json, const char *key, bool value)
{
    add(json, key, json_object_new_boolean(value));
}

void cli_json_int(cli_json *json, const char *key, int64_t value)
{
    add(json, key, json_object_new_int64(value));
}

void cli_json_count(cli_json *json, const char *key, uint64_t value)
{
    add(json, key, json_object_new_uint64(value));
}

void cli_json_real(cli_json *json, const char *key, double value)
{
    if (!isfinite(value)) {
        cli_json_null(json, key);
        return;
    }
    /* The fewest digits that read back exactly: 0.1, not 0.10000000000000001. */
    char text[32];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) {
            break;
        }
    }
    add(json, key, json_object_new_double_s(value, text));
}

void cli_json_text(cli_json *json, const char *key, const char *value)
{
    if (value) {
        add(json, key, json_object_new_string(value));
    } else {
        cli_json_null(json, key);
    }
}

void cli_json_counts(cli_json *json, const char *key, const uint64_t *values, size_t count)
{
    cli_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cli_json_count(json, NULL, values[i]);
    }
    cli_json_end(json);
}

void cli_json_player(cli_json *json, const char *key, int player)
{
    if (player == HEX_NO_PLAYER) {
        cli_json_null(json, key);
    } else {
        cli_json_int(json, key, player + 1);
    }
}

void cli_json_cell(cli_json *json, const char *key, const hex_board *board, hex_cell cell)
{
    hex_name name = hex_cell_name(board, cell);
    cli_json_text(json, key, cell == HEX_NO_CELL ? NULL : name.text);
}

void cli_json_cells(cli_json *json, const char *key, const hex_board *board, const hex_cell *cells,
                    size_t count)
{
    cli_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cli_json_cell(json, NULL, board, cells[i]);
    }
    cli_json_end(json);
}

void cli_json_board(cli_json *json, const hex_board *board)
{
    cli_json_text(json, "size", hex_size_name(board).text);
    cli_json_text(json, "board", hex_board_kind(board));
}
