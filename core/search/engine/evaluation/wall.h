/* The distance to go of the player who builds a wall: the fewest empty cells that cut the first
 * player's faces apart, found as a maximum flow. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_WALL_H
#define CORE_SEARCH_ENGINE_EVALUATION_WALL_H

#include "core/search/engine/evaluation/routes.h"

/* A wall that needs this many stones or more is given this distance, and no cells. */
enum { HEX_FAR_WALL = 16 };

/* A workspace for one thread. */
typedef struct hex_wall_cut hex_wall_cut;

/* Borrows the graph. NULL when memory runs out. */
hex_wall_cut *hex_wall_cut_create(const hex_search_graph *graph);
void hex_wall_cut_free(hex_wall_cut *cut);

/* `crossing` is the first player's routes. The cells of one smallest wall get no detour. */
void hex_wall_cut_measure(hex_wall_cut *cut, const int8_t *stones,
                          const hex_route_features *crossing, hex_route_features *wall);

#endif
