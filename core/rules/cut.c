/* A maximum flow, in which an empty cell carries one unit from its entrance to its exit, and a
 * stone of the first player any number. Between two stones there is always room both ways, so the
 * flow is kept only at empty cells, and takes no memory for the edges. */
#include "core/rules/cut.h"

#include <stdlib.h>
#include <string.h>

#include "core/rules/wave.h"

#define ENTRANCE(cell) (2 * (cell))
#define EXIT(cell) (2 * (cell) + 1)
#define NONE UINT32_MAX
#define FACE (UINT32_MAX - 1)

struct hex_cut {
    const hex_board *board;
    const hex_adjacency *lists;
    uint32_t cells;
    uint32_t rows;
    const int8_t *stones;
    uint32_t *flow_from; /* By empty cell: a neighbour, FACE, or NONE when it carries nothing. */
    uint32_t *flow_into;
    uint32_t *parent; /* By end; a stone has only an exit. Failed searches keep their marks. */
    uint32_t *stack;
    uint32_t *seen;
    size_t stacked;
    size_t seen_count;
    hex_cell *neighbours;
    /* Only when it works in phases. */
    hex_wave *wave;
    uint32_t *level;   /* By end: its distance from the low face, or NONE. */
    uint32_t *feeders; /* From each stone, a linked list of the cells whose unit flows into it. */
};

hex_cut *hex_cut_create(const hex_board *board, const hex_adjacency *lists)
{
    hex_cut *cut = malloc(sizeof *cut);
    if (!cut) {
        return NULL;
    }
    size_t cells = (size_t)hex_board_cells(board);
    *cut = (hex_cut){
        .board = board,
        .lists = lists,
        .cells = (uint32_t)cells,
        .rows = (uint32_t)hex_board_extent(board, 0),
        .flow_from = calloc(cells, sizeof(uint32_t)),
        .flow_into = calloc(cells, sizeof(uint32_t)),
        .parent = calloc(2 * cells, sizeof(uint32_t)),
        .stack = calloc(2 * cells, sizeof(uint32_t)),
        .seen = calloc(2 * cells, sizeof(uint32_t)),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof(hex_cell)),
    };
    if (!cut->flow_from || !cut->flow_into || !cut->parent || !cut->stack || !cut->seen ||
        !cut->neighbours) {
        hex_cut_free(cut);
        return NULL;
    }
    return cut;
}

hex_cut *hex_cut_create_phased(const hex_board *board)
{
    hex_cut *cut = hex_cut_create(board, NULL);
    if (!cut) {
        return NULL;
    }
    cut->wave = hex_wave_create(board);
    cut->level = calloc(2 * (size_t)cut->cells, sizeof(uint32_t));
    cut->feeders = calloc(cut->cells, sizeof(uint32_t));
    if (!cut->wave || !cut->level || !cut->feeders) {
        hex_cut_free(cut);
        return NULL;
    }
    return cut;
}

void hex_cut_free(hex_cut *cut)
{
    if (cut) {
        free(cut->flow_from);
        free(cut->flow_into);
        free(cut->parent);
        free(cut->stack);
        free(cut->seen);
        free(cut->neighbours);
        hex_wave_free(cut->wave);
        free(cut->level);
        free(cut->feeders);
        free(cut);
    }
}

static bool is_empty(const hex_cut *cut, uint32_t cell)
{
    return cut->stones[cell] == HEX_NO_PLAYER;
}

static inline void visit(hex_cut *cut, uint32_t end, uint32_t parent)
{
    if (cut->parent[end] == NONE) {
        cut->parent[end] = parent;
        cut->stack[cut->stacked++] = end;
        cut->seen[cut->seen_count++] = end;
    }
}

static inline void step_to(hex_cut *cut, uint32_t next, uint32_t end)
{
    if (cut->stones[next] == 0) {
        visit(cut, EXIT(next), end);
    } else if (is_empty(cut, next)) {
        visit(cut, ENTRANCE(next), end);
        if (cut->flow_into[next] == end / 2 && end != FACE && !is_empty(cut, end / 2)) {
            visit(cut, EXIT(next), end); /* Turns back the unit that came into this stone. */
        }
    }
}

static void expand(hex_cut *cut, uint32_t end)
{
    uint32_t cell = end / 2;
    uint32_t from = cut->flow_from[cell];
    if (end == ENTRANCE(cell)) {
        if (from != FACE) {
            visit(cut, EXIT(from == NONE ? cell : from), end);
        }
        return;
    }
    if (from != NONE) {
        visit(cut, ENTRANCE(cell), end);
    }
    if (cut->lists) {
        for (uint32_t at = cut->lists->starts[cell]; at < cut->lists->starts[cell + 1]; at++) {
            step_to(cut, cut->lists->targets[at], end);
        }
        return;
    }
    for (size_t i = hex_board_neighbours(cut->board, cell, cut->neighbours); i-- > 0;) {
        step_to(cut, (uint32_t)cut->neighbours[i], end);
    }
}

