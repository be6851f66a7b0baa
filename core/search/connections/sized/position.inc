/* A position of the VC analyser, with its dead and captured cells filled in. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_POSITION_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_POSITION_INC

#include "base/random.h"
#include "core/search/connections/sized/inferior.inc"
#include "core/search/connections/vc_analysis.h"

typedef struct {
    cellset empty;
    cellset stones[2]; /* Since the reduced graph. A dead cell belongs to neither player. */
    cellset unchecked; /* Empty cells that may have become dead or captured. */
    int mover;
    int graph_count; /* 1 when the second player builds a wall. */
    graph graphs[2];
} position;

static cellset vertices_of(const hex_reduced_graph *reduced)
{
    cellset vertices = NO_CELLS;
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        hex_bitset_add(vertices.words, vertex);
    }
    return vertices;
}

static void load_position(position *p, const hex_reduced_graph *reduced)
{
    p->empty = p->unchecked = vertices_of(reduced);
    p->stones[0] = p->stones[1] = NO_CELLS;
    p->mover = reduced->movers[0] == 0 ? 0 : 1;
    p->graph_count = reduced->graphs[1].near ? 2 : 1;
    for (int player = 0; player < p->graph_count; player++) {
        load_graph(&p->graphs[player], reduced, player);
    }
}

static void colour_cell(position *p, size_t cell, int owner)
{
    p->empty = minus(p->empty, only(cell));
    for (int player = 0; player < p->graph_count; player++) {
        graph *g = &p->graphs[player];
        p->unchecked = either(p->unchecked, g->near[cell]);
        EACH_CELL (next, g->near[cell]) {
            p->unchecked = either(p->unchecked, g->near[next]);
        }
        if (player == owner) {
            take_cell(g, cell);
        } else {
            delete_cell(g, cell);
        }
    }
    p->unchecked = both(p->unchecked, p->empty);
}

static void place_stone(position *p, size_t cell, int owner)
{
    colour_cell(p, cell, owner);
    p->stones[owner] = either(p->stones[owner], only(cell));
}

static bool is_joined(const position *p)
{
    return p->graphs[0].joined || (p->graph_count == 2 && p->graphs[1].joined);
}

/* Fills in the cell if this player's graph shows it to be dead, or captured by the other. */
static bool settle_cell(position *p, size_t cell, int player, hex_filling fill)
{
    const graph *g = &p->graphs[player];
    cellset killers = killers_of(g, cell);
    if (has(killers, cell)) {
        colour_cell(p, cell, 1 - player);
        return true;
    }
    EACH_CELL (killer, killers) {
        if (fill == HEX_FILL_CAPTURED_TOO && has(killers_of(g, killer), cell)) {
            place_stone(p, cell, 1 - player);
            place_stone(p, killer, 1 - player);
            return true;
        }
    }
    return false;
}

static void fill_in(position *p, hex_filling fill)
{
    while (fill != HEX_FILL_NOTHING && any(p->unchecked) && !is_joined(p)) {
        size_t cell = first_of(p->unchecked);
        p->unchecked = minus(p->unchecked, only(cell));
        if (!settle_cell(p, cell, 0, fill) && p->graph_count == 2) {
            settle_cell(p, cell, 1, fill);
        }
    }
}

static inline void hash_cells(hex_position_key *key, cellset set)
{
    for (size_t i = 0; i < WORDS; i++) {
        key->first = hex_mix(key->first ^ set.words[i]);
        key->second = hex_mix(key->second + set.words[i]);
    }
}

/* Hashes the graphs and not the stones, so that positions which differ only in stones that no
 * longer matter are one. */
static hex_position_key key_of(const position *p)
{
    hex_position_key key = {(uint64_t)p->mover + 1, UINT64_C(0x9e3779b97f4a7c15)};
    hash_cells(&key, p->empty);
    for (int player = 0; player < p->graph_count; player++) {
        const graph *g = &p->graphs[player];
        key.second += g->joined;
        hash_cells(&key, g->near[LOW]);
        hash_cells(&key, g->near[HIGH]);
        EACH_CELL (cell, p->empty) {
            hash_cells(&key, g->near[cell]);
        }
    }
    return key;
}

#endif
