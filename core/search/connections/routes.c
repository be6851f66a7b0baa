#include "core/search/connections/routes.h"

#include <stdlib.h>
#include <string.h>

#include "core/search/connections/spots.h"

enum { FRINGE, SEEN, LAYER, LOW_SIDE, HIGH_SIDE, AROUND, SCRATCH_SETS };

static uint64_t *scratch(const hex_routes *routes, int which)
{
    return routes->scratch + (size_t)which * routes->field->words;
}

bool hex_routes_init(hex_routes *routes, const hex_field *field)
{
    size_t players = (size_t)field->players;
    *routes = (hex_routes){.field = field};
    routes->scratch = calloc(SCRATCH_SETS + 1 + players, field->words * sizeof(uint64_t));
    routes->steps[0] = calloc(2 * field->count, sizeof(uint16_t));
    if (!routes->scratch || !routes->steps[0]) {
        return false;
    }
    routes->steps[1] = routes->steps[0] + field->count;
    routes->empty = scratch(routes, SCRATCH_SETS);
    for (int player = 0; player < field->players; player++) {
        routes->stones[player] = scratch(routes, SCRATCH_SETS + 1 + player);
    }
    for (size_t spot = 0; spot < field->count; spot++) {
        hex_spots_add(routes->empty, spot);
    }
    return true;
}

void hex_routes_free(hex_routes *routes)
{
    free(routes->scratch);
    free(routes->steps[0]);
}

/* Grows a set through the player's stones that it holds and `seen` does not, which gains them. */
static void pass_stones(const hex_routes *routes, int player, uint64_t *set, uint64_t *seen)
{
    size_t words = routes->field->words;
    for (size_t i = 0; i < words;) {
        uint64_t fresh = set[i] & routes->stones[player][i] & ~seen[i];
        if (fresh == 0) {
            i++;
            continue;
        }
        size_t stone = i * 64 + (size_t)__builtin_ctzll(fresh);
        hex_spots_add(seen, stone);
        hex_spots_unite(set, hex_field_near(routes->field, player, stone), words);
        i = 0;
    }
}

static unsigned cross(hex_routes *routes, int player, size_t face, unsigned slack, uint16_t *steps)
{
    const hex_field *field = routes->field;
    size_t words = field->words;
    const uint64_t *goal = hex_field_anchor(field, player, 1 - face);
    uint64_t *fringe = scratch(routes, FRINGE);
    uint64_t *seen = scratch(routes, SEEN);
    uint64_t *layer = scratch(routes, LAYER);
    hex_spots_copy(fringe, hex_field_anchor(field, player, face), words);
    hex_spots_fill(seen, 0, words);
    unsigned distance = HEX_NO_ROUTE;
    for (unsigned cost = 0;; cost++) {
        pass_stones(routes, player, fringe, seen);
        if (distance == HEX_NO_ROUTE && hex_spots_meet(seen, goal, words)) {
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
        HEX_EACH_SPOT (spot, layer, words) {
            hex_spots_unite(fringe, hex_field_near(field, player, spot), words);
            steps[spot] = (uint16_t)(cost + 1);
        }
    }
}

unsigned hex_routes_distance(hex_routes *routes, int player)
{
    return cross(routes, player, HEX_LOW_FACE, 0, routes->steps[0]);
}

unsigned hex_routes_measure(hex_routes *routes, int player, unsigned slack)
{
    memset(routes->steps[0], 0xff, 2 * routes->field->count * sizeof(uint16_t));
    cross(routes, player, HEX_HIGH_FACE, slack, routes->steps[1]);
    return cross(routes, player, HEX_LOW_FACE, slack, routes->steps[0]);
}

/* The spots next to a spot or an anchor, directly or through the player's stones. */
static void touched_by(const hex_routes *routes, int player, size_t node, uint64_t *out)
{
    size_t words = routes->field->words;
    hex_spots_copy(out, hex_field_near(routes->field, player, node), words);
    hex_spots_fill(scratch(routes, SEEN), 0, words);
    pass_stones(routes, player, out, scratch(routes, SEEN));
}

void hex_routes_touched(hex_routes *routes, int player, size_t face, uint64_t *out)
{
    touched_by(routes, player, routes->field->count + face, out);
}

static void neighbours_of(const hex_routes *routes, int player, size_t node, uint64_t *out)
{
    touched_by(routes, player, node, out);
    hex_spots_intersect(out, routes->empty, routes->field->words);
}

/* A chain needs a spot only to get between two of its neighbours that are not joined already. */
static bool has_gap(const hex_routes *routes, int player, size_t spot)
{
    size_t words = routes->field->words;
    const uint64_t *sides[2] = {scratch(routes, LOW_SIDE), scratch(routes, HIGH_SIDE)};
    uint64_t *around = scratch(routes, AROUND);
    uint64_t *joined = scratch(routes, LAYER);
    bool low = hex_spots_has(sides[0], spot);
    bool high = hex_spots_has(sides[1], spot);
    neighbours_of(routes, player, spot, around);
    hex_spots_remove(around, spot);
    if (low || high) {
        return (low && high) || !hex_spots_within(around, sides[high], words);
    }
    HEX_EACH_SPOT (next, around, words) {
        neighbours_of(routes, player, next, joined);
        hex_spots_add(joined, next);
        for (int face = 0; face < 2; face++) {
            if (hex_spots_has(sides[face], next)) {
                hex_spots_unite(joined, sides[face], words);
            }
        }
        if (!hex_spots_within(around, joined, words)) {
            return true;
        }
    }
    return false;
}

void hex_routes_dead(hex_routes *routes, uint64_t *dead)
{
    const hex_field *field = routes->field;
    hex_spots_copy(dead, routes->empty, field->words);
    for (int player = 0; player < field->players; player++) {
        if (!field->graphs[player].near || hex_spots_count(dead, field->words) == 0 ||
            hex_routes_distance(routes, player) == HEX_NO_ROUTE) {
            continue;
        }
        neighbours_of(routes, player, field->count + HEX_LOW_FACE, scratch(routes, LOW_SIDE));
        neighbours_of(routes, player, field->count + HEX_HIGH_FACE, scratch(routes, HIGH_SIDE));
        HEX_EACH_SPOT (spot, dead, field->words) {
            if (has_gap(routes, player, spot)) {
                hex_spots_remove(dead, spot);
            }
        }
    }
}
