/* The position at the root of a search, with the pie rule left aside. */
#ifndef CORE_SEARCH_SOLVER_ROOT_H
#define CORE_SEARCH_SOLVER_ROOT_H

#include <ndhex/solve.h>

#include "core/search/solver/limits.h"

/* Room that each list of a solution has beyond one move for each empty cell: the two swaps. */
enum { HEX_SPARE_MOVES = 2 };

/* A solution with nothing settled and room in its lists. Release it even after a failure. */
hex_status hex_solution_init(hex_solution *solution, const hex_game *game, hex_error *err);

/* Settles it: this player wins, or nobody does. */
void hex_solution_decide(hex_solution *solution, const hex_game *game, int winner);

static inline void hex_moves_add(hex_moves *list, hex_action move)
{
    list->moves[list->count++] = move;
}

/* Fills in a new solution. Of the options it reads `all`, `skip_line`, `skip_best` and `players`.
 */
hex_status hex_solve_root(const hex_game *game, const hex_solve_options *options,
                          hex_solver_limits *limits, hex_solution *solution, hex_error *err);

#endif
