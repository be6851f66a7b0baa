/* A maximum flow, in which an empty cell carries one unit from its entrance to its exit, and a
 * stone of the first player any number. Between two stones there is always room both ways, so the
 * flow is kept only at empty cells, and takes no memory for the edges. */
#include "core/rules/cut.h"

#include <stdlib.h>
#include <string.h>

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

void hex_cut_free(hex_cut *cut)
{
    if (cut) {
        free(cut->flow_from);
        free(cut->flow_into);
        free(cut->parent);
        free(cut->stack);
        free(cut->seen);
        free(cut->neighbours);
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
    return cut->parent[ENTRANCE(cell)] != NONE && cut->parent[EXIT(cell)] == NONE;
}
