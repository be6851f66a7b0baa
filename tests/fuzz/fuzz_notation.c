/* Cell names, sizes, steps, turn orders and counts. The first line is a size, the rest a text. */
#include <stdlib.h>
#include <string.h>

#include <ndhex/game.h>

#include "cli/command.h"
#include "tests/fuzz/target.h"

static void check_cell(const hex_board *board, const char *text)
{
    hex_action move;
    hex_cell again = HEX_NO_CELL;
    if (hex_move_parse(board, text, &move, NULL) == HEX_OK && move.kind == HEX_MOVE_PLACE &&
        (hex_cell_parse(board, hex_cell_name(board, move.cell).text, &again, NULL) != HEX_OK ||
         again != move.cell)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *lines = strndup((const char *)data, size);
    char *text = lines;
    if (!lines) {
        return 0;
    }
    const char *first = strsep(&text, "\n");
    hex_board_options options = HEX_INIT(hex_board_options);
    hex_error err;
    if (hex_size_parse(first, 0, &options, &err) == HEX_OK && text) {
        hex_board *board = NULL;
        if (hex_board_create(&options, &board, &err) == HEX_OK) {
            check_cell(board, text);
        }
        hex_board_free(board);
        options.steps = text;
        hex_board_create(&options, &board, &err);
        hex_board_free(board);
    }
    hex_rules rules = HEX_INIT(hex_rules);
    uint64_t count = 0;
    hex_turns_parse(first, &rules, &err);
    hex_parse_count(first, &count);
    free(lines);
    return 0;
}
