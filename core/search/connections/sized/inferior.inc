/* Dead, captured, vulnerable and dominated cells, from one fact about graphs: a player who connects
 * has a chain without short cuts, and such a chain passes through a cell only between two of its
 * neighbours that are not joined to each other. Call those two a gap of the cell.
 *
 *   dead        It has no gap, so its colour never matters.
 *   killer      A cell that every gap uses. If the opponent takes it, this cell is dead.
 *   captured    Two cells that kill each other. The opponent answers one with the other.
 *   dominated   Another cell closes all its gaps too, so either player would sooner have that one.
 *
 * Both graphs describe the same game, so what is found in either holds for both players.
 * All of it stays true as stones are added. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_INFERIOR_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_INFERIOR_INC

#include "core/search/connections/sized/graph.inc"

/* The neighbours through which a chain without short cuts can leave the cell. */
static inline cellset exits_of(const graph *g, size_t cell)
{
    cellset beyond = minus(all_cells(), reach_of(g, cell));
    cellset exits = both(g->near[cell], either(g->near[LOW], g->near[HIGH]));
    EACH_CELL (next, g->near[cell]) {
        exits = either(exits, meet(g->near[next], beyond) ? only(next) : NO_CELLS);
    }
    return exits;
}

static inline int faces_touched(const graph *g, size_t cell)
{
    return has(g->near[LOW], cell) + has(g->near[HIGH], cell);
}

/* The cells that every gap among these exits uses. With no gap that is all cells, and so holds the
 * cell itself. */
static inline cellset killers_among(const graph *g, size_t cell, cellset exits)
{
    int faces = faces_touched(g, cell);
    if (faces > 0) { /* Each gap lies between the face and an exit. */
        return faces == 2 || several(exits) ? NO_CELLS : any(exits) ? exits : all_cells();
    }
    cellset killers = all_cells();
    EACH_CELL (exit, exits) {
        cellset apart = minus(exits, reach_of(g, exit));
        if (any(apart)) {
            killers = both(killers, either(only(exit), several(apart) ? NO_CELLS : apart));
            if (!any(killers)) {
                break;
            }
        }
    }
    return killers;
}

static inline cellset killers_of(const graph *g, size_t cell)
{
    return killers_among(g, cell, exits_of(g, cell));
}

/* The exits that belong to some gap. */
static inline cellset gap_ends(const graph *g, size_t cell)
{
    cellset exits = exits_of(g, cell);
    if (faces_touched(g, cell) > 0) {
        return exits;
    }
    cellset ends = NO_CELLS;
    EACH_CELL (exit, exits) {
        ends = either(ends, minus(exits, reach_of(g, exit)));
    }
    return ends;
}

/* The other cells that close all the gaps of this one, or leave it dead. */
static cellset dominators_of(const graph *g, size_t cell)
{
    cellset ends = gap_ends(g, cell);
    cellset better = both(has(g->near[LOW], cell) ? g->near[LOW] : all_cells(),
                          has(g->near[HIGH], cell) ? g->near[HIGH] : all_cells());
    EACH_CELL (end, ends) {
        better = both(better, reach_of(g, end));
    }
    return minus(either(better, killers_among(g, cell, ends)), only(cell));
}

/* The pairs of cells that kill a cell together. Each pair holds one end of any one gap. */
typedef struct {
    size_t ends[2];
    cellset with[2]; /* The partners of each end: all cells if it kills alone. */
} killer_pairs;

static killer_pairs killer_pairs_of(const graph *g, size_t cell)
{
    killer_pairs pairs = {{cell, cell}, {NO_CELLS, NO_CELLS}};
    cellset exits = exits_of(g, cell);
    EACH_CELL (exit, exits) {
        cellset apart = faces_touched(g, cell) > 0 ? only(exit) : minus(exits, reach_of(g, exit));
        if (any(apart)) {
            pairs.ends[0] = exit;
            pairs.ends[1] = first_of(apart);
            for (int i = 0; i < 2; i++) {
                pairs.with[i] = killers_among(g, cell, minus(exits, only(pairs.ends[i])));
            }
            break;
        }
    }
    return pairs;
}

static inline bool kill_together(const killer_pairs *pairs, size_t a, size_t b)
{
    for (int i = 0; i < 2; i++) {
        if ((pairs->ends[i] == a && has(pairs->with[i], b)) ||
            (pairs->ends[i] == b && has(pairs->with[i], a))) {
            return true;
        }
    }
    return false;
}

/* For each empty cell, what a stone there captures or kills. `g` is the other player's graph. */
static void find_captures(const graph *g, cellset empty, cellset *captures)
{
    killer_pairs pairs[CELLS];
    EACH_CELL (cell, empty) {
        pairs[cell] = killer_pairs_of(g, cell);
        captures[cell] = NO_CELLS;
    }
    EACH_CELL (cell, empty) {
        for (int i = 0; i < 2; i++) {
            size_t end = pairs[cell].ends[i];
            if (has(pairs[cell].with[i], cell)) {
                captures[end] = either(captures[end], only(cell));
                continue;
            }
            EACH_CELL (other, pairs[cell].with[i]) {
                if (kill_together(&pairs[other], end, cell)) {
                    captures[end] = either(captures[end], either(only(cell), only(other)));
                }
                if (kill_together(&pairs[end], other, cell)) {
                    captures[other] = either(captures[other], either(only(cell), only(end)));
                }
            }
        }
    }
}

#endif
