/* Shortest routes across a reduced graph on which stones come and go. Valid under any rules. */
#ifndef CORE_SEARCH_CONNECTIONS_ROUTES_H
#define CORE_SEARCH_CONNECTIONS_ROUTES_H

#include "core/search/connections/reduced_graph.h"

enum { HEX_NO_ROUTE = UINT16_MAX };

typedef struct {
    const hex_reduced_graph *reduced;
    uint64_t *empty;
    uint64_t *stones[HEX_MAX_PLAYERS];
    /* What hex_routes_measure found: for each empty vertex, the stones that it takes to get there
     * from each face, that on the vertex included; or HEX_NO_ROUTE. */
    uint16_t *steps[2];
    uint64_t *scratch;
} hex_route_finder;

/* False when memory runs out. Either way, release it with hex_routes_free. */
bool hex_routes_init(hex_route_finder *routes, const hex_reduced_graph *reduced);
void hex_routes_free(hex_route_finder *routes);

/* The fewest further stones that join the faces of a player who has a graph, or HEX_NO_ROUTE. */
unsigned hex_routes_distance(hex_route_finder *routes, int player);

/* The same, and fills in `steps` as far as `slack` stones beyond that distance. */
unsigned hex_routes_measure(hex_route_finder *routes, int player, unsigned slack);

/* The stones on the shortest route through a vertex; very many if it was not reached. */
static inline unsigned hex_routes_through(const hex_route_finder *routes, size_t vertex)
{
    return (unsigned)routes->steps[0][vertex] + routes->steps[1][vertex] - 1;
}

/* Writes the vertices that a face touches, directly or through the player's stones. */
void hex_routes_touched(hex_route_finder *routes, int player, size_t face, uint64_t *out);

/* Writes the empty vertices that no player's chain can need. */
void hex_routes_dead(hex_route_finder *routes, uint64_t *dead);

#endif
