#include "core/search/engine/evaluation/wall.h"

#include <stdlib.h>
#include <string.h>

/* The flow enters a cell at one end and leaves at the other. An empty cell carries one unit, and a
 * stone of the first player any number. */
#define ENTRANCE(cell) (2 * (cell))
#define EXIT(cell) (2 * (cell) + 1)
#define UNSEEN UINT32_MAX
#define SOURCE (UINT32_MAX - 1)

enum { WALL_PLAYER = 1 };

struct hex_wall_cut {
    const hex_search_graph *graph;
    uint8_t *through; /* By cell. */
    uint8_t *inflow;  /* By entry of the neighbour lists: from that neighbour into the cell. */
    uint32_t *parent; /* By end. */
    uint32_t *stack;
    size_t stacked;
};

hex_wall_cut *hex_wall_cut_create(const hex_search_graph *graph)
{
    hex_wall_cut *cut = malloc(sizeof *cut);
    if (!cut) {
        return NULL;
    }
    size_t cells = graph->cells;
    *cut = (hex_wall_cut){
        .graph = graph,
        .through = malloc(cells),
        .inflow = malloc((size_t)graph->starts[cells] + 1),
        .parent = calloc(2 * cells, sizeof(uint32_t)),
        .stack = calloc(2 * cells, sizeof(uint32_t)),
    };
    if (!cut->through || !cut->inflow || !cut->parent || !cut->stack) {
        hex_wall_cut_free(cut);
        return NULL;
    }
    return cut;
}

void hex_wall_cut_free(hex_wall_cut *cut)
{
    if (cut) {
        free(cut->through);
        free(cut->inflow);
        free(cut->parent);
        free(cut->stack);
        free(cut);
    }
}

static void visit(hex_wall_cut *cut, uint32_t end, uint32_t parent)
{
    if (cut->parent[end] == UNSEEN) {
        cut->parent[end] = parent;
        cut->stack[cut->stacked++] = end;
    }
}

static void visit_from(hex_wall_cut *cut, const int8_t *stones, uint32_t end)
{
    const hex_search_graph *graph = cut->graph;
    uint32_t cell = end / 2;
    bool used = cut->through[cell] > 0;
    if (end == EXIT(cell)) {
        if (used) {
            visit(cut, ENTRANCE(cell), end);
        }
        for (uint32_t at = graph->starts[cell]; at < graph->starts[cell + 1]; at++) {
            visit(cut, ENTRANCE(graph->targets[at]), end);
        }
        return;
    }
    for (uint32_t at = graph->starts[cell]; used && at < graph->starts[cell + 1]; at++) {
        if (cut->inflow[at] > 0) {
            visit(cut, EXIT(graph->targets[at]), end);
        }
    }
    if (stones[cell] == HEX_NO_PLAYER ? !used : stones[cell] != WALL_PLAYER) {
        visit(cut, EXIT(cell), end);
    }
}

/* The last end of a path with room for one more unit, or UNSEEN. */
static uint32_t find_path(hex_wall_cut *cut, const int8_t *stones)
{
    const hex_search_graph *graph = cut->graph;
    memset(cut->parent, 0xff, 2 * sizeof(uint32_t) * graph->cells);
    cut->stacked = 0;
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        if (graph->faces[cell].low & 1) {
            visit(cut, ENTRANCE(cell), SOURCE);
        }
    }
    /* Depth first, which on a dense graph arrives without seeing most of it. */
    while (cut->stacked > 0) {
        uint32_t end = cut->stack[--cut->stacked];
        if (end == EXIT(end / 2) && graph->faces[end / 2].high & 1) {
            return end;
        }
        visit_from(cut, stones, end);
    }
    return UNSEEN;
}

static uint8_t *flow_between(const hex_wall_cut *cut, uint32_t from, uint32_t into)
{
    uint32_t at = cut->graph->starts[into];
    while (cut->graph->targets[at] != from) {
        at++;
    }
    return &cut->inflow[at];
}

static void add_unit(const hex_wall_cut *cut, uint32_t end)
{
    for (uint32_t parent = cut->parent[end]; parent != SOURCE; parent = cut->parent[end]) {
        uint32_t cell = end / 2;
        if (parent == ENTRANCE(cell)) {
            cut->through[cell]++;
        } else if (parent == EXIT(cell)) {
            cut->through[cell]--;
        } else if (end == ENTRANCE(cell)) {
            ++*flow_between(cut, parent / 2, cell);
        } else {
            --*flow_between(cut, cell, parent / 2);
        }
        end = parent;
    }
}

void hex_wall_cut_measure(hex_wall_cut *cut, const int8_t *stones,
                          const hex_route_features *crossing, hex_route_features *wall)
{
    const hex_search_graph *graph = cut->graph;
    memset(cut->through, 0, graph->cells);
    memset(cut->inflow, 0, graph->starts[graph->cells]);
    int flow = 0;
    for (uint32_t end; flow < HEX_FAR_WALL && (end = find_path(cut, stones)) != UNSEEN; flow++) {
        add_unit(cut, end);
    }
    *wall = (hex_route_features){.distance = flow, .cells = wall->cells};
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        bool in_wall = flow < HEX_FAR_WALL && stones[cell] == HEX_NO_PLAYER &&
                       cut->parent[ENTRANCE(cell)] != UNSEEN && cut->parent[EXIT(cell)] == UNSEEN;
        uint8_t detour = crossing->cells[cell].detour;
        wall->cells[cell] =
            (hex_route_cell){.detour = detour < HEX_MOST_DETOUR ? detour + 1 : HEX_MOST_DETOUR};
        if (in_wall) {
            wall->cells[cell] = (hex_route_cell){.share = 1 / (float)flow};
            wall->shortest_count++;
            wall->shortest = cell;
            wall->top_share = wall->narrowness = 1 / (float)flow;
        }
    }
}