/* Depth first, which on a dense graph arrives without seeing most of it. Returns the last end of a
 * path with room for one more unit, or NONE. */
static uint32_t find_path(hex_cut *cut, uint32_t start)
{
    cut->stacked = cut->seen_count = 0;
    step_to(cut, start, FACE);
    while (cut->stacked > 0) {
        uint32_t end = cut->stack[--cut->stacked];
        if (end == EXIT(end / 2) && end / 2 % cut->rows == cut->rows - 1) {
            return end;
        }
        expand(cut, end);
    }
    return NONE;
}

/* False when the path is all stones, so that no cut can stop it. */
static bool add_unit(hex_cut *cut, uint32_t last)
{
    bool passes_empty = false;
    for (uint32_t end = last, after = FACE; end != FACE; after = end, end = cut->parent[end]) {
        uint32_t cell = end / 2;
        uint32_t parent = cut->parent[end];
        if (!is_empty(cut, cell)) {
            continue;
        }
        passes_empty = true;
        if (end == EXIT(cell)) {
            cut->flow_into[cell] = after == FACE             ? FACE
                                   : after == ENTRANCE(cell) ? NONE
                                                             : after / 2;
        } else {
            cut->flow_from[cell] = parent == FACE ? FACE : parent == EXIT(cell) ? NONE : parent / 2;
        }
    }
    while (cut->seen_count > 0) {
        cut->parent[cut->seen[--cut->seen_count]] = NONE;
    }
    return passes_empty;
}

/* Sends a unit down an empty column, which on an open board leaves little to search for. */
static bool add_straight_unit(hex_cut *cut, uint32_t start)
{
    uint32_t last = start + cut->rows - 1;
    for (uint32_t cell = start; cell <= last; cell++) {
        if (!is_empty(cut, cell)) {
            return false;
        }
    }
    for (uint32_t cell = start; cell <= last; cell++) {
        cut->flow_from[cell] = cell == start ? FACE : cell - 1;
        cut->flow_into[cell] = cell == last ? FACE : cell + 1;
    }
    return true;
}

/* Where a step from a neighbour arrives. A stone has only its exit. */
static uint32_t first_end(const hex_cut *cut, uint32_t cell)
{
    return is_empty(cut, cell) ? ENTRANCE(cell) : EXIT(cell);
}

static void label(hex_cut *cut, uint32_t end, uint32_t level)
{
    if (cut->level[end] == NONE) {
        cut->level[end] = level;
        cut->seen[cut->seen_count++] = end;
    }
}

static void label_cell(hex_cut *cut, uint32_t cell, uint32_t level)
{
    if (cut->stones[cell] == 0 || is_empty(cut, cell)) {
        label(cut, first_end(cut, cell), level);
    }
}

/* Labels what an end leads to against the flow, or within its cell. */
static void label_from(hex_cut *cut, uint32_t end, uint32_t level)
{
    uint32_t cell = end / 2;
    uint32_t from = cut->flow_from[cell];
    if (!is_empty(cut, cell)) {
        for (uint32_t at = cut->feeders[cell]; at != NONE; at = cut->feeders[at]) {
            label(cut, EXIT(at), level);
        }
    } else if (end == EXIT(cell) && from != NONE) {
        label(cut, ENTRANCE(cell), level);
    } else if (end == ENTRANCE(cell) && from != FACE) {
        label(cut, EXIT(from == NONE ? cell : from), level);
    }
}

/* A breadth-first search of all the room that is left. */
static void label_levels(hex_cut *cut)
{
    memset(cut->level, 0xff, 2 * sizeof(uint32_t) * cut->cells);
    memset(cut->feeders, 0xff, sizeof(uint32_t) * cut->cells);
    for (uint32_t cell = 0; cell < cut->cells; cell++) {
        uint32_t into = cut->flow_into[cell];
        if (into < FACE && !is_empty(cut, into)) {
            cut->feeders[cell] = cut->feeders[into];
            cut->feeders[into] = cell;
        }
    }
    hex_wave_restart(cut->wave);
    cut->seen_count = 0;
    for (uint32_t cell = 0; cell < cut->cells; cell += cut->rows) {
        label_cell(cut, cell, 0);
    }
    size_t next = 0;
    for (uint32_t level = 1; next < cut->seen_count; level++) {
        size_t exits = 0;
        for (size_t last = cut->seen_count; next < last; next++) {
            uint32_t end = cut->seen[next];
            label_from(cut, end, level);
            cut->stack[exits] = end / 2;
            exits += end == EXIT(end / 2);
        }
        const uint32_t *found = NULL;
        for (size_t i = hex_wave_advance(cut->wave, cut->stack, exits, &found); i-- > 0;) {
            label_cell(cut, found[i], level);
        }
    }
    cut->seen_count = 0;
}

