/* Perfect play under the pie rule. */
#ifndef CORE_SEARCH_SOLVER_PIE_H
#define CORE_SEARCH_SOLVER_PIE_H

#include "core/search/solver/root.h"

/* As hex_solve_root, but takes account of a swap that is still to come. */
hex_status hex_solve_with_pie(const hex_game *game, const hex_solve_options *options,
                              hex_solver_limits *budget, hex_solution *solution, hex_error *err);

#endif
