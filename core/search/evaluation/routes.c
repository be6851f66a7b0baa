#include "core/search/evaluation/routes.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCKED = -1, UNREACHED = 1 << 29, TOUCHED = UNREACHED - 1 };

/* A cell as seen from one face. */
typedef struct {
    int32_t stones; /* Empty cells on a shortest route to it, itself included. */
    float ways;     /* How many such routes there are, to a scale that its layer shares. */
} face_distance;

struct hex_router {
    const hex_adjacency *graph;
    face_distance *from[2];
    uint32_t *queue;      /* Empty cells, layer by layer. */
    uint32_t *touched;    /* Stones next to the current layer. */
    uint32_t *group;      /* The stones of one group. */
    hex_cell *neighbours; /* Of one cell, with none left out. */
    float (*totals)[2];   /* For each layer, the routes with no detour and with a detour of 1. */
};

/* One breadth-first search. */
typedef struct {
    const hex_router *router;
    const int8_t *stones;
    face_distance *cells;
    int32_t layer;
    size_t queued, touched;
} route_search;

hex_router *hex_router_create(const hex_adjacency *graph)
{
    hex_router *router = malloc(sizeof *router);
    if (!router) {
        return NULL;
    }
    size_t cells = graph->cells;
    *router = (hex_router){
        .graph = graph,
        .from = {calloc(cells, sizeof(face_distance)), calloc(cells, sizeof(face_distance))},
        .queue = calloc(cells, sizeof(uint32_t)),
        .touched = calloc(cells, sizeof(uint32_t)),
        .group = calloc(cells, sizeof(uint32_t)),
        .neighbours = calloc(hex_board_step_count(graph->board) + 1, sizeof(hex_cell)),
        .totals = calloc(cells + 2, sizeof *router->totals),
    };
    if (!router->from[0] || !router->from[1] || !router->queue || !router->touched ||
        !router->group || !router->neighbours || !router->totals) {
        hex_router_free(router);
        return NULL;
    }
    return router;
}

void hex_router_free(hex_router *router)
{
    if (router) {
        free(router->from[0]);
        free(router->from[1]);
        free(router->queue);
        free(router->touched);
        free(router->group);
        free(router->neighbours);
        free(router->totals);
        free(router);
    }
}

/* Routes arrive at a cell from the current layer. */
static inline void arrive(route_search *search, uint32_t cell, float ways)
{
    face_distance *at = &search->cells[cell];
    if (at->stones == UNREACHED) {
        if (search->stones[cell] == HEX_NO_PLAYER) {
            at->stones = search->layer + 1;
            search->router->queue[search->queued++] = cell;
        } else {
            at->stones = TOUCHED;
            search->router->touched[search->touched++] = cell;
        }
    }
    at->ways += ways * (float)(at->stones > search->layer);
}

/* The stones that are joined to a face use every step, so that a win in one is never missed. */
static size_t neighbours_of_stone(const route_search *search, uint32_t cell)
{
    const hex_adjacency *graph = search->router->graph;
    hex_cell *neighbours = search->router->neighbours;
    if (graph->thinned && search->layer == 0) {
        return hex_board_neighbours(graph->board, cell, neighbours);
    }
    size_t count = 0;
    for (uint32_t at = graph->starts[cell]; at < graph->starts[cell + 1]; at++) {
        neighbours[count++] = graph->targets[at];
    }
    return count;
}

/* A group costs nothing to cross: all routes that touch it go on from all of its stones. */
static void cross_group(route_search *search, uint32_t first)
{
    uint32_t *group = search->router->group;
    const hex_cell *neighbours = search->router->neighbours;
    size_t size = 0;
    float ways = 0;
    group[size++] = first;
    search->cells[first].stones = search->layer;
    for (size_t member = 0; member < size; member++) {
        float arriving = search->cells[group[member]].ways;
        ways = arriving > ways ? arriving : ways;
        for (size_t left = neighbours_of_stone(search, group[member]); left-- > 0;) {
            face_distance *next = &search->cells[neighbours[left]];
            if (next->stones >= TOUCHED && search->stones[neighbours[left]] != HEX_NO_PLAYER) {
                next->stones = search->layer;
                group[size++] = (uint32_t)neighbours[left];
            }
        }
    }
    for (size_t member = 0; member < size; member++) {
        for (size_t left = neighbours_of_stone(search, group[member]); left-- > 0;) {
            arrive(search, (uint32_t)neighbours[left], ways);
        }
    }
}

