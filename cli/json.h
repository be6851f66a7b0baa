/* The one JSON object that --json prints. A failed allocation sticks, and is reported at the end.
 * `key` is NULL for an item of an array. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <ndhex/game.h>

#include "cli/command.h"

enum { CLI_JSON_DEPTH = 8 };

typedef struct {
    struct json_object *open[CLI_JSON_DEPTH];
    int depth;
    bool failed;
} cli_json;

cli_json cli_json_start(void);

/* Prints the object on one line, and releases it. */
cli_exit cli_json_finish(cli_json *json);

void cli_json_object(cli_json *json, const char *key);
void cli_json_array(cli_json *json, const char *key);
void cli_json_end(cli_json *json); /* Closes the innermost object or array. */

void cli_json_null(cli_json *json, const char *key);
void cli_json_bool(cli_json *json, const char *key, bool value);
void cli_json_int(cli_json *json, const char *key, int64_t value);
void cli_json_count(cli_json *json, const char *key, uint64_t value);
void cli_json_real(cli_json *json, const char *key, double value);      /* null unless finite */
void cli_json_text(cli_json *json, const char *key, const char *value); /* null for NULL */
void cli_json_counts(cli_json *json, const char *key, const uint64_t *values, size_t count);

/* A player counted from 1, or null. */
void cli_json_player(cli_json *json, const char *key, int player);

/* A cell's name, or null; and an array of names. */
void cli_json_cell(cli_json *json, const char *key, const hex_board *board, hex_cell cell);
void cli_json_cells(cli_json *json, const char *key, const hex_board *board, const hex_cell *cells,
                    size_t count);

/* The fields "size" and "board". */
void cli_json_board(cli_json *json, const hex_board *board);

#endif
