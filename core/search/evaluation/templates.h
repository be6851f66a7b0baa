/* Finds the connections that playouts defend: bridges, and ziggurats on the third line. */
#ifndef CORE_SEARCH_EVALUATION_TEMPLATES_H
#define CORE_SEARCH_EVALUATION_TEMPLATES_H

#include "core/search/evaluation/playouts.h"

/* Sets games->coins from the grid and the list of empty sites. Pairs that overlap all hold, unless
 * they form a ring of odd length. */
void hex_playouts_pair_cells(hex_playouts *games);

#endif
