/* The judge for a duel, at one width. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_JUDGE_H
#define CORE_SEARCH_CONNECTIONS_SIZED_JUDGE_H

#include <stdlib.h>

#include "core/search/connections/duel.h"
#include "core/search/connections/sized/circuit.h"
#include "core/search/connections/sized/position.h"

/* Connections are kept for the field and for this many of the latest depths. */
enum { KEPT_DEPTHS = 32 / WORDS };

/* How much better a move looks for each cell that it captures. */
#define CAPTURE_BONUS 0.15F

typedef struct {
    position position;
    uint64_t serial; /* New whenever the position or one before it changes. */
    uint64_t parent_serial;
    hex_key key;
    hex_spot move;
    bool filled;
} frame;

/* Both players' connections in the frame with this serial number. */
typedef struct {
    uint64_t serials[2];
    network networks[2];
} shelf;

typedef struct {
    hex_judge base;
    const hex_field *field;
    frame *frames;
    shelf *shelves;
    uint64_t serial;
    hex_findings findings;
    cellset open, zone;
    hex_candidate moves[CELLS];
    hsearch search;
    circuit circuit;
} duel;

static hex_key play_move(hex_judge *judge, size_t depth, hex_spot spot, bool fill)
{
    duel *d = (duel *)judge;
    const frame *before = &d->frames[depth];
    frame *f = &d->frames[depth + 1];
    if (f->parent_serial == before->serial && f->move == spot && f->filled == fill) {
        return f->key;
    }
    f->position = before->position;
    place_stone(&f->position, spot, before->position.mover);
    f->position.mover = 1 - before->position.mover;
    fill_in(&f->position, fill ? HEX_FILL_CAPTURED_TOO : HEX_FILL_NOTHING);
    f->serial = ++d->serial;
    f->parent_serial = before->serial;
    f->key = key_of(&f->position);
    f->move = spot;
    f->filled = fill;
    return f->key;
}

static void set_position(hex_judge *judge, int8_t *owners, int mover, hex_filling fill)
{
    duel *d = (duel *)judge;
    frame *f = &d->frames[1];
    position *p = &f->position;
    *p = d->frames[0].position;
    p->mover = mover;
    f->serial = ++d->serial;
    f->parent_serial = 0;
    for (size_t spot = 0; spot < d->field->count; spot++) {
        if (owners[spot] != HEX_SPOT_EMPTY) {
            place_stone(p, spot, owners[spot]);
        }
    }
    cellset settled = p->empty;
    fill_in(p, fill);
    settled = minus(settled, p->empty);
    EACH_CELL (cell, settled) {
        bool dead = !has(either(p->stones[0], p->stones[1]), cell);
        owners[cell] = (int8_t)(dead ? HEX_SPOT_DEAD : has(p->stones[1], cell));
    }
}

static shelf *shelf_at(const duel *d, size_t depth)
{
    return &d->shelves[depth == 0 ? 0 : 1 + (depth - 1) % KEPT_DEPTHS];
}

