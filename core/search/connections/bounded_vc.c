#include "core/search/connections/bounded_vc.h"

#include "core/search/connections/bitset.h"

enum {
    TRIES = 2,      /* Moves that the attacker tries in a position. */
    MAX_WORK = 400, /* Positions in one search, and fewer where each costs much. */
    CHEAP_WORDS = 8,
    MAX_DETOUR = 1 /* Stones beyond the attacker's distance. */
};

typedef struct {
    hex_bounded_vc *search;
    size_t words;
    size_t start;
    size_t work_left;
} search_state;

static uint64_t *carrier_at(const search_state *a, size_t turn)
{
    return a->search->sets + (1 + 2 * (turn - a->start)) * a->words;
}

/* Picks vertices on shortest routes: where the routes are fewest, and there the best connected. */
static size_t pick_moves(const search_state *a, unsigned distance, hex_vertex *moves)
{
    const hex_route_finder *routes = a->search->routes;
    uint64_t *on_route = a->search->sets;
    int widths[HEX_BOUNDED_VC_TURNS + 1] = {0};
    hex_bitset_fill(on_route, 0, a->words);
    HEX_EACH_BIT (vertex, routes->empty, a->words) {
        if (hex_routes_through(routes, vertex) == distance) {
            hex_bitset_add(on_route, vertex);
            widths[routes->steps[0][vertex]]++;
        }
    }
    int scores[TRIES];
    size_t count = 0;
    HEX_EACH_BIT (vertex, on_route, a->words) {
        const uint64_t *near = hex_reduced_near(routes->reduced, a->search->attacker, vertex);
        int links = 0;
        for (size_t i = 0; i < a->words; i++) {
            links += hex_count_bits(near[i] & on_route[i]);
        }
        int score = links - widths[routes->steps[0][vertex]] * (int)routes->reduced->count;
        size_t place = count < TRIES ? count++ : TRIES;
        for (; place > 0 && scores[place - 1] < score; place--) {
            if (place < TRIES) {
                scores[place] = scores[place - 1];
                moves[place] = moves[place - 1];
            }
        }
        if (place < TRIES) {
            scores[place] = score;
            moves[place] = (hex_vertex)vertex;
        }
    }
    return count;
}

static bool advance(search_state *a, size_t turn, unsigned stones);

/* The AND rule: a key, and a connection once it is played. */
static bool run(search_state *a, size_t turn, unsigned stones)
{
    hex_bounded_vc *s = a->search;
    if (a->work_left == 0) {
        return false;
    }
    a->work_left--;
    unsigned distance = hex_routes_measure(s->routes, s->attacker, 0);
    hex_vertex moves[TRIES];
    size_t count = distance <= stones ? pick_moves(a, distance, moves) : 0;
    uint64_t *carrier = carrier_at(a, turn);
    for (size_t i = 0; i < count; i++) {
        bool done = distance == 1;
        hex_bitset_fill(carrier, 0, a->words);
        if (!done) {
            hex_bitset_remove(s->routes->empty, moves[i]);
            hex_bitset_add(s->routes->stones[s->attacker], moves[i]);
            done = advance(a, turn + 1, stones - 1);
            hex_bitset_remove(s->routes->stones[s->attacker], moves[i]);
            hex_bitset_add(s->routes->empty, moves[i]);
            hex_bitset_copy(carrier, carrier_at(a, turn + 1), a->words);
        }
        if (done) {
            hex_bitset_add(carrier, moves[i]);
            s->first_move = moves[i];
            s->last_turn = turn > s->last_turn ? turn : s->last_turn;
            return true;
        }
    }
    return false;
}

/* The OR rule: ways to go on, until no one stone blocks them all. */
static bool withstand(search_state *a, size_t turn, unsigned stones, bool blocker)
{
    uint64_t *empty = a->search->routes->empty;
    uint64_t *carrier = carrier_at(a, turn);
    uint64_t *common = carrier + a->words;
    const uint64_t *next = carrier_at(a, turn + 1);
    if (!advance(a, turn + 1, stones)) {
        return false;
    }
    hex_bitset_copy(carrier, next, a->words);
    hex_bitset_copy(common, next, a->words);
    HEX_EACH_BIT (vertex, common, a->words) {
        if (!blocker || !hex_bitset_has(common, vertex)) {
            continue;
        }
        hex_bitset_remove(empty, vertex);
        bool holds = advance(a, turn + 1, stones);
        hex_bitset_add(empty, vertex);
        if (!holds) {
            return false;
        }
        hex_bitset_unite(carrier, next, a->words);
        hex_bitset_intersect(common, next, a->words);
    }
    return true;
}

/* The attacker has a turn left for each of `stones`, which is at least 1. */
static bool advance(search_state *a, size_t turn, unsigned stones)
{
    int8_t mover = a->search->routes->reduced->movers[turn];
    if (mover == a->search->attacker) {
        return run(a, turn, stones);
    }
    return withstand(a, turn, stones, a->search->blockers >> mover & 1);
}

bool hex_bounded_vc_run(hex_bounded_vc *search, size_t turn)
{
    const hex_reduced_graph *reduced = search->routes->reduced;
    unsigned distance = hex_routes_distance(search->routes, search->attacker);
    unsigned stones = 0;
    for (size_t next = turn; next < search->deadline && next < turn + HEX_BOUNDED_VC_TURNS;
         next++) {
        stones += reduced->movers[next] == search->attacker;
    }
    size_t work = reduced->words > CHEAP_WORDS ? MAX_WORK * CHEAP_WORDS / reduced->words : MAX_WORK;
    search_state a = {search, reduced->words, turn, work};
    search->carrier = carrier_at(&a, turn);
    search->last_turn = turn;
    for (unsigned allowed = distance; allowed <= stones && allowed <= distance + MAX_DETOUR;
         allowed++) {
        if (advance(&a, turn, allowed)) {
            return true;
        }
    }
    return false;
}
