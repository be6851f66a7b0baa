#include "core/search/connections/routes.h"

#include <stdlib.h>
#include <string.h>

#include "core/search/connections/bitset.h"

enum { FRINGE, SEEN, LAYER, LOW_SIDE, HIGH_SIDE, AROUND, SCRATCH_SETS };

static uint64_t *scratch(const hex_route_finder *routes, int which)
{
    return routes->scratch + (size_t)which * routes->reduced->words;
}

bool hex_routes_init(hex_route_finder *routes, const hex_reduced_graph *reduced)
{
    size_t players = (size_t)reduced->players;
    *routes = (hex_route_finder){.reduced = reduced};
    routes->scratch = calloc(SCRATCH_SETS + 1 + players, reduced->words * sizeof(uint64_t));
    routes->steps[0] = calloc(2 * reduced->count, sizeof(uint16_t));
    if (!routes->scratch || !routes->steps[0]) {
        return false;
    }
    routes->steps[1] = routes->steps[0] + reduced->count;
    routes->empty = scratch(routes, SCRATCH_SETS);
    for (int player = 0; player < reduced->players; player++) {
        routes->stones[player] = scratch(routes, SCRATCH_SETS + 1 + player);
    }
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        hex_bitset_add(routes->empty, vertex);
    }
    return true;
}

void hex_routes_free(hex_route_finder *routes)
{
    free(routes->scratch);
    free(routes->steps[0]);
}

/* Grows a set through the player's stones that it holds and `seen` does not, which gains them. */
static void pass_stones(const hex_route_finder *routes, int player, uint64_t *set, uint64_t *seen)
{
    size_t words = routes->reduced->words;
    for (size_t i = 0; i < words;) {
        uint64_t fresh = set[i] & routes->stones[player][i] & ~seen[i];
        if (fresh == 0) {
            i++;
            continue;
        }
        size_t stone = i * 64 + (size_t)__builtin_ctzll(fresh);
        hex_bitset_add(seen, stone);
        hex_bitset_unite(set, hex_reduced_near(routes->reduced, player, stone), words);
        i = 0;
    }
}

static unsigned cross(hex_route_finder *routes, int player, size_t face, unsigned slack,
                      uint16_t *steps)
{
    const hex_reduced_graph *reduced = routes->reduced;
    size_t words = reduced->words;
    const uint64_t *goal = hex_reduced_anchor(reduced, player, 1 - face);
    uint64_t *fringe = scratch(routes, FRINGE);
    uint64_t *seen = scratch(routes, SEEN);
    uint64_t *layer = scratch(routes, LAYER);
    hex_bitset_copy(fringe, hex_reduced_anchor(reduced, player, face), words);
    hex_bitset_fill(seen, 0, words);
    unsigned distance = HEX_NO_ROUTE;
    for (unsigned cost = 0;; cost++) {
        pass_stones(routes, player, fringe, seen);
        if (distance == HEX_NO_ROUTE && hex_bitset_meet(seen, goal, words)) {
            distance = cost;
        }
        uint64_t any = 0;
        for (size_t i = 0; i < words; i++) {
            layer[i] = fringe[i] & routes->empty[i] & ~seen[i];
            seen[i] |= layer[i];
            any |= layer[i];
        }
        if (any == 0 || cost >= distance + slack) {
            return distance;
        }
        HEX_EACH_BIT (vertex, layer, words) {
            hex_bitset_unite(fringe, hex_reduced_near(reduced, player, vertex), words);
            steps[vertex] = (uint16_t)(cost + 1);
        }
    }
}

unsigned hex_routes_distance(hex_route_finder *routes, int player)
{
    return cross(routes, player, HEX_LOW_FACE, 0, routes->steps[0]);
}

unsigned hex_routes_measure(hex_route_finder *routes, int player, unsigned slack)
{
    memset(routes->steps[0], 0xff, 2 * routes->reduced->count * sizeof(uint16_t));
    cross(routes, player, HEX_HIGH_FACE, slack, routes->steps[1]);
    return cross(routes, player, HEX_LOW_FACE, slack, routes->steps[0]);
}

/* The vertices next to a vertex or an anchor, directly or through the player's stones. */
static void touched_by(const hex_route_finder *routes, int player, size_t node, uint64_t *out)
{
    size_t words = routes->reduced->words;
    hex_bitset_copy(out, hex_reduced_near(routes->reduced, player, node), words);
    hex_bitset_fill(scratch(routes, SEEN), 0, words);
    pass_stones(routes, player, out, scratch(routes, SEEN));
}

void hex_routes_touched(hex_route_finder *routes, int player, size_t face, uint64_t *out)
{
    touched_by(routes, player, routes->reduced->count + face, out);
}

static void neighbours_of(const hex_route_finder *routes, int player, size_t node, uint64_t *out)
{
    touched_by(routes, player, node, out);
    hex_bitset_intersect(out, routes->empty, routes->reduced->words);
}

/* A chain needs a vertex only to get between two of its neighbours that are not joined already. */
static bool has_gap(const hex_route_finder *routes, int player, size_t vertex)
{
    size_t words = routes->reduced->words;
    const uint64_t *sides[2] = {scratch(routes, LOW_SIDE), scratch(routes, HIGH_SIDE)};
    uint64_t *around = scratch(routes, AROUND);
    uint64_t *joined = scratch(routes, LAYER);
    bool low = hex_bitset_has(sides[0], vertex);
    bool high = hex_bitset_has(sides[1], vertex);
    neighbours_of(routes, player, vertex, around);
    hex_bitset_remove(around, vertex);
    if (low || high) {
        return (low && high) || !hex_bitset_within(around, sides[high], words);
    }
    HEX_EACH_BIT (next, around, words) {
        neighbours_of(routes, player, next, joined);
        hex_bitset_add(joined, next);
        for (int face = 0; face < 2; face++) {
            if (hex_bitset_has(sides[face], next)) {
                hex_bitset_unite(joined, sides[face], words);
            }
        }
        if (!hex_bitset_within(around, joined, words)) {
            return true;
        }
    }
    return false;
}

void hex_routes_dead(hex_route_finder *routes, uint64_t *dead)
{
    const hex_reduced_graph *reduced = routes->reduced;
    hex_bitset_copy(dead, routes->empty, reduced->words);
    for (int player = 0; player < reduced->players; player++) {
        if (!reduced->graphs[player].near || hex_bitset_count(dead, reduced->words) == 0 ||
            hex_routes_distance(routes, player) == HEX_NO_ROUTE) {
            continue;
        }
        neighbours_of(routes, player, reduced->count + HEX_LOW_FACE, scratch(routes, LOW_SIDE));
        neighbours_of(routes, player, reduced->count + HEX_HIGH_FACE, scratch(routes, HIGH_SIDE));
        HEX_EACH_BIT (vertex, dead, reduced->words) {
            if (has_gap(routes, player, vertex)) {
                hex_bitset_remove(dead, vertex);
            }
        }
    }
}