static void expand_layer(route_search *search, size_t begin, size_t end)
{
    const hex_adjacency *graph = search->router->graph;
    const uint32_t *queue = search->router->queue;
    float total = 0;
    for (size_t index = begin; index < end; index++) {
        total += search->cells[queue[index]].ways;
    }
    for (size_t index = begin; index < end; index++) {
        uint32_t cell = queue[index];
        /* The floor keeps the product of two counts above zero. */
        float ways = search->cells[cell].ways = search->cells[cell].ways / total + 1e-12F;
        for (uint32_t at = graph->starts[cell]; at < graph->starts[cell + 1]; at++) {
            arrive(search, graph->targets[at], ways);
        }
    }
}

static void search_from_face(const hex_router *router, const int8_t *stones, int player, int high)
{
    const hex_adjacency *graph = router->graph;
    route_search search = {.router = router, .stones = stones, .cells = router->from[high]};
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        bool usable = stones[cell] == HEX_NO_PLAYER || stones[cell] == player;
        search.cells[cell] = (face_distance){usable ? UNREACHED : BLOCKED, 0};
        if ((high ? graph->faces[cell].high : graph->faces[cell].low) >> player & 1) {
            arrive(&search, cell, 1);
        }
    }
    for (size_t begin = 0;;) {
        while (search.touched > 0) {
            uint32_t stone = router->touched[--search.touched];
            if (search.cells[stone].stones == TOUCHED) {
                cross_group(&search, stone);
            }
        }
        size_t end = search.queued;
        if (begin == end) {
            return;
        }
        search.layer++;
        expand_layer(&search, begin, end);
        begin = end;
    }
}

/* The stones that a route through the cell needs; UNREACHED or more if there is none. */
static int32_t length_through(const hex_router *router, const int8_t *stones, uint32_t cell)
{
    int32_t low = router->from[0][cell].stones;
    int32_t high = router->from[1][cell].stones;
    return low == BLOCKED ? UNREACHED : low + high - (stones[cell] == HEX_NO_PLAYER);
}

static void weigh_cells(const hex_router *router, const int8_t *stones, hex_route_features *routes)
{
    const face_distance *low = router->from[0];
    const face_distance *high = router->from[1];
    memset(router->totals, 0, ((size_t)routes->distance + 2) * sizeof *router->totals);
    for (uint32_t cell = 0; cell < router->graph->cells; cell++) {
        int32_t detour = length_through(router, stones, cell) - routes->distance;
        if (stones[cell] == HEX_NO_PLAYER && detour < HEX_MOST_DETOUR) {
            float ways = detour <= 1 ? low[cell].ways * high[cell].ways : 0;
            routes->cells[cell].share = ways;
            routes->cells[cell].detour = (uint8_t)detour;
            if (detour <= 1) {
                router->totals[low[cell].stones][detour] += ways;
            }
        }
    }
    for (uint32_t cell = 0; cell < router->graph->cells; cell++) {
        hex_route_cell *at = &routes->cells[cell];
        if (at->detour <= 1) {
            at->share /= router->totals[low[cell].stones][at->detour];
            routes->detour_count += at->detour;
        }
        if (at->detour == 0) {
            routes->shortest_count++;
            routes->shortest = cell;
            routes->top_share = at->share > routes->top_share ? at->share : routes->top_share;
            routes->narrowness += at->share * at->share;
        }
    }
}

static uint8_t gap_of(face_distance cell)
{
    return (uint32_t)cell.stones < UINT8_MAX ? (uint8_t)cell.stones : UINT8_MAX;
}

void hex_router_measure(hex_router *router, const int8_t *stones, int player,
                        hex_route_features *routes)
{
    search_from_face(router, stones, player, 0);
    search_from_face(router, stones, player, 1);
    int32_t distance = UNREACHED;
    for (uint32_t cell = 0; cell < router->graph->cells; cell++) {
        int32_t length = length_through(router, stones, cell);
        distance = length < distance ? length : distance;
        routes->cells[cell] = (hex_route_cell){
            .detour = HEX_MOST_DETOUR,
            .gaps = {gap_of(router->from[0][cell]), gap_of(router->from[1][cell])}};
    }
    bool reached = distance <= (int32_t)router->graph->cells;
    *routes =
        (hex_route_features){.distance = reached ? distance : HEX_CUT_OFF, .cells = routes->cells};
    if (routes->distance > 0) {
        weigh_cells(router, stones, routes);
    }
}
