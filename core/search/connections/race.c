#include "core/search/connections/race.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "core/search/connections/bitset.h"
#include "core/search/connections/bounded_vc.h"

typedef struct {
    hex_static_analyser base;
    const hex_reduced_graph *reduced;
    int player;
    unsigned rivals; /* A bit for each other player who still has turns. */
    hex_route_finder routes;
    size_t depth; /* Of the stones in `routes`. */
    hex_vertex *path;
    hex_position_key *keys; /* At each depth. */
    unsigned distances[HEX_MAX_PLAYERS];
    hex_findings findings;
    uint64_t *sets; /* Open, zone, dead, and those of the bounded search. */
    float *scores, *widths;
} race;

static int side_of(const race *r, int player)
{
    return player != r->player;
}

static void rewind_to(race *r, size_t depth)
{
    while (r->depth > depth) {
        hex_vertex vertex = r->path[--r->depth];
        hex_bitset_remove(r->routes.stones[r->reduced->movers[r->depth]], vertex);
        hex_bitset_add(r->routes.empty, vertex);
    }
}

static hex_position_key play_move(hex_static_analyser *analyser, size_t depth, hex_vertex vertex,
                                  bool fill)
{
    (void)fill;
    race *r = (race *)analyser;
    int8_t mover = r->reduced->movers[depth];
    rewind_to(r, depth);
    r->path[r->depth++] = vertex;
    hex_bitset_remove(r->routes.empty, vertex);
    hex_bitset_add(r->routes.stones[mover], vertex);
    hex_random stone = hex_random_stream(vertex, (uint64_t)mover);
    r->keys[depth + 1].first = r->keys[depth].first ^ hex_random_next(&stone);
    r->keys[depth + 1].second = r->keys[depth].second ^ hex_random_next(&stone);
    return r->keys[depth + 1];
}

/* The first turn on which a player could connect, or the end of the game. */
static size_t earliest_finish(const race *r, int player)
{
    unsigned needed = r->distances[player];
    size_t turn = needed == HEX_NO_ROUTE ? r->reduced->count : r->depth;
    while (turn < r->reduced->count && (r->reduced->movers[turn] != player || --needed > 0)) {
        turn++;
    }
    return turn;
}

/* Under exclusive rules, and where the others win by blocking alone, more stones for the loser
 * matter only inside the zone. In a race they may matter anywhere. */
static void take_whole_zone(race *r)
{
    hex_bitset_fill(r->findings.zone, UINT64_MAX, r->reduced->words);
}

static void take_zone(race *r, const uint64_t *carrier)
{
    if (r->reduced->exclusive) {
        hex_bitset_unite(r->findings.zone, carrier, r->reduced->words);
    } else {
        take_whole_zone(r);
    }
}

/* The attacker must finish before anybody of the other side could. */
static bool connects_in_time(race *r, int attacker, size_t turn, hex_bounded_vc *search)
{
    size_t words = r->reduced->words;
    *search =
        (hex_bounded_vc){.routes = &r->routes, .attacker = attacker, .deadline = r->reduced->count};
    search->sets = r->sets + 3 * words;
    search->blockers = attacker == r->player ? r->rivals : 1U << r->player;
    for (int other = 0; other < r->reduced->players && !r->reduced->exclusive; other++) {
        size_t finish = search->blockers >> other & 1 ? earliest_finish(r, other) : SIZE_MAX;
        search->deadline = finish < search->deadline ? finish : search->deadline;
    }
    if (r->distances[attacker] == HEX_NO_ROUTE || !hex_bounded_vc_run(search, turn)) {
        return false;
    }
    /* The attacker's allies may not pass, so they need room outside the carrier. */
    bool allies = attacker != r->player && r->rivals != 1U << attacker;
    size_t room = r->reduced->count - r->depth - hex_bitset_count(search->carrier, words);
    return !allies || room >= search->last_turn - r->depth;
}

/* Who has won already, or cannot be stopped for want of cells or turns. */
static int plain_winner(race *r)
{
    int connected = HEX_NO_PLAYER;
    for (int player = 0; player < r->reduced->players; player++) {
        bool builds = r->reduced->graphs[player].near != NULL;
        r->distances[player] = builds ? hex_routes_distance(&r->routes, player) : HEX_NO_ROUTE;
        connected = r->distances[player] == 0 ? player : connected;
    }
    if (r->distances[r->player] == HEX_NO_ROUTE) {
        return 1;
    }
    if (connected == r->player && r->reduced->exclusive) {
        return 0;
    }
    if (connected != HEX_NO_PLAYER || earliest_finish(r, r->player) == r->reduced->count) {
        take_whole_zone(r);
        return connected == r->player ? 0 : 1;
    }
    return HEX_NO_SIDE;
}

/* Looks for a bounded search of the player to move, and then for those that the move must stop. */
static void find_connections(race *r, int mover, bool insist)
{
    hex_findings *found = &r->findings;
    hex_bounded_vc search;
    if (connects_in_time(r, mover, r->depth, &search)) {
        take_zone(r, search.carrier);
        found->winner = side_of(r, mover);
        found->moves[found->count++] = (hex_scored_move){search.first_move, 1};
    }
    for (int attacker = 0; attacker < r->reduced->players && (insist || found->count == 0);
         attacker++) {
        if (side_of(r, attacker) != side_of(r, mover) &&
            connects_in_time(r, attacker, r->depth + 1, &search)) {
            take_zone(r, search.carrier);
            hex_bitset_intersect(found->open, search.carrier, r->reduced->words);
            found->threatened = true;
        }
    }
    if (hex_bitset_count(found->open, r->reduced->words) == 0) {
        found->winner = 1 - side_of(r, mover);
    }
}

