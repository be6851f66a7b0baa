#include "tests/support/records.h"

#include <string.h>

#include "base/buffer.h"

hex_record *read_record(const char *text)
{
    hex_record *record = NULL;
    hex_error err;
    hex_status status = hex_record_parse(text, strlen(text), NULL, NULL, &record, &err);
    require(status == HEX_OK, "%s\n%s", err.message, text);
    return record;
}

static void describe(const hex_game *game, hex_buffer *out)
{
    const hex_board *board = hex_game_board(game);
    hex_buffer_text(out, hex_size_name(board).text);
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_buffer_text(out, " |");
        for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
            if (hex_game_stone(game, cell) == player) {
                hex_buffer_printf(out, " %s", hex_cell_name(board, cell).text);
            }
        }
    }
    if (hex_game_is_over(game)) {
        hex_buffer_printf(out, " | %d won", hex_game_winner(game) + 1);
    } else {
        hex_buffer_printf(out, " | %d to move", hex_game_to_move(game) + 1);
    }
}

static void check_position(const hex_record *record, const char *text, const char *position)
{
    hex_game *game = NULL;
    assert_ok(hex_record_game(record, HEX_RECORD_END, &game, NULL));
    hex_buffer found = {0};
    describe(game, &found);
    require(strcmp(found.data, position) == 0, "%s\nreads as %s, not %s", text, found.data,
            position);
    hex_buffer_free(&found);
    hex_game_free(game);
}

void assert_reads_as(const char *text, const char *position)
{
    hex_record *record = read_record(text);
    check_position(record, text, position);
    hex_record_free(record);
}

void assert_shows(const hex_record *record, const char *position)
{
    check_position(record, "the record", position);
}

void assert_warns(const char *text, const char *warning)
{
    hex_record *record = read_record(text);
    const char *first = hex_record_warning(record, 0);
    require(warning ? first && strstr(first, warning) : !first, "%s\nwarns: %s", text,
            first ? first : "nothing");
    hex_record_free(record);
}

void assert_unreadable(const char *text, const char *cause)
{
    hex_record *record = NULL;
    hex_error err;
    hex_status status = hex_record_parse(text, strlen(text), NULL, NULL, &record, &err);
    require(status != HEX_OK && !record, "accepted %s", text);
    assert_contains(err.message, cause);
}

void assert_written(const hex_record *record, hex_record_format format, const char *text,
                    const char *dropped)
{
    hex_bytes written;
    hex_name lost;
    assert_ok(hex_record_write(record, format, &written, &lost, NULL));
    assert_contains(written.data, text);
    assert_string_equal(lost.text, dropped);
    hex_bytes_free(&written);
}
