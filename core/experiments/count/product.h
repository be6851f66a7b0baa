/* Counts paths through the players' diagrams. Numbers are GMP's limbs, lowest first. */
#ifndef CORE_EXPERIMENTS_COUNT_PRODUCT_H
#define CORE_EXPERIMENTS_COUNT_PRODUCT_H

#include "core/experiments/count/symmetry.h"

typedef struct {
    const hex_count_order *order;
    const hex_decision_diagram *diagrams;
    int players;
    const uint64_t *weights;
    int threads;
    double done; /* The share of the work that came before. */
    hex_count_budget *budget;
    const hex_count_symmetries *symmetries;
} hex_product;

/* The limbs that hold a count of the fills of so many cells. */
size_t hex_product_limbs(const hex_product *product, size_t cells);

/* Adds to number w of `by_winners` the fills that w players cross. A stop shows
 * in the budget. */
hex_status hex_product_count(const hex_product *product, mp_limb_t *by_winners, hex_error *err);

#endif