/* A vertex scores more the larger its share of a player's short routes, and the nearer that player
 * is to connecting. */
static void add_scores(race *r, int player)
{
    static const float slack_weights[] = {1, 0.2F};
    const hex_route_finder *routes = &r->routes;
    size_t words = r->reduced->words;
    unsigned distance = hex_routes_measure(&r->routes, player, 1);
    float *weights = r->scores + r->reduced->count;
    for (unsigned step = 0; step <= distance + 1; step++) {
        r->widths[step] = 0;
    }
    HEX_EACH_BIT (vertex, routes->empty, words) {
        unsigned slack = hex_routes_through(routes, vertex) - distance;
        weights[vertex] = 0;
        if (slack <= 1) {
            const uint64_t *near = hex_reduced_near(r->reduced, player, vertex);
            int links = 1;
            for (size_t i = 0; i < words; i++) {
                links += hex_count_bits(near[i] & (routes->empty[i] | routes->stones[player][i]));
            }
            weights[vertex] = slack_weights[slack] * (float)(links * links);
            r->widths[routes->steps[0][vertex]] += weights[vertex];
        }
    }
    HEX_EACH_BIT (vertex, routes->empty, words) {
        if (weights[vertex] > 0) {
            r->scores[vertex] +=
                weights[vertex] / r->widths[routes->steps[0][vertex]] / (float)distance;
        }
    }
}

/* A stone on a dead vertex is a pass. One's own stone never does harm, so a lone player has a move
 * as good. An ally's stone may be in the way, so allies keep one such move. */
static void list_moves(race *r, int mover, const uint64_t *vertices)
{
    size_t words = r->reduced->words;
    hex_findings *found = &r->findings;
    uint64_t *dead = r->sets + 2 * words;
    hex_routes_dead(&r->routes, dead);
    bool may_wait = mover != r->player && r->rivals != 1U << mover;
    may_wait |= hex_bitset_within(vertices, dead, words);
    HEX_EACH_BIT (vertex, vertices, words) {
        r->scores[vertex] = 1e-3F;
    }
    for (int player = 0; player < r->reduced->players; player++) {
        bool matters = player == mover || side_of(r, player) != side_of(r, mover);
        if (matters && r->distances[player] != HEX_NO_ROUTE && r->distances[player] > 0) {
            add_scores(r, player);
        }
    }
    HEX_EACH_BIT (vertex, vertices, words) {
        if (!hex_bitset_has(dead, vertex) || may_wait) {
            found->moves[found->count++] = (hex_scored_move){(hex_vertex)vertex, r->scores[vertex]};
            may_wait &= !hex_bitset_has(dead, vertex);
        }
    }
    hex_scored_moves_sort(found->moves, found->count);
}

static const hex_findings *examine_position(hex_static_analyser *analyser, size_t depth,
                                            bool insist)
{
    race *r = (race *)analyser;
    size_t words = r->reduced->words;
    hex_findings *found = &r->findings;
    int mover = (int)r->reduced->movers[depth];
    rewind_to(r, depth);
    found->count = 0;
    found->threatened = false;
    hex_bitset_copy(found->open, r->routes.empty, words);
    hex_bitset_fill(found->zone, 0, words);
    found->winner = plain_winner(r);
    if (found->winner == HEX_NO_SIDE) {
        find_connections(r, mover, insist);
    }
    if (found->winner == HEX_NO_SIDE) {
        list_moves(r, mover, found->open);
    } else if (insist && found->count == 0) {
        list_moves(r, mover, r->routes.empty);
    }
    return found;
}

static void free_race(hex_static_analyser *analyser)
{
    race *r = (race *)analyser;
    hex_routes_free(&r->routes);
    free(r->path);
    free(r->keys);
    free(r->sets);
    free(r->scores);
    free(r->findings.moves);
    free(r);
}

hex_static_analyser *hex_race_analyser_create(const hex_reduced_graph *reduced, int player)
{
    static const hex_static_analyser_methods methods = {
        .play = play_move, .examine = examine_position, .free = free_race};
    race *r = calloc(1, sizeof *r);
    if (!r) {
        return NULL;
    }
    *r = (race){.base.methods = &methods, .reduced = reduced, .player = player};
    for (size_t turn = 0; turn < reduced->count; turn++) {
        r->rivals |= 1U << reduced->movers[turn] & ~(1U << player);
    }
    r->path = calloc(reduced->count, sizeof *r->path);
    r->keys = calloc(reduced->count + 1, sizeof *r->keys);
    r->sets = calloc(3 + hex_bounded_vc_sets(), reduced->words * sizeof(uint64_t));
    r->scores = calloc(3 * reduced->count + 2, sizeof *r->scores);
    r->findings.moves = calloc(reduced->count, sizeof *r->findings.moves);
    if (!hex_routes_init(&r->routes, reduced) || !r->path || !r->keys || !r->sets || !r->scores ||
        !r->findings.moves) {
        free_race(&r->base);
        return NULL;
    }
    /* Searches about different players may share a table. */
    hex_random salt = hex_random_stream(UINT64_MAX, (uint64_t)player);
    r->keys[0].first = hex_random_next(&salt);
    r->keys[0].second = hex_random_next(&salt);
    r->widths = r->scores + 2 * reduced->count;
    r->findings.open = r->sets;
    r->findings.zone = r->sets + reduced->words;
    return &r->base;
}
