/* Shortest chains and distances. */
#include <stdlib.h>

#include "base/error.h"
#include "core/rules/distance.h"
#include "core/rules/state.h"

hex_status hex_check_player(const hex_game *game, int player, hex_error *err)
{
    if (player < 0 || player >= game->rules.players) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %lld in this %d-player game",
                        player + 1LL, game->rules.players);
    }
    return HEX_OK;
}

static hex_status cheapest_path(const hex_game *game, int player, int paid_owner, hex_cells *out,
                                hex_error *err)
{
    *out = (hex_cells){0};
    HEX_TRY(hex_check_player(game, player, err));
    return hex_cheapest_path(game->board, game->groups.stones, player, paid_owner, out, err);
}

hex_status hex_game_chain(const hex_game *game, int player, hex_cells *out, hex_error *err)
{
    return cheapest_path(game, player, player, out, err);
}

hex_status hex_game_route(const hex_game *game, int player, hex_cells *out, hex_error *err)
{
    return cheapest_path(game, player, HEX_NO_PLAYER, out, err);
}

hex_status hex_game_distance(const hex_game *game, int player, int *out, hex_error *err)
{
    hex_cells path;
    HEX_TRY(hex_game_route(game, player, &path, err));
    *out = path.count > 0 ? 0 : HEX_CUT_OFF;
    for (size_t i = 0; i < path.count; i++) {
        *out += hex_game_stone(game, path.cells[i]) == HEX_NO_PLAYER;
    }
    hex_cells_free(&path);
    return HEX_OK;
}

hex_status hex_cells_reserve(hex_cells *list, size_t capacity, hex_error *err)
{
    *list = (hex_cells){.cells = capacity > 0 ? calloc(capacity, sizeof *list->cells) : NULL};
    return list->cells || capacity == 0 ? HEX_OK : HEX_FAIL_MEMORY(err);
}

void hex_cells_free(hex_cells *list)
{
    if (list) {
        free(list->cells);
        *list = (hex_cells){0};
    }
}
