#include "core/experiments/shared.h"

#include <unistd.h>

uint64_t hex_usual_memory(void)
{
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE) / 2;
}

hex_status hex_game_of_fill(const hex_board *board, int players, const int8_t *stones,
                            hex_game **out, hex_error *err)
{
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = players;
    hex_status status = hex_game_create(board, &rules, out, err);
    /* Player by player, so that the record has one list of stones for each. */
    for (int player = 0; player < players; player++) {
        for (hex_cell cell = 0; status == HEX_OK && cell < hex_board_cells(board); cell++) {
            status = stones[cell] == player ? hex_game_set_up(*out, player, cell, err) : HEX_OK;
        }
    }
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}
