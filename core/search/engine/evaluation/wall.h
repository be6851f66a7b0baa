/* The distance to go of the player who builds a wall: the fewest empty cells that cut the first
 * player's faces apart, found as a maximum flow. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_WALL_H
#define CORE_SEARCH_ENGINE_EVALUATION_WALL_H

#include "core/search/engine/evaluation/routes.h"

/* A wall that needs this many stones or more is given this distance, and no cells. */
enum { HEX_FAR_WALL = 16 };

/* A workspace for one thread. */
typedef struct hex_waller hex_waller;

/* Borrows the graph. NULL when memory runs out. */
hex_waller *hex_waller_create(const hex_search_graph *graph);
void hex_waller_free(hex_waller *waller);

/* `crossing` is the first player's routes. The cells of one smallest wall get no detour. */
void hex_waller_measure(hex_waller *waller, const int8_t *stones, const hex_routes *crossing,
                        hex_routes *wall);

#endif
