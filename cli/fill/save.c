#include "cli/fill/save.h"

#include <stdlib.h>

#include <ndhex/record.h>

#include "base/buffer.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"

enum { LINE_BYTES = 90 };

static hex_status add_empty_record(hex_buffer *text, const hex_board *board, int players,
                                   hex_error *err)
{
    hex_rules rules = {sizeof rules, .players = players};
    hex_game *empty = NULL;
    hex_bytes record = {0};
    HEX_TRY(hex_game_create(board, &rules, &empty, err));
    hex_status status = hex_game_write(empty, &record, err);
    hex_buffer_text(text, status == HEX_OK ? record.data : "");
    hex_bytes_free(&record);
    hex_game_free(empty);
    return status;
}

static void add_stones(hex_buffer *text, const hex_board *board, const int8_t *stones, int player)
{
    size_t line = 0; /* Where the open line starts. */
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        if (stones[cell] != player) {
            continue;
        }
        if (line == 0 || text->size - line > LINE_BYTES) {
            hex_buffer_text(text, line == 0 ? "" : "\n");
            line = text->size;
            hex_buffer_printf(text, "setup %d", player + 1);
        }
        hex_buffer_text(text, " ");
        hex_buffer_text(text, hex_cell_name(board, cell).text);
    }
    hex_buffer_text(text, line == 0 ? "" : "\n");
}

/* The stones never enter a game, which would join each to its neighbours: in ten dimensions that is
 * a billion pairs. */
cli_exit cli_save_fill(const hex_board *board, const hex_fill *fill, uint64_t index,
                       const char *path)
{
    bool earlier = cli_interrupted(); /* The Ctrl-C that ended a run is not meant for its draw. */
    int players = hex_fill_settings(fill)->players;
    int8_t *stones = malloc(hex_board_cells(board));
    hex_buffer text = {0};
    hex_bytes record = {0};
    hex_error err;
    hex_status status = stones ? hex_fill_stones(fill, index, stones, &err) : HEX_FAIL_MEMORY(&err);
    status = status == HEX_OK ? add_empty_record(&text, board, players, &err) : status;
    for (int player = 0; status == HEX_OK && player < players; player++) {
        add_stones(&text, board, stones, player);
        if (cli_interrupted() && !earlier) {
            hex_buffer_free(&text);
            free(stones);
            return CLI_EXIT_INTERRUPTED;
        }
    }
    status = status == HEX_OK ? hex_buffer_finish(&text, &record, &err) : status;
    hex_buffer_free(&text);
    free(stones);
    return status == HEX_OK ? cli_write_output(path, &record) : cli_report(status, &err);
}

cli_exit cli_save_drawn_fill(const hex_board *board, const hex_fill *fill, uint64_t index,
                             const char *path)
{
    hex_game *game = NULL;
    hex_error err;
    cli_exit status = cli_report(hex_fill_replay(fill, index, &game, &err), &err);
    if (status == CLI_EXIT_OK && hex_game_connected(game) != 0) {
        status = CLI_FAIL("fill %s was counted as a draw, but the rules find a chain in it",
                          cli_grouped(index).text);
    }
    hex_game_free(game);
    return status == CLI_EXIT_OK ? cli_save_fill(board, fill, index, path) : status;
}
