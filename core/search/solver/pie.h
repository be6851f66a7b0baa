/* Perfect play under the pie rule. */
#ifndef CORE_SEARCH_SOLVER_PIE_H
#define CORE_SEARCH_SOLVER_PIE_H

#include "core/search/solver/root.h"

/* True before a first stone that may be swapped, on a board that cannot be drawn. The winner is
 * then known without a search. */
bool hex_pie_decides(const hex_game *game);

/* As hex_solve_root, but takes account of a swap that is still to come. */
hex_status hex_solve_with_pie(const hex_game *game, const hex_solve_options *options,
                              hex_solver_limits *limits, hex_solution *solution, hex_error *err);

#endif
