#include "core/search/connections/sprint.h"

#include "core/search/connections/spots.h"

enum {
    TRIES = 2,        /* Moves that the runner tries in a position. */
    MAX_EFFORT = 400, /* Positions in one sprint. */
    MAX_DETOUR = 1    /* Stones beyond the runner's distance. */
};

typedef struct {
    hex_sprint *sprint;
    size_t words;
    size_t start;
    int effort;
} attempt;

static uint64_t *carrier_at(const attempt *a, size_t turn)
{
    return a->sprint->sets + (1 + 2 * (turn - a->start)) * a->words;
}

/* Picks spots on shortest routes: where the routes are fewest, and there the best connected. */
static size_t pick_moves(const attempt *a, unsigned distance, hex_spot *moves)
{
    const hex_routes *routes = a->sprint->routes;
    uint64_t *on_route = a->sprint->sets;
    int widths[HEX_SPRINT_TURNS + 1] = {0};
    hex_spots_fill(on_route, 0, a->words);
    HEX_EACH_SPOT (spot, routes->empty, a->words) {
        if (hex_routes_through(routes, spot) == distance) {
            hex_spots_add(on_route, spot);
            widths[routes->steps[0][spot]]++;
        }
    }
    int scores[TRIES];
    size_t count = 0;
    HEX_EACH_SPOT (spot, on_route, a->words) {
        const uint64_t *near = hex_field_near(routes->field, a->sprint->runner, spot);
        int links = 0;
        for (size_t i = 0; i < a->words; i++) {
            links += hex_count_bits(near[i] & on_route[i]);
        }
        int score = links - widths[routes->steps[0][spot]] * (int)routes->field->count;
        size_t place = count < TRIES ? count++ : TRIES;
        for (; place > 0 && scores[place - 1] < score; place--) {
            if (place < TRIES) {
                scores[place] = scores[place - 1];
                moves[place] = moves[place - 1];
            }
        }
        if (place < TRIES) {
            scores[place] = score;
            moves[place] = (hex_spot)spot;
        }
    }
    return count;
}

static bool advance(attempt *a, size_t turn, unsigned stones);

/* The AND rule: a key, and a connection once it is played. */
static bool run(attempt *a, size_t turn, unsigned stones)
{
    hex_sprint *s = a->sprint;
    if (a->effort++ >= MAX_EFFORT) {
        return false;
    }
    unsigned distance = hex_routes_measure(s->routes, s->runner, 0);
    hex_spot moves[TRIES];
    size_t count = distance <= stones ? pick_moves(a, distance, moves) : 0;
    uint64_t *carrier = carrier_at(a, turn);
    for (size_t i = 0; i < count; i++) {
        bool done = distance == 1;
        hex_spots_fill(carrier, 0, a->words);
        if (!done) {
            hex_spots_remove(s->routes->empty, moves[i]);
            hex_spots_add(s->routes->stones[s->runner], moves[i]);
            done = advance(a, turn + 1, stones - 1);
            hex_spots_remove(s->routes->stones[s->runner], moves[i]);
            hex_spots_add(s->routes->empty, moves[i]);
            hex_spots_copy(carrier, carrier_at(a, turn + 1), a->words);
        }
        if (done) {
            hex_spots_add(carrier, moves[i]);
            s->first_move = moves[i];
            s->last_turn = turn > s->last_turn ? turn : s->last_turn;
            return true;
        }
    }
    return false;
}

/* The OR rule: ways to go on, until no one stone blocks them all. */
static bool withstand(attempt *a, size_t turn, unsigned stones, bool blocker)
{
    uint64_t *empty = a->sprint->routes->empty;
    uint64_t *carrier = carrier_at(a, turn);
    uint64_t *common = carrier + a->words;
    const uint64_t *next = carrier_at(a, turn + 1);
    if (!advance(a, turn + 1, stones)) {
        return false;
    }
    hex_spots_copy(carrier, next, a->words);
    hex_spots_copy(common, next, a->words);
    HEX_EACH_SPOT (spot, common, a->words) {
        if (!blocker || !hex_spots_has(common, spot)) {
            continue;
        }
        hex_spots_remove(empty, spot);
        bool holds = advance(a, turn + 1, stones);
        hex_spots_add(empty, spot);
        if (!holds) {
            return false;
        }
        hex_spots_unite(carrier, next, a->words);
        hex_spots_intersect(common, next, a->words);
    }
    return true;
}

/* The runner has a turn left for each of `stones`, which is at least 1. */
static bool advance(attempt *a, size_t turn, unsigned stones)
{
    int8_t mover = a->sprint->routes->field->movers[turn];
    if (mover == a->sprint->runner) {
        return run(a, turn, stones);
    }
    return withstand(a, turn, stones, a->sprint->blockers >> mover & 1);
}

bool hex_sprint_run(hex_sprint *sprint, size_t turn)
{
    const hex_field *field = sprint->routes->field;
    unsigned distance = hex_routes_distance(sprint->routes, sprint->runner);
    unsigned stones = 0;
    for (size_t next = turn; next < sprint->deadline && next < turn + HEX_SPRINT_TURNS; next++) {
        stones += field->movers[next] == sprint->runner;
    }
    attempt a = {sprint, field->words, turn, 0};
    sprint->carrier = carrier_at(&a, turn);
    sprint->last_turn = turn;
    for (unsigned allowed = distance; allowed <= stones && allowed <= distance + MAX_DETOUR;
         allowed++) {
        if (advance(&a, turn, allowed)) {
            return true;
        }
    }
    return false;
}
