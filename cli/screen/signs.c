#include "cli/screen/signs.h"

#include <stdlib.h>

#include <ndhex/threats.h>

#include "base/buffer.h"

void cli_signs_add(cli_signs *signs, hex_terminal_sign sign, const hex_cell *cells, size_t count)
{
    hex_terminal_sign *items =
        count ? hex_grow(signs->items, &signs->capacity, signs->count + count, sizeof sign) : NULL;
    for (size_t i = 0; items && i < count; i++) {
        sign.cell = cells[i];
        items[signs->count++] = sign;
    }
    signs->items = items ? items : signs->items;
}

void cli_signs_label(cli_signs *signs, hex_cell cell, char label, int player)
{
    cli_signs_add(signs, (hex_terminal_sign){cell, HEX_TERMINAL_LABEL, player, label}, &cell,
                  cell != HEX_NO_CELL);
}

void cli_signs_threats(cli_signs *signs, const hex_game *game)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells wins = {0};
        if (hex_game_winning_cells(game, player, &wins, NULL) == HEX_OK) {
            cli_signs_add(signs, (hex_terminal_sign){.kind = HEX_TERMINAL_THREAT, .player = player},
                          wins.cells, wins.count);
        }
        hex_cells_free(&wins);
    }
}

void cli_signs_free(cli_signs *signs)
{
    free(signs->items);
    *signs = (cli_signs){0};
}
