/* The minimum cut: the fewest empty cells that part the first player's faces. */
#ifndef CORE_RULES_CUT_H
#define CORE_RULES_CUT_H

#include <ndhex/game.h>

#include "geometry/adjacency.h"

/* A workspace for one thread. */
typedef struct hex_cut hex_cut;

/* Borrows both. With `lists`, which may be NULL, it is quicker on a small board. NULL when memory
 * runs out. */
hex_cut *hex_cut_create(const hex_board *board, const hex_adjacency *lists);

/* The same for a large board, where it finds many paths of the flow by one search. */
hex_cut *hex_cut_create_phased(const hex_board *board);
void hex_cut_free(hex_cut *cut);

/* The size of the cut, or `most` if it is that or more, or HEX_CUT_OFF when the first player has a
 * chain. Everybody else's stones block. */
int hex_cut_measure(hex_cut *cut, const int8_t *stones, int most);

/* After a size below `most`: whether the cell is in the minimum cut nearest to the low face. */
bool hex_cut_holds(const hex_cut *cut, uint32_t cell);

#endif
