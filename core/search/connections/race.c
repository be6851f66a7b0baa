#include "core/search/connections/race.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "core/search/connections/spots.h"
#include "core/search/connections/sprint.h"

typedef struct {
    hex_judge base;
    const hex_field *field;
    int player;
    unsigned rivals; /* A bit for each other player who still has turns. */
    hex_routes routes;
    size_t depth; /* Of the stones in `routes`. */
    hex_spot *path;
    hex_key *keys; /* At each depth. */
    unsigned distances[HEX_MAX_PLAYERS];
    hex_findings findings;
    uint64_t *sets; /* Open, zone, dead, and the sprint's. */
    float *promises, *widths;
} race;

static int side_of(const race *r, int player)
{
    return player != r->player;
}

static void rewind_to(race *r, size_t depth)
{
    while (r->depth > depth) {
        hex_spot spot = r->path[--r->depth];
        hex_spots_remove(r->routes.stones[r->field->movers[r->depth]], spot);
        hex_spots_add(r->routes.empty, spot);
    }
}

static hex_key play_move(hex_judge *judge, size_t depth, hex_spot spot, bool fill)
{
    (void)fill;
    race *r = (race *)judge;
    int8_t mover = r->field->movers[depth];
    rewind_to(r, depth);
    r->path[r->depth++] = spot;
    hex_spots_remove(r->routes.empty, spot);
    hex_spots_add(r->routes.stones[mover], spot);
    hex_random stone = hex_random_stream(spot, (uint64_t)mover);
    r->keys[depth + 1].first = r->keys[depth].first ^ hex_random_next(&stone);
    r->keys[depth + 1].second = r->keys[depth].second ^ hex_random_next(&stone);
    return r->keys[depth + 1];
}

/* The first turn on which a player could connect, or the end of the game. */
static size_t earliest_finish(const race *r, int player)
{
    unsigned needed = r->distances[player];
    size_t turn = needed == HEX_NO_ROUTE ? r->field->count : r->depth;
    while (turn < r->field->count && (r->field->movers[turn] != player || --needed > 0)) {
        turn++;
    }
    return turn;
}

/* Under exclusive rules, and where the others win by blocking alone, more stones for the loser
 * matter only inside the zone. In a race they may matter anywhere. */
static void take_whole_zone(race *r)
{
    hex_spots_fill(r->findings.zone, UINT64_MAX, r->field->words);
}

static void take_zone(race *r, const uint64_t *carrier)
{
    if (r->field->exclusive) {
        hex_spots_unite(r->findings.zone, carrier, r->field->words);
    } else {
        take_whole_zone(r);
    }
}

/* The runner must finish before anybody of the other side could. */
static bool sprint_from(race *r, int runner, size_t turn, hex_sprint *sprint)
{
    size_t words = r->field->words;
    *sprint = (hex_sprint){.routes = &r->routes, .runner = runner, .deadline = r->field->count};
    sprint->sets = r->sets + 3 * words;
    sprint->blockers = runner == r->player ? r->rivals : 1U << r->player;
    for (int other = 0; other < r->field->players && !r->field->exclusive; other++) {
        size_t finish = sprint->blockers >> other & 1 ? earliest_finish(r, other) : SIZE_MAX;
        sprint->deadline = finish < sprint->deadline ? finish : sprint->deadline;
    }
    if (r->distances[runner] == HEX_NO_ROUTE || !hex_sprint_run(sprint, turn)) {
        return false;
    }
    /* The runner's allies may not pass, so they need room outside the carrier. */
    bool allies = runner != r->player && r->rivals != 1U << runner;
    size_t room = r->field->count - r->depth - hex_spots_count(sprint->carrier, words);
    return !allies || room >= sprint->last_turn - r->depth;
}

/* Who has won already, or cannot be stopped for want of cells or turns. */
static int plain_winner(race *r)
{
    int connected = HEX_NO_PLAYER;
    for (int player = 0; player < r->field->players; player++) {
        bool builds = r->field->graphs[player].near != NULL;
        r->distances[player] = builds ? hex_routes_distance(&r->routes, player) : HEX_NO_ROUTE;
        connected = r->distances[player] == 0 ? player : connected;
    }
    if (r->distances[r->player] == HEX_NO_ROUTE) {
        return 1;
    }
    if (connected == r->player && r->field->exclusive) {
        return 0;
    }
    if (connected != HEX_NO_PLAYER || earliest_finish(r, r->player) == r->field->count) {
        take_whole_zone(r);
        return connected == r->player ? 0 : 1;
    }
    return HEX_NO_SIDE;
}

/* Looks for a sprint of the player to move, and then for those that the move must stop. */
static void try_sprints(race *r, int mover, bool insist)
{
    hex_findings *found = &r->findings;
    hex_sprint sprint;
    if (sprint_from(r, mover, r->depth, &sprint)) {
        take_zone(r, sprint.carrier);
        found->winner = side_of(r, mover);
        found->moves[found->count++] = (hex_candidate){sprint.first_move, 1};
    }
    for (int runner = 0; runner < r->field->players && (insist || found->count == 0); runner++) {
        if (side_of(r, runner) != side_of(r, mover) &&
            sprint_from(r, runner, r->depth + 1, &sprint)) {
            take_zone(r, sprint.carrier);
            hex_spots_intersect(found->open, sprint.carrier, r->field->words);
            found->threatened = true;
        }
    }
    if (hex_spots_count(found->open, r->field->words) == 0) {
        found->winner = 1 - side_of(r, mover);
    }
}

