/* From GMP's limbs to the numbers of a result. Only GMP's functions on limbs are used, since the
 * others abort when memory runs out. */
#ifndef CORE_EXPERIMENTS_COUNT_NUMBERS_H
#define CORE_EXPERIMENTS_COUNT_NUMBERS_H

#include <gmp.h>

#include "core/experiments/count/diagram.h"

/* Fills in the fills and the winner counts, from a number of `limbs` limbs for each count of
 * winners, and each player's crossings from that player's diagram alone. Each function is false
 * when the budget stops it. */
bool hex_count_report(const hex_decision_diagram *diagrams, mp_limb_t *by_winners, size_t limbs,
                      hex_count_budget *budget, hex_count_result *result);

/* Counts the diagram's crossing sets by their sizes. */
bool hex_count_by_stones(const hex_decision_diagram *diagram, hex_count_budget *budget,
                         hex_count_number **out);

#endif
