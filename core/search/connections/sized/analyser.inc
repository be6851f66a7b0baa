/* The VC analyser, at one width. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_ANALYSER_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_ANALYSER_INC

#include <stdlib.h>

#include "core/search/connections/sized/position.inc"
#include "core/search/connections/sized/ranking.inc"
#include "core/search/connections/vc_analysis.h"

/* Connections are kept for the reduced graph and for this many of the latest depths. */
enum { KEPT_DEPTHS = 32 / WORDS };

typedef struct {
    position position;
    uint64_t serial; /* New whenever the position or one before it changes. */
    uint64_t parent_serial;
    hex_position_key key;
    hex_vertex move;
    bool filled;
} frame;

/* Both players' connections in the frame with this serial number. */
typedef struct {
    uint64_t serials[2];
    network networks[2];
} network_cache;

typedef struct {
    hex_static_analyser base;
    const hex_reduced_graph *reduced;
    frame *frames;
    network_cache *caches;
    uint64_t serial;
    hex_findings findings;
    cellset open, zone;
    hex_scored_move moves[CELLS];
    hsearch search;
    circuit circuit;
} vc_analyser;

static hex_position_key play_move(hex_static_analyser *analyser, size_t depth, hex_vertex vertex,
                                  bool fill)
{
    vc_analyser *d = (vc_analyser *)analyser;
    const frame *before = &d->frames[depth];
    frame *f = &d->frames[depth + 1];
    if (f->parent_serial == before->serial && f->move == vertex && f->filled == fill) {
        return f->key;
    }
    f->position = before->position;
    place_stone(&f->position, vertex, before->position.mover);
    f->position.mover = 1 - before->position.mover;
    fill_in(&f->position, fill ? HEX_FILL_CAPTURED_TOO : HEX_FILL_NOTHING);
    f->serial = ++d->serial;
    f->parent_serial = before->serial;
    f->key = key_of(&f->position);
    f->move = vertex;
    f->filled = fill;
    return f->key;
}

static void set_position(hex_static_analyser *analyser, int8_t *owners, int mover, hex_filling fill)
{
    vc_analyser *d = (vc_analyser *)analyser;
    frame *f = &d->frames[1];
    position *p = &f->position;
    *p = d->frames[0].position;
    p->mover = mover;
    f->serial = ++d->serial;
    f->parent_serial = 0;
    for (size_t vertex = 0; vertex < d->reduced->count; vertex++) {
        if (owners[vertex] != HEX_OWNER_EMPTY) {
            place_stone(p, vertex, owners[vertex]);
        }
    }
    cellset settled = p->empty;
    fill_in(p, fill);
    settled = minus(settled, p->empty);
    EACH_CELL (cell, settled) {
        bool dead = !has(either(p->stones[0], p->stones[1]), cell);
        owners[cell] = (int8_t)(dead ? HEX_OWNER_DEAD : has(p->stones[1], cell));
    }
}

static network_cache *cache_at(const vc_analyser *d, size_t depth)
{
    return &d->caches[depth == 0 ? 0 : 1 + (depth - 1) % KEPT_DEPTHS];
}

static bool is_cached(const vc_analyser *d, size_t depth, int player)
{
    return cache_at(d, depth)->serials[player] == d->frames[depth].serial;
}

static void captures_of(const position *p, int player, cellset *captures)
{
    if (1 - player < p->graph_count) {
        find_captures(&p->graphs[1 - player], p->empty, captures);
        return;
    }
    EACH_CELL (cell, p->empty) {
        captures[cell] = NO_CELLS;
    }
}

/* Updates a player's connections from the nearest earlier position that still has its own, or from
 * none at depth 0. */