/* A spot promises more the larger its share of a player's short routes, and the nearer that player
 * is to connecting. */
static void add_promises(race *r, int player)
{
    static const float slack_weights[] = {1, 0.2F};
    const hex_routes *routes = &r->routes;
    size_t words = r->field->words;
    unsigned distance = hex_routes_measure(&r->routes, player, 1);
    float *weights = r->promises + r->field->count;
    for (unsigned step = 0; step <= distance + 1; step++) {
        r->widths[step] = 0;
    }
    HEX_EACH_SPOT (spot, routes->empty, words) {
        unsigned slack = hex_routes_through(routes, spot) - distance;
        weights[spot] = 0;
        if (slack <= 1) {
            const uint64_t *near = hex_field_near(r->field, player, spot);
            int links = 1;
            for (size_t i = 0; i < words; i++) {
                links += hex_count_bits(near[i] & (routes->empty[i] | routes->stones[player][i]));
            }
            weights[spot] = slack_weights[slack] * (float)(links * links);
            r->widths[routes->steps[0][spot]] += weights[spot];
        }
    }
    HEX_EACH_SPOT (spot, routes->empty, words) {
        if (weights[spot] > 0) {
            r->promises[spot] +=
                weights[spot] / r->widths[routes->steps[0][spot]] / (float)distance;
        }
    }
}

/* A stone on a dead spot is a pass. One's own stone never does harm, so a lone player has a move as
 * good. An ally's stone may be in the way, so allies keep one such move. */
static void list_moves(race *r, int mover, const uint64_t *spots)
{
    size_t words = r->field->words;
    hex_findings *found = &r->findings;
    uint64_t *dead = r->sets + 2 * words;
    hex_routes_dead(&r->routes, dead);
    bool may_wait = mover != r->player && r->rivals != 1U << mover;
    may_wait |= hex_spots_within(spots, dead, words);
    HEX_EACH_SPOT (spot, spots, words) {
        r->promises[spot] = 1e-3F;
    }
    for (int player = 0; player < r->field->players; player++) {
        bool matters = player == mover || side_of(r, player) != side_of(r, mover);
        if (matters && r->distances[player] != HEX_NO_ROUTE && r->distances[player] > 0) {
            add_promises(r, player);
        }
    }
    HEX_EACH_SPOT (spot, spots, words) {
        if (!hex_spots_has(dead, spot) || may_wait) {
            found->moves[found->count++] = (hex_candidate){(hex_spot)spot, r->promises[spot]};
            may_wait &= !hex_spots_has(dead, spot);
        }
    }
    hex_candidates_sort(found->moves, found->count);
}

static const hex_findings *examine_position(hex_judge *judge, size_t depth, bool insist)
{
    race *r = (race *)judge;
    size_t words = r->field->words;
    hex_findings *found = &r->findings;
    int mover = (int)r->field->movers[depth];
    rewind_to(r, depth);
    found->count = 0;
    found->threatened = false;
    hex_spots_copy(found->open, r->routes.empty, words);
    hex_spots_fill(found->zone, 0, words);
    found->winner = plain_winner(r);
    if (found->winner == HEX_NO_SIDE) {
        try_sprints(r, mover, insist);
    }
    if (found->winner == HEX_NO_SIDE) {
        list_moves(r, mover, found->open);
    } else if (insist && found->count == 0) {
        list_moves(r, mover, r->routes.empty);
    }
    return found;
}

static void free_race(hex_judge *judge)
{
    race *r = (race *)judge;
    hex_routes_free(&r->routes);
    free(r->path);
    free(r->keys);
    free(r->sets);
    free(r->promises);
    free(r->findings.moves);
    free(r);
}

hex_judge *hex_race_judge_create(const hex_field *field, int player)
{
    static const hex_judge_methods methods = {
        .play = play_move, .examine = examine_position, .free = free_race};
    race *r = calloc(1, sizeof *r);
    if (!r) {
        return NULL;
    }
    *r = (race){.base.methods = &methods, .field = field, .player = player};
    for (size_t turn = 0; turn < field->count; turn++) {
        r->rivals |= 1U << field->movers[turn] & ~(1U << player);
    }
    r->path = calloc(field->count, sizeof *r->path);
    r->keys = calloc(field->count + 1, sizeof *r->keys);
    r->sets = calloc(3 + hex_sprint_sets(), field->words * sizeof(uint64_t));
    r->promises = calloc(3 * field->count + 2, sizeof *r->promises);
    r->findings.moves = calloc(field->count, sizeof *r->findings.moves);
    if (!hex_routes_init(&r->routes, field) || !r->path || !r->keys || !r->sets || !r->promises ||
        !r->findings.moves) {
        free_race(&r->base);
        return NULL;
    }
    r->widths = r->promises + 2 * field->count;
    r->findings.open = r->sets;
    r->findings.zone = r->sets + field->words;
    return &r->base;
}
