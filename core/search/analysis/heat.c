/* How often each cell is pivotal when the rest of the board is filled at random. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/random.h"
#include "core/search/connections/bitset.h"
#include "core/search/connections/routes.h"

enum { WORDS = HEX_MAX_SOLVE_CELLS / 64, MOST_FILLS = 20000, FEWEST_FILLS = 200, BATCH = 8 };

static uint64_t default_fills(const hex_reduced_graph *reduced)
{
    uint64_t fills = 100000000 / (reduced->count * reduced->words * (size_t)reduced->players);
    return fills > MOST_FILLS ? MOST_FILLS : fills < FEWEST_FILLS ? FEWEST_FILLS : fills;
}

static void fill_at_random(hex_route_finder *routes, const int *players, uint32_t count,
                           hex_random *random)
{
    for (uint32_t i = 0; i < count; i++) {
        hex_bitset_fill(routes->stones[players[i]], 0, routes->reduced->words);
    }
    for (size_t vertex = 0; vertex < routes->reduced->count; vertex++) {
        hex_bitset_add(routes->stones[players[hex_random_below(random, count)]], vertex);
    }
}

/* Adds the vertices that touch both of a player's faces, unless one of them is the player's. */
static void add_near_misses(hex_route_finder *routes, int player, uint64_t *pivotal)
{
    size_t words = routes->reduced->words;
    uint64_t low[WORDS];
    uint64_t high[WORDS];
    hex_routes_touched(routes, player, HEX_LOW_FACE, low);
    hex_routes_touched(routes, player, HEX_HIGH_FACE, high);
    hex_bitset_intersect(low, high, words);
    if (!hex_bitset_meet(low, routes->stones[player], words)) {
        hex_bitset_unite(pivotal, low, words);
    }
}

static void count_pivots(hex_analysis *a, hex_route_finder *routes, uint64_t fills, uint64_t seed,
                         hex_deadline *deadline)
{
    const hex_reduced_graph *reduced = a->reduced;
    int players[HEX_MAX_PLAYERS] = {0};
    uint32_t count = 0;
    for (int player = 0; player < reduced->players; player++) {
        players[count] = player;
        count += !(hex_game_resigned(a->game) >> player & 1);
    }
    hex_random random = hex_random_stream(seed, 0);
    do {
        uint64_t pivotal[WORDS] = {0};
        fill_at_random(routes, players, count, &random);
        for (uint32_t i = 0; i < count; i++) {
            if (reduced->graphs[players[i]].near) {
                add_near_misses(routes, players[i], pivotal);
            }
        }
        HEX_EACH_BIT (vertex, pivotal, reduced->words) {
            a->heat[reduced->cells[vertex]]++;
        }
    } while (++a->fills < fills && (a->fills % BATCH != 0 || hex_deadline_poll(deadline, -1)));
}

hex_status hex_measure_heat(hex_analysis *analysis, uint64_t fills, uint64_t seed,
                            hex_deadline *deadline, hex_error *err)
{
    const hex_reduced_graph *reduced = analysis->reduced;
    hex_route_finder routes;
    analysis->heat = calloc(hex_board_cells(hex_game_board(analysis->game)), sizeof(double));
    if (!hex_routes_init(&routes, reduced) || !analysis->heat) {
        hex_routes_free(&routes);
        return HEX_FAIL_MEMORY(err);
    }
    count_pivots(analysis, &routes, fills ? fills : default_fills(reduced), seed, deadline);
    hex_routes_free(&routes);
    /* A wall has no chain to complete. Whether a cell is pivotal does not depend on its own colour,
     * so its near misses are as many as those of the first player. */
    bool wall = reduced->exclusive && !reduced->graphs[1].near;
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        double share =
            analysis->heat[reduced->cells[vertex]] * (1 + wall) / (double)analysis->fills;
        analysis->heat[reduced->cells[vertex]] = share < 1 ? share : 1;
    }
    return HEX_OK;
}
