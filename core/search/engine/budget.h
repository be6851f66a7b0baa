/* When a search must stop. */
#ifndef CORE_SEARCH_ENGINE_BUDGET_H
#define CORE_SEARCH_ENGINE_BUDGET_H

#include <ndhex/engine.h>

#include "base/deadline.h"

typedef struct {
    hex_deadline deadline;
    uint64_t simulations; /* 0 for no limit. */
    double reserve;       /* The last part of the time, which the tree leaves to the solver. */
} hex_move_budget;

/* Starts the clock for one move. */
void hex_budget_start(hex_move_budget *budget, const hex_engine_limits *limits,
                      const hex_game *game);

/* The part that is used, which is 1 or more once the search must stop. It polls the deadline, and
 * is safe from any thread. */
double hex_budget_used(hex_move_budget *budget, uint64_t simulations);

#endif
