/* How often each cell is pivotal when the rest of the board is filled at random. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/random.h"
#include "core/search/connections/routes.h"
#include "core/search/connections/spots.h"

enum { WORDS = HEX_MAX_SOLVE_CELLS / 64, MOST_FILLS = 20000, FEWEST_FILLS = 200, BATCH = 64 };

static uint64_t default_fills(const hex_field *field)
{
    uint64_t fills = 100000000 / (field->count * field->words * (size_t)field->players);
    return fills > MOST_FILLS ? MOST_FILLS : fills < FEWEST_FILLS ? FEWEST_FILLS : fills;
}

static void fill_at_random(hex_routes *routes, const int *players, uint32_t count,
                           hex_random *random)
{
    for (uint32_t i = 0; i < count; i++) {
        hex_spots_fill(routes->stones[players[i]], 0, routes->field->words);
    }
    for (size_t spot = 0; spot < routes->field->count; spot++) {
        hex_spots_add(routes->stones[players[hex_random_below(random, count)]], spot);
    }
}

/* Adds the spots that touch both of a player's faces, unless one of them is the player's. */
static void add_near_misses(hex_routes *routes, int player, uint64_t *pivotal)
{
    size_t words = routes->field->words;
    uint64_t low[WORDS];
    uint64_t high[WORDS];
    hex_routes_touched(routes, player, HEX_LOW_FACE, low);
    hex_routes_touched(routes, player, HEX_HIGH_FACE, high);
    hex_spots_intersect(low, high, words);
    if (!hex_spots_meet(low, routes->stones[player], words)) {
        hex_spots_unite(pivotal, low, words);
    }
}

static void count_pivots(hex_analysis *a, hex_routes *routes, uint64_t fills, uint64_t seed,
                         hex_budget *budget)
{
    const hex_field *field = a->field;
    int players[HEX_MAX_PLAYERS] = {0};
    uint32_t count = 0;
    for (int player = 0; player < field->players; player++) {
        players[count] = player;
        count += !(hex_game_resigned(a->game) >> player & 1);
    }
    hex_random random = hex_random_stream(seed, 0);
    do {
        uint64_t pivotal[WORDS] = {0};
        fill_at_random(routes, players, count, &random);
        for (uint32_t i = 0; i < count; i++) {
            if (field->graphs[players[i]].near) {
                add_near_misses(routes, players[i], pivotal);
            }
        }
        HEX_EACH_SPOT (spot, pivotal, field->words) {
            a->heat[field->cells[spot]]++;
        }
    } while (++a->fills < fills && (a->fills % BATCH != 0 || hex_budget_relay(budget, 0)));
}

hex_status hex_measure_heat(hex_analysis *analysis, uint64_t fills, uint64_t seed,
                            hex_budget *budget, hex_error *err)
{
    const hex_field *field = analysis->field;
    hex_routes routes;
    analysis->heat = calloc(hex_board_cells(hex_game_board(analysis->game)), sizeof(double));
    if (!hex_routes_init(&routes, field) || !analysis->heat) {
        hex_routes_free(&routes);
        return HEX_FAIL_MEMORY(err);
    }
    count_pivots(analysis, &routes, fills ? fills : default_fills(field), seed, budget);
    hex_routes_free(&routes);
    /* A wall has no chain to complete. Whether a cell is pivotal does not depend on its own colour,
     * so its near misses are as many as those of the first player. */
    bool wall = field->exclusive && !field->graphs[1].near;
    for (size_t spot = 0; spot < field->count; spot++) {
        double share = analysis->heat[field->cells[spot]] * (1 + wall) / (double)analysis->fills;
        analysis->heat[field->cells[spot]] = share < 1 ? share : 1;
    }
    return HEX_OK;
}
