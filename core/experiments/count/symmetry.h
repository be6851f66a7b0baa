/* Exchanging alike axes, and their players with them, keeps the number of players who cross. So
 * where the cells taken are symmetric too, a state may stand for all its images. */
#ifndef CORE_EXPERIMENTS_COUNT_SYMMETRY_H
#define CORE_EXPERIMENTS_COUNT_SYMMETRY_H

#include "core/experiments/count/product_level.h"

enum { HEX_MAX_SYMMETRIES = 23 }; /* Those of four axes. Any part of the group is sound. */

typedef struct {
    const hex_board *board;
    int players;
    size_t count;
    int images[HEX_MAX_SYMMETRIES][HEX_MAX_DIMENSIONS]; /* Of each axis. None is the identity. */
} hex_count_symmetries;

hex_count_symmetries hex_count_symmetries_of(const hex_board *board, int players,
                                             const uint64_t *weights);

/* Replaces each state after `taken` cells by its least image, where that is worth the work. Equal
 * states merge at the next cell. A stop shows in the budget. */
void hex_count_fold(const hex_count_symmetries *symmetries, const hex_count_order *order,
                    const hex_decision_diagram *diagrams, size_t taken, hex_product_level *level,
                    hex_count_budget *budget);

#endif