static bool is_shelved(const duel *d, size_t depth, int player)
{
    return shelf_at(d, depth)->serials[player] == d->frames[depth].serial;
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
static void update_network(duel *d, size_t depth, int player, hsearch_goal goal)
{
    const position *p = &d->frames[depth].position;
    shelf *s = shelf_at(d, depth);
    network *net = &s->networks[player];
    s->serials[player] = 0;
    captures_of(p, player, net->captures);
    begin_network(&d->search, net, &p->graphs[player], p->empty);
    size_t base = depth;
    while (base > 0 && !is_shelved(d, base, player)) {
        base--;
    }
    if (is_shelved(d, base, player)) {
        start_from(&d->search, &shelf_at(d, base)->networks[player], &p->graphs[player],
                   p->stones[1 - player]);
    } else {
        start_afresh(&d->search);
    }
    close_network(&d->search, goal);
    s->serials[player] = d->frames[depth].serial;
}

/* Leaves the player's threats in d->search.semis. The position before is brought up to date first,
 * since its other moves will want it too. */
static void search_connections(duel *d, size_t depth, int player, hsearch_goal goal)
{
    if (depth > 0 && !is_shelved(d, depth - 1, player)) {
        update_network(d, depth - 1, player, UNTIL_DONE);
    }
    update_network(d, depth, player, goal);
    gather_threats(&d->search);
    if (goal == UNTIL_THREAT ? d->search.semis.count > 0 : are_partners(&d->search, LOW, HIGH)) {
        shelf_at(d, depth)->serials[player] = 0; /* It stopped early. */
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

static bool mover_connects(duel *d, size_t depth, int mover)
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
        d->moves[d->findings.count++] = (hex_candidate){(hex_spot)key, 1};
    }
    return key != NO_NODE;
}

/* A move must break every threat. Returns the zone in which the others lose. */
static cellset find_must_play(duel *d, size_t depth, int opponent)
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

static void justify_inferior(hex_judge *judge, size_t depth, const uint64_t *inferior,
                             uint64_t *zone)
{
    const duel *d = (duel *)judge;
    const position *p = &d->frames[depth].position;
    cellset cells = both(cells_from(inferior, d->field->words), p->empty);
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
    hex_spots_unite(zone, needed.words, d->field->words);
}

static void add_captured(hex_judge *judge, size_t depth, int winner, uint64_t *zone)
{
    const duel *d = (duel *)judge;
    cellset gained = minus(d->frames[depth].position.stones[winner],
                           d->frames[depth - 1].position.stones[winner]);
    hex_spots_unite(zone, gained.words, d->field->words);
}

static void rank_moves(duel *d, size_t depth, cellset moves)
{
    const position *p = &d->frames[depth].position;
    float shares[2][CELLS];
    float conductances[2] = {1, 1};
    for (int player = 0; player < p->graph_count; player++) {
        conductances[player] = measure_currents(&d->circuit, &shelf_at(d, depth)->networks[player],
                                                &p->graphs[player], shares[player]);
    }
    const float *own = shares[p->mover % p->graph_count];
    const float *other = shares[(1 - p->mover) % p->graph_count];
    const cellset *captures = shelf_at(d, depth)->networks[p->mover].captures;
    EACH_CELL (cell, moves) {
        float promise = own[cell] + other[cell] + 1e-6F;
        promise *= 1 + CAPTURE_BONUS * (float)size_of(captures[cell]);
        d->moves[d->findings.count++] = (hex_candidate){(hex_spot)cell, promise};
    }
    hex_candidates_sort(d->moves, d->findings.count);
    d->findings.advantage = logf(conductances[p->mover] / conductances[1 - p->mover]);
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

static const hex_findings *examine_position(hex_judge *judge, size_t depth, bool insist)
{
    duel *d = (duel *)judge;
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
    cellset *captures = shelf_at(d, depth)->networks[p->mover].captures;
    if (p->mover == p->graph_count) {
        captures_of(p, p->mover, captures);
    }
    cellset moves = any(d->open) ? drop_inferior(p, captures, d->open) : NO_CELLS;
    if (!any(moves)) {
        found->winner = 1 - p->mover;
        justify_inferior(judge, depth, d->open.words, d->zone.words);
        moves = !insist ? NO_CELLS : any(d->zone) ? d->zone : p->empty;
    }
    if (any(moves)) {
        rank_moves(d, depth, moves);
    }
    return found;
}

static void free_duel(hex_judge *judge)
{
    duel *d = (duel *)judge;
    free(d->frames);
    free(d->shelves);
    free(d);
}

static hex_judge *create_duel(const hex_field *field, bool deep)
{
    static const hex_judge_methods methods = {play_move, examine_position, add_captured,
                                              justify_inferior, free_duel};
    duel *d = malloc(sizeof *d);
    if (!d) {
        return NULL;
    }
    /* Much of this is never touched, so only what says that the rest is unused is cleared. */
    size_t depths = deep ? field->count : 1;
    size_t shelves = 1 + (depths < KEPT_DEPTHS ? depths : KEPT_DEPTHS);
    d->base.methods = &methods;
    d->field = field;
    /* Above 2D, connections are so many that every search would run to the limit. */
    d->search.most_effort = field->graphs[1].near ? MAX_EFFORT : MAX_EFFORT / 8;
    d->frames = calloc(depths + 1, sizeof *d->frames);
    d->shelves = malloc(shelves * sizeof *d->shelves);
    if (!d->frames || !d->shelves) {
        free_duel(&d->base);
        return NULL;
    }
    for (size_t i = 0; i < shelves; i++) {
        d->shelves[i].serials[0] = d->shelves[i].serials[1] = 0;
    }
    load_position(&d->frames[0].position, field);
    d->frames[0].serial = d->serial = 1;
    return &d->base;
}

/* No cell counts as captured here, so that each carrier holds a true chain under any rules. */
static bool list_links(const hex_field *field, int player, hex_link_fn receive, void *context)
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
    h->most_effort = MAX_EFFORT;
    load_graph(&space->graph, field, player);
    begin_network(h, &space->net, &space->graph, spots_of(field));
    start_afresh(h);
    close_network(h, UNTIL_DONE);
    for (size_t x = 0; x < field->graphs[player].anchors; x++) {
        for (size_t y = x + 1; y < field->graphs[player].anchors; y++) {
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