/* An end of a lower level with room to this one, or NONE. Adds to `work` the steps that it tried.
 */
static uint32_t find_parent(hex_cut *cut, uint32_t end, uint64_t *work)
{
    uint32_t cell = end / 2;
    uint32_t into = cut->flow_into[cell];
    uint32_t level = cut->level[end];
    bool empty = is_empty(cut, cell);
    if (empty && end == EXIT(cell)) {
        if (into == FACE) {
            return NONE;
        }
        uint32_t parent = first_end(cut, into == NONE ? cell : into);
        return cut->level[parent] < level ? parent : NONE;
    }
    if (into != NONE && cut->level[EXIT(cell)] < level) {
        return EXIT(cell);
    }
    size_t count = hex_board_neighbours(cut->board, cell, cut->neighbours);
    *work += count;
    for (size_t i = 0; i < count; i++) {
        uint32_t next = (uint32_t)cut->neighbours[i];
        if (cut->level[EXIT(next)] < level) {
            return EXIT(next);
        }
        if (!empty && cut->flow_from[next] == cell && cut->level[ENTRANCE(next)] < level) {
            return ENTRANCE(next);
        }
    }
    return NONE;
}

/* Looks for a path back from `last` through falling levels, and takes the level from each dead end.
 * Gives up once more than `most_wasted` steps have been tried in vain. */
static bool trace_path(hex_cut *cut, uint32_t last, uint64_t *wasted, uint64_t most_wasted)
{
    size_t depth = 0;
    cut->stack[depth++] = last;
    while (depth > 0 && *wasted <= most_wasted) {
        uint32_t end = cut->stack[depth - 1];
        uint64_t work = 1;
        cut->parent[end] = cut->level[end] == 0 ? FACE : find_parent(cut, end, &work);
        if (cut->parent[end] == FACE) {
            return true;
        }
        if (cut->parent[end] == NONE) {
            cut->level[end] = NONE;
            *wasted += work;
            depth--;
        } else {
            cut->stack[depth++] = cut->parent[end];
        }
    }
    return false;
}

/* Dinic's method. A phase ends early when dead ends have cost as much as new levels would. Its
 * first path meets none, so the last phase is one whose levels do not reach the high face. */
static int add_units_in_phases(hex_cut *cut, int flow, int most)
{
    for (int before = -1; flow > before && flow < most;) {
        before = flow;
        label_levels(cut);
        uint64_t wasted = 0;
        for (uint32_t cell = cut->rows - 1; cell < cut->cells; cell += cut->rows) {
            while (flow < most && cut->level[EXIT(cell)] != NONE &&
                   trace_path(cut, EXIT(cell), &wasted, 32 * (uint64_t)cut->cells)) {
                if (!add_unit(cut, EXIT(cell))) {
                    return HEX_CUT_OFF;
                }
                flow++;
            }
        }
    }
    return flow;
}

int hex_cut_measure(hex_cut *cut, const int8_t *stones, int most)
{
    cut->stones = stones;
    memset(cut->flow_from, 0xff, cut->cells * sizeof(uint32_t));
    memset(cut->flow_into, 0xff, cut->cells * sizeof(uint32_t));
    memset(cut->parent, 0xff, 2 * sizeof(uint32_t) * cut->cells);
    int flow = 0;
    bool straight = hex_board_has_step(cut->board, 1, 0);
    for (uint32_t start = 0; straight && start < cut->cells && flow < most; start += cut->rows) {
        flow += add_straight_unit(cut, start);
    }
    if (cut->wave) {
        return add_units_in_phases(cut, flow, most);
    }
    for (uint32_t start = 0; start < cut->cells; start += cut->rows) {
        for (uint32_t last; flow < most && (last = find_path(cut, start)) != NONE; flow++) {
            if (!add_unit(cut, last)) {
                return HEX_CUT_OFF;
            }
        }
    }
    return flow;
}

bool hex_cut_holds(const hex_cut *cut, uint32_t cell)
{
    const uint32_t *marks = cut->wave ? cut->level : cut->parent;
    return marks[ENTRANCE(cell)] != NONE && marks[EXIT(cell)] == NONE;
}
