/* Wins in one stone, and the wall. */
#include <ndhex/threats.h>

#include <limits.h>
#include <stdlib.h>

#include "base/error.h"
#include "core/rules/cut.h"
#include "core/rules/flood.h"
#include "core/rules/state.h"

enum { JOINS_LOW = 8, JOINS_HIGH = 16, ON_ROUTE = 32, WINS = JOINS_LOW | JOINS_HIGH };

static bool builds_wall(const hex_game *game, int player)
{
    return player == 1 && hex_game_has_wall(game);
}

/* Marks the neighbours of the first `count` cells in the flood's queue. */
static void mark_around(hex_flood *flood, size_t count, uint8_t mark)
{
    if (flood->wave) {
        const uint32_t *found = NULL;
        hex_wave_restart(flood->wave);
        for (size_t i = hex_wave_advance(flood->wave, flood->queue, count, &found); i-- > 0;) {
            flood->marks[found[i]] |= mark;
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t n = hex_board_neighbours(flood->board, flood->queue[i], flood->neighbours);
             n-- > 0;) {
            flood->marks[flood->neighbours[n]] |= mark;
        }
    }
}

static void mark_chain_wins(const hex_game *game, int player, hex_flood *flood)
{
    const hex_groups *groups = &game->groups;
    for (uint32_t i = 0; i < flood->layers.size; i++) {
        uint32_t low = hex_layer_cell(flood->layers, 0, i);
        flood->marks[low] |= JOINS_LOW;
        flood->marks[low + (flood->layers.count - 1) * flood->layers.stride] |= JOINS_HIGH;
    }
    for (int high = 0; high <= 1; high++) {
        size_t count = 0;
        for (uint32_t i = 0; i < groups->placed; i++) {
            uint32_t stone = groups->placements[i].cell;
            if (groups->stones[stone] == player) {
                flood->marks[stone] &= (uint8_t)~HEX_MARK_OPEN;
                const hex_group_node *group = &groups->nodes[hex_groups_root(groups, stone)];
                flood->queue[count] = stone;
                count += (high ? group->high_stones : group->low_stones) > 0;
            }
        }
        mark_around(flood, count, high ? JOINS_HIGH : JOINS_LOW);
    }
}

/* The cells that every route uses lie on any one route. Open its cells in turn, flooding after
 * each: one is needed unless the flood has got past it by then. */
static void mark_needed_cells(const hex_game *game, const hex_cells *route, hex_flood *flood)
{
    for (size_t i = 0; i < route->count; i++) {
        flood->marks[route->cells[i]] = ON_ROUTE;
    }
    hex_flood_add_face(flood, HEX_FACE_LOW);
    size_t checked = 0;
    size_t touched = 0; /* Cells of the route that the flood has come to. */
    for (size_t i = 0; i < route->count; i++) {
        hex_flood_spread(flood);
        for (; checked < flood->queued; checked++) {
            uint32_t cell = flood->queue[checked];
            touched += (flood->marks[cell] & ON_ROUTE) != 0;
            if (flood->marks[cell] & HEX_MARK_REACHED &&
                hex_layer_of(flood->layers, cell) == flood->layers.count - 1) {
                return;
            }
        }
        uint32_t cell = (uint32_t)route->cells[i];
        if (touched == i + 1 && game->groups.stones[cell] == HEX_NO_PLAYER) {
            flood->marks[cell] |= HEX_MARK_OPEN | WINS;
        }
        if (hex_layer_of(flood->layers, cell) == flood->layers.count - 1) {
            return;
        }
        for (size_t n = hex_board_neighbours(game->board, cell, flood->neighbours); n-- > 0;) {
            hex_flood_add(flood, (uint32_t)flood->neighbours[n]);
        }
    }
}

/* NULL when memory runs out. */
static hex_cut *measured_cut(const hex_game *game, int most, int *size)
{
    hex_cut *cut = hex_wave_pays(game->board) ? hex_cut_create_phased(game->board)
                                              : hex_cut_create(game->board, NULL);
    *size = cut ? hex_cut_measure(cut, game->groups.stones, most) : 0;
    return cut;
}

static hex_status mark_wall_wins(const hex_game *game, hex_flood *flood, hex_error *err)
{
    int size = 0;
    hex_cut *cut = measured_cut(game, 2, &size);
    if (!cut) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_cut_free(cut);
    if (size == 1) {
        hex_cells route;
        HEX_TRY(hex_game_route(game, 0, &route, err));
        mark_needed_cells(game, &route, flood);
        hex_cells_free(&route);
    }
    return HEX_OK;
}

