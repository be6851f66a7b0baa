/* What the solver adds to a search: it finishes a game that looks won, and refutes a move that
 * hands another player a forced win. Proofs are noted in the tree. The swap rule must be out of the
 * way. */
#ifndef CORE_SEARCH_ENGINE_SOLVER_CHECKS_H
#define CORE_SEARCH_ENGINE_SOLVER_CHECKS_H

#include "core/search/engine/search.h"

typedef struct {
    hex_search *search;
    const hex_game *game;
    hex_move_budget *budget;
    const hex_engine_options *options;
} hex_solver_check;

/* Spends a small part of the budget, if the position is promising. */
hex_status hex_check_for_win(const hex_solver_check *check, hex_error *err);

/* The part of the time that hex_check_for_loss needs. It is 0 on a large board, and where one of
 * two players must win, since there a move that does not win loses. */
double hex_loss_check_share(const hex_game *game);

/* Sets *refuted when the move is newly proved to lose. */
hex_status hex_check_for_loss(const hex_solver_check *check, const hex_search_edge *move,
                              bool *refuted, hex_error *err);

#endif
