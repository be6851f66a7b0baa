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

struct hex_waller {
    const hex_search_graph *graph;
    uint8_t *through; /* By cell. */
    uint8_t *inflow;  /* By entry of the neighbour lists: from that neighbour into the cell. */
    uint32_t *parent; /* By end. */
    uint32_t *stack;
    size_t stacked;
};

hex_waller *hex_waller_create(const hex_search_graph *graph)
{
    hex_waller *waller = malloc(sizeof *waller);
    if (!waller) {
        return NULL;
    }
    size_t cells = graph->cells;
    *waller = (hex_waller){
        .graph = graph,
        .through = malloc(cells),
        .inflow = malloc((size_t)graph->starts[cells] + 1),
        .parent = calloc(2 * cells, sizeof(uint32_t)),
        .stack = calloc(2 * cells, sizeof(uint32_t)),
    };
    if (!waller->through || !waller->inflow || !waller->parent || !waller->stack) {
        hex_waller_free(waller);
        return NULL;
    }
    return waller;
}

void hex_waller_free(hex_waller *waller)
{
    if (waller) {
        free(waller->through);
        free(waller->inflow);
        free(waller->parent);
        free(waller->stack);
        free(waller);
    }
}

static void visit(hex_waller *waller, uint32_t end, uint32_t parent)
{
    if (waller->parent[end] == UNSEEN) {
        waller->parent[end] = parent;
        waller->stack[waller->stacked++] = end;
    }
}

static void visit_from(hex_waller *waller, const int8_t *stones, uint32_t end)
{
    const hex_search_graph *graph = waller->graph;
    uint32_t cell = end / 2;
    bool used = waller->through[cell] > 0;
    if (end == EXIT(cell)) {
        if (used) {
            visit(waller, ENTRANCE(cell), end);
        }
        for (uint32_t at = graph->starts[cell]; at < graph->starts[cell + 1]; at++) {
            visit(waller, ENTRANCE(graph->targets[at]), end);
        }
        return;
    }
    for (uint32_t at = graph->starts[cell]; used && at < graph->starts[cell + 1]; at++) {
        if (waller->inflow[at] > 0) {
            visit(waller, EXIT(graph->targets[at]), end);
        }
    }
    if (stones[cell] == HEX_NO_PLAYER ? !used : stones[cell] != WALL_PLAYER) {
        visit(waller, EXIT(cell), end);
    }
}

/* The last end of a path with room for one more unit, or UNSEEN. */
static uint32_t find_path(hex_waller *waller, const int8_t *stones)
{
    const hex_search_graph *graph = waller->graph;
    memset(waller->parent, 0xff, 2 * sizeof(uint32_t) * graph->cells);
    waller->stacked = 0;
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        if (graph->faces[cell].low & 1) {
            visit(waller, ENTRANCE(cell), SOURCE);
        }
    }
    /* Depth first, which on a dense graph arrives without seeing most of it. */
    while (waller->stacked > 0) {
        uint32_t end = waller->stack[--waller->stacked];
        if (end == EXIT(end / 2) && graph->faces[end / 2].high & 1) {
            return end;
        }
        visit_from(waller, stones, end);
    }
    return UNSEEN;
}

static uint8_t *flow_between(const hex_waller *waller, uint32_t from, uint32_t into)
{
    uint32_t at = waller->graph->starts[into];
    while (waller->graph->targets[at] != from) {
        at++;
    }
    return &waller->inflow[at];
}

static void add_unit(const hex_waller *waller, uint32_t end)
{
    for (uint32_t parent = waller->parent[end]; parent != SOURCE; parent = waller->parent[end]) {
        uint32_t cell = end / 2;
        if (parent == ENTRANCE(cell)) {
            waller->through[cell]++;
        } else if (parent == EXIT(cell)) {
            waller->through[cell]--;
        } else if (end == ENTRANCE(cell)) {
            ++*flow_between(waller, parent / 2, cell);
        } else {
            --*flow_between(waller, cell, parent / 2);
        }
        end = parent;
    }
}

void hex_waller_measure(hex_waller *waller, const int8_t *stones, const hex_routes *crossing,
                        hex_routes *wall)
{
    const hex_search_graph *graph = waller->graph;
    memset(waller->through, 0, graph->cells);
    memset(waller->inflow, 0, graph->starts[graph->cells]);
    int flow = 0;
    for (uint32_t end; flow < HEX_FAR_WALL && (end = find_path(waller, stones)) != UNSEEN; flow++) {
        add_unit(waller, end);
    }
    *wall = (hex_routes){.distance = flow, .cells = wall->cells};
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        bool in_wall = flow < HEX_FAR_WALL && stones[cell] == HEX_NO_PLAYER &&
                       waller->parent[ENTRANCE(cell)] != UNSEEN &&
                       waller->parent[EXIT(cell)] == UNSEEN;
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