static void update_network(vc_analyser *d, size_t depth, int player, hsearch_goal goal)
{
    const position *p = &d->frames[depth].position;
    network_cache *s = cache_at(d, depth);
    network *net = &s->networks[player];
    s->serials[player] = 0;
    captures_of(p, player, net->captures);
    begin_network(&d->search, net, &p->graphs[player], p->empty);
    size_t base = depth;
    while (base > 0 && !is_cached(d, base, player)) {
        base--;
    }
    if (is_cached(d, base, player)) {
        start_from(&d->search, &cache_at(d, base)->networks[player], &p->graphs[player],
                   p->stones[1 - player]);
    } else {
        start_afresh(&d->search);
    }
    close_network(&d->search, goal);
    s->serials[player] = d->frames[depth].serial;
}

/* Leaves the player's threats in d->search.semis. The position before is brought up to date first,
 * since its other moves will want it too. */
static void search_connections(vc_analyser *d, size_t depth, int player, hsearch_goal goal)
{
    if (depth > 0 && !is_cached(d, depth - 1, player)) {
        update_network(d, depth - 1, player, UNTIL_DONE);
    }
    update_network(d, depth, player, goal);
    gather_threats(&d->search);
    if (goal == UNTIL_THREAT ? d->search.semis.count > 0 : are_partners(&d->search, LOW, HIGH)) {
        cache_at(d, depth)->serials[player] = 0; /* It stopped early. */
    }
}

static cellset smallest_carrier(const cellset *carriers, size_t count, size_t *index)
{
    *index = 0;
    for (size_t i = 1; i < count; i++) {
        *index = size_of(carriers[i]) < size_of(carriers[*index]) ? i : *index;
    }
    return carriers[*index];
}

static cellset carrier_between(const hsearch *h, size_t x, size_t y)
{
    size_t index;
    const bond *b = bond_between(h, x, y);
    return smallest_carrier(b->carriers, b->count, &index);
}

static bool mover_connects(vc_analyser *d, size_t depth, int mover)
{
    search_connections(d, depth, mover, UNTIL_THREAT);
    const semi_list *threats = &d->search.semis;
    size_t index;
    size_t key = NO_NODE;
    if (threats->count > 0) {
        d->zone = smallest_carrier(threats->carriers, threats->count, &index);
        key = threats->keys[index];
    }
    if (are_partners(&d->search, LOW, HIGH)) {
        cellset carrier = carrier_between(&d->search, LOW, HIGH);
        if (key == NO_NODE || size_of(carrier) < size_of(d->zone)) {
            d->zone = carrier;
            key = first_of(any(carrier) ? carrier : d->search.empty);
        }
    }
    if (key != NO_NODE) {
        d->moves[d->findings.count++] = (hex_scored_move){(hex_vertex)key, 1};
    }
    return key != NO_NODE;
}

/* A move must break every threat. Returns the zone in which the others lose. */
static cellset find_must_play(vc_analyser *d, size_t depth, int opponent)
{
    search_connections(d, depth, opponent, UNTIL_CONNECTED);
    const semi_list *threats = &d->search.semis;
    bool connected = are_partners(&d->search, LOW, HIGH);
    d->findings.threatened = connected || threats->count > 0;
    if (connected) {
        d->open = NO_CELLS;
        return carrier_between(&d->search, LOW, HIGH);
    }
    if (threats->count == 0) {
        return NO_CELLS;
    }
    return small_union(threats, NO_CELLS, common_avoiding(threats, NO_CELLS), &d->open);
}

/* The cells that are at least as good for the player to move as each of these. */
static void find_dominators(const position *p, const cellset *captures, cellset cells,
                            cellset *better)
{
    EACH_CELL (cell, cells) {
        better[cell] = dominators_of(&p->graphs[0], cell);
        if (p->graph_count == 2) {
            better[cell] = either(better[cell], dominators_of(&p->graphs[1], cell));
        }
        better[cell] = both(better[cell], p->empty);
    }
    EACH_CELL (move, p->empty) {
        cellset captured = both(captures[move], cells);
        EACH_CELL (cell, captured) {
            better[cell] = either(better[cell], only(move));
        }
    }
}

/* A vulnerable move is one that the opponent can kill. A player who wins has a winning move that is
 * not vulnerable: give the opponent the killer, and the game is still won. A dominated move may go
 * only in favour of one that stays or is known to lose. */
