/* Lets the solver finish a game that the search believes is won. */
#ifndef CORE_SEARCH_ENGINE_SOLVER_CHECKS_H
#define CORE_SEARCH_ENGINE_SOLVER_CHECKS_H

#include "core/search/engine/search.h"

/* Spends a small part of the budget, if the position is promising, and notes a win in the tree.
 * The swap rule must be out of the way. */
hex_status hex_search_try_to_finish(hex_search *search, const hex_game *game,
                                    hex_move_budget *budget, const hex_engine_options *options,
                                    hex_error *err);

#endif
