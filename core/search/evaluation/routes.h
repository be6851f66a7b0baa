/* How far each player has to go, and by which cells. */
#ifndef CORE_SEARCH_EVALUATION_ROUTES_H
#define CORE_SEARCH_EVALUATION_ROUTES_H

#include <ndhex/game.h>

#include "geometry/adjacency.h"

enum { HEX_MOST_DETOUR = 3 };

/* What a cell is to one player. A stone has the most detour. */
typedef struct {
    float share;    /* Of the routes with this detour, the part that uses the cell. */
    uint8_t detour; /* Stones beyond the distance that a route through it takes, up to the most. */
    /* Stones that would join it to the low and to the high face, itself included; 255 for that many
     * or more, or if none would. */
    uint8_t gaps[2];
} hex_route_cell;

/* On a thinned graph a distance of 0 or 1 is exact, and a longer one may be too long. */
typedef struct {
    int distance;       /* Stones still needed, or HEX_CUT_OFF. */
    int shortest_count; /* Cells with no detour. */
    uint32_t shortest;  /* One of them. */
    float top_share;    /* The largest share among those. */
    float narrowness;   /* The sum of their squared shares: 1 for each cell that all routes use. */
    int detour_count;   /* Cells with a detour of 1. */
    hex_route_cell *cells;
} hex_route_features;

/* A workspace for one thread. */
typedef struct hex_router hex_router;

/* Borrows the graph. NULL when memory runs out. */
hex_router *hex_router_create(const hex_adjacency *graph);
void hex_router_free(hex_router *router);

/* Fills in `routes`, whose `cells` the caller supplies. */
void hex_router_measure(hex_router *router, const int8_t *stones, int player,
                        hex_route_features *routes);

#endif