static cellset drop_inferior(const position *p, const cellset *captures, cellset open)
{
    cellset live = open;
    if (p->mover < p->graph_count) {
        EACH_CELL (cell, open) {
            live = minus(live, any(killers_of(&p->graphs[p->mover], cell)) ? only(cell) : NO_CELLS);
        }
    }
    cellset better[CELLS];
    cellset losing = minus(p->empty, open);
    find_dominators(p, captures, live, better);
    EACH_CELL (cell, live) {
        if (meet(better[cell], either(live, losing))) {
            live = minus(live, only(cell));
        }
    }
    return live;
}

static void justify_inferior(hex_static_analyser *analyser, size_t depth, const uint64_t *inferior,
                             uint64_t *zone)
{
    const vc_analyser *d = (vc_analyser *)analyser;
    const position *p = &d->frames[depth].position;
    cellset cells = both(cells_from(inferior, d->reduced->words), p->empty);
    if (!any(cells)) {
        return;
    }
    cellset captures[CELLS];
    cellset better[CELLS];
    captures_of(p, p->mover, captures);
    find_dominators(p, captures, cells, better);
    cellset needed = cells;
    EACH_CELL (cell, cells) {
        needed = either(needed, better[cell]);
    }
    hex_bitset_unite(zone, needed.words, d->reduced->words);
}

static void add_captured(hex_static_analyser *analyser, size_t depth, int winner, uint64_t *zone)
{
    const vc_analyser *d = (vc_analyser *)analyser;
    cellset gained = minus(d->frames[depth].position.stones[winner],
                           d->frames[depth - 1].position.stones[winner]);
    hex_bitset_unite(zone, gained.words, d->reduced->words);
}

/* A dead cell goes to either side. */
static void list_filled(const hex_static_analyser *analyser, size_t depth, int8_t *stones)
{
    const vc_analyser *d = (const vc_analyser *)analyser;
    const position *p = &d->frames[depth].position;
    cellset filled = minus(d->frames[0].position.empty, p->empty);
    EACH_CELL (cell, filled) {
        stones[d->reduced->cells[cell]] = (int8_t)(has(p->stones[1], cell) || (!has(p->stones[0], cell) && cell % 2));
    }
}

/* The opponent's threats must still be in d->search.semis. */
static void rank_moves(vc_analyser *d, size_t depth, cellset moves)
{
    const frame *f = &d->frames[depth];
    const position *p = &f->position;
    const network *networks = cache_at(d, depth)->networks;
    prospects at;
    at.captures = networks[p->mover].captures;
    at.moves = moves;
    if (p->graph_count == 1) {
        survey(&d->circuit, &networks[0], &p->graphs[0], &at.own);
        rank_with_wall(&at, p->mover == 0, &d->findings);
    } else {
        const int opponent = 1 - p->mover;
        survey(&d->circuit, &networks[p->mover], &p->graphs[p->mover], &at.own);
        survey(&d->circuit, &networks[opponent], &p->graphs[opponent], &at.other);
        at.threat_keys = NO_CELLS;
        for (size_t i = 0; i < d->search.semis.count; i++) {
            at.threat_keys = either(at.threat_keys, only(d->search.semis.keys[i]));
        }
        at.threat_zone = d->zone;
        at.beside_last = f->parent_serial ? f[-1].position.graphs[opponent].near[f->move] : NO_CELLS;
        rank_against_chain(&at, &d->findings);
    }
    hex_scored_moves_sort(d->moves, d->findings.count);
}

static int finished_winner(const position *p)
{
    const graph *first = &p->graphs[0];
    if (first->joined) {
        return 0;
    }
    bool cut =
        p->graph_count == 2 ? p->graphs[1].joined : !meet(reachable(first, LOW), first->near[HIGH]);
    return cut ? 1 : HEX_NO_SIDE;
}