hex_status hex_game_winning_cells(const hex_game *game, int player, hex_cells *out, hex_error *err)
{
    *out = (hex_cells){0};
    HEX_TRY(hex_check_player(game, player, err));
    bool too_few = !builds_wall(game, player) &&
                   game->groups.placed + 1 < (uint32_t)hex_board_extent(game->board, player);
    if (too_few || hex_game_is_over(game) || game->now.resigned >> player & 1) {
        return HEX_OK;
    }
    hex_flood flood;
    HEX_TRY(hex_flood_init(&flood, game, builds_wall(game, player) ? 0 : player, err));
    hex_status status = HEX_OK;
    if (builds_wall(game, player)) {
        status = mark_wall_wins(game, &flood, err);
    } else {
        mark_chain_wins(game, player, &flood);
    }
    status = status == HEX_OK ? hex_flood_list(&flood, HEX_MARK_OPEN | WINS, out, err) : status;
    hex_flood_release(&flood);
    return status;
}

hex_status hex_game_wall_holes(const hex_game *game, hex_cells *out, hex_error *err)
{
    *out = (hex_cells){0};
    if (hex_game_connected(game) & 1) {
        return HEX_OK;
    }
    int size = 0;
    hex_cut *cut = measured_cut(game, INT_MAX, &size);
    if (!cut) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_status status = hex_cells_reserve(out, (size_t)size, err);
    for (uint32_t cell = 0; status == HEX_OK && out->count < (size_t)size; cell++) {
        if (hex_cut_holds(cut, cell)) {
            out->cells[out->count++] = cell;
        }
    }
    hex_cut_free(cut);
    return status;
}

hex_status hex_game_needs(const hex_game *game, int player, int *out, hex_error *err)
{
    if (!builds_wall(game, player)) {
        return hex_game_distance(game, player, out, err);
    }
    hex_cells holes;
    HEX_TRY(hex_game_wall_holes(game, &holes, err));
    *out = hex_game_connected(game) & 1 ? HEX_CUT_OFF : (int)holes.count;
    hex_cells_free(&holes);
    return HEX_OK;
}

hex_status hex_game_reach(const hex_game *game, int player, hex_face face, hex_cells *reached,
                          hex_cells *stoppers, hex_error *err)
{
    hex_cells *lists[] = {reached, stoppers};
    for (int i = 0; i < 2; i++) {
        if (lists[i]) {
            *lists[i] = (hex_cells){0};
        }
    }
    hex_flood flood;
    HEX_TRY(hex_flood_init(&flood, game, player, err));
    hex_flood_add_face(&flood, face);
    hex_flood_spread(&flood);
    hex_status status = reached ? hex_flood_list(&flood, HEX_MARK_REACHED, reached, err) : HEX_OK;
    if (status == HEX_OK && stoppers) {
        status = hex_flood_list(&flood, HEX_MARK_STOPPER, stoppers, err);
    }
    if (status != HEX_OK) {
        hex_cells_free(reached);
    }
    hex_flood_release(&flood);
    return status;
}

/* Of the stones that stop the low face, those that the high face meets when only they stand. Each
 * then has open ground on both sides, so none can be spared. */
hex_status hex_game_wall(const hex_game *game, hex_cells *out, hex_error *err)
{
    *out = (hex_cells){0};
    int distance = 0;
    HEX_TRY(hex_game_distance(game, 0, &distance, err));
    if (distance != HEX_CUT_OFF) {
        return HEX_OK;
    }
    hex_flood flood;
    HEX_TRY(hex_flood_init(&flood, game, 0, err));
    hex_flood_add_face(&flood, HEX_FACE_LOW);
    hex_flood_spread(&flood);
    for (uint32_t cell = 0; cell < flood.cells; cell++) {
        flood.marks[cell] = flood.marks[cell] & HEX_MARK_STOPPER ? 0 : HEX_MARK_OPEN;
    }
    hex_flood_restart(&flood);
    hex_flood_add_face(&flood, HEX_FACE_HIGH);
    hex_flood_spread(&flood);
    hex_status status = hex_flood_list(&flood, HEX_MARK_STOPPER, out, err);
    hex_flood_release(&flood);
    return status;
}