static const hex_findings *examine_position(hex_static_analyser *analyser, size_t depth,
                                            bool insist)
{
    vc_analyser *d = (vc_analyser *)analyser;
    const position *p = &d->frames[depth].position;
    hex_findings *found = &d->findings;
    *found = (hex_findings){.winner = finished_winner(p),
                            .open = d->open.words,
                            .zone = d->zone.words,
                            .moves = d->moves};
    d->open = p->empty;
    d->zone = NO_CELLS;
    if (found->winner != HEX_NO_SIDE) {
        return found;
    }
    if (p->mover < p->graph_count && mover_connects(d, depth, p->mover)) {
        found->winner = p->mover;
    }
    if (1 - p->mover < p->graph_count && (insist || found->winner == HEX_NO_SIDE)) {
        cellset zone = find_must_play(d, depth, 1 - p->mover);
        d->zone = found->winner == HEX_NO_SIDE ? zone : d->zone;
    }
    if (found->winner != HEX_NO_SIDE) {
        return found;
    }
    cellset *captures = cache_at(d, depth)->networks[p->mover].captures;
    if (p->mover == p->graph_count) {
        captures_of(p, p->mover, captures);
    }
    cellset moves = any(d->open) ? drop_inferior(p, captures, d->open) : NO_CELLS;
    if (!any(moves)) {
        found->winner = 1 - p->mover;
        justify_inferior(analyser, depth, d->open.words, d->zone.words);
        moves = !insist ? NO_CELLS : any(d->zone) ? d->zone : p->empty;
    }
    if (any(moves)) {
        rank_moves(d, depth, moves);
    }
    return found;
}

static void free_analyser(hex_static_analyser *analyser)
{
    vc_analyser *d = (vc_analyser *)analyser;
    free(d->frames);
    free(d->caches);
    free(d);
}

static hex_static_analyser *create_analyser(const hex_reduced_graph *reduced, bool deep)
{
    static const hex_static_analyser_methods methods = {play_move, examine_position, add_captured,
                                                        justify_inferior, list_filled, free_analyser};
    vc_analyser *d = malloc(sizeof *d);
    if (!d) {
        return NULL;
    }
    /* Much of this is never touched, so only what says that the rest is unused is cleared. */
    size_t depths = deep ? reduced->count : 1;
    size_t caches = 1 + (depths < KEPT_DEPTHS ? depths : KEPT_DEPTHS);
    d->base.methods = &methods;
    d->reduced = reduced;
    /* Above 2D, connections are so many that every search would run to the limit. */
    d->search.most_work = reduced->graphs[1].near ? MAX_WORK : MAX_WORK / 8;
    d->frames = calloc(depths + 1, sizeof *d->frames);
    d->caches = malloc(caches * sizeof *d->caches);
    if (!d->frames || !d->caches) {
        free_analyser(&d->base);
        return NULL;
    }
    for (size_t i = 0; i < caches; i++) {
        d->caches[i].serials[0] = d->caches[i].serials[1] = 0;
    }
    load_position(&d->frames[0].position, reduced);
    d->frames[0].serial = d->serial = 1;
    return &d->base;
}

/* No cell counts as captured here, so that each carrier holds a true chain under any rules. */
static bool list_links(const hex_reduced_graph *reduced, int player, hex_link_fn receive,
                       void *context)
{
    struct {
        graph graph;
        network net;
        hsearch search;
    } *space = calloc(1, sizeof *space);
    if (!space) {
        return false;
    }
    hsearch *h = &space->search;
    h->most_work = MAX_WORK;
    load_graph(&space->graph, reduced, player);
    begin_network(h, &space->net, &space->graph, vertices_of(reduced));
    start_afresh(h);
    close_network(h, UNTIL_DONE);
    for (size_t x = 0; x < reduced->graphs[player].anchors; x++) {
        for (size_t y = x + 1; y < reduced->graphs[player].anchors; y++) {
            if (are_partners(h, CELLS + x, CELLS + y)) {
                cellset carrier = carrier_between(h, CELLS + x, CELLS + y);
                receive(context, x, y, carrier.words);
            }
        }
    }
    free(space);
    return true;
}

#endif
