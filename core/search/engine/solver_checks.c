#include "core/search/engine/solver_checks.h"

#include <math.h>

#include <ndhex/solve.h>

#include "base/error.h"
#include "core/search/connections/tactics.h"

enum {
    SMALL_POSITION = 49, /* Empty cells. Here a proof is worth trying whatever the search thinks. */
    LARGE_POSITION = 256,
    SIMULATIONS_PER_VC_NODE = 12, /* These two give the solver about its share of the work. */
    SIMULATIONS_PER_NODE = 2
};

static const double share_for_wins = 0.15;
static const double share_for_losses = 0.1;
static const float promising = 0.7F;

static hex_status solve(const hex_solver_check *check, const hex_game *game, unsigned players,
                        double share, hex_solution *out, hex_error *err)
{
    hex_deadline *deadline = &check->budget->deadline;
    double nodes = share * (double)check->budget->simulations;
    hex_solve_options limits = {
        .struct_size = sizeof limits,
        .skip_line = true,
        .players = players,
        .threads = check->options->threads,
        .seconds = fmin(share * deadline->seconds, hex_deadline_left(deadline)),
        .nodes = (uint64_t)ceil(hex_tactics_apply(game) ? nodes / SIMULATIONS_PER_VC_NODE
                                                        : nodes / SIMULATIONS_PER_NODE),
        .table_bytes = ((uint64_t)check->options->mebibytes << 20) / 16,
        .progress = hex_deadline_progress,
        .context = deadline,
    };
    *out = HEX_INIT(hex_solution);
    return hex_solve(game, &limits, out, err);
}

hex_status hex_check_for_win(const hex_solver_check *check, hex_error *err)
{
    const hex_tree *tree = hex_search_tree(check->search);
    const hex_search_node *root = hex_tree_node(tree, tree->root);
    size_t empty = hex_game_empty_count(check->game);
    bool hopeful =
        root->outcome == root->mover || (root->outcome == HEX_OUTCOME_OPEN &&
                                         (empty <= SMALL_POSITION || root->value >= promising));
    if (root->proved || !hopeful || empty > LARGE_POSITION ||
        hex_deadline_stopped(&check->budget->deadline)) {
        return HEX_OK;
    }
    hex_solution solution;
    HEX_TRY(solve(check, check->game, 1U << root->mover, share_for_wins, &solution, err));
    if (solution.winner == root->mover && solution.line.count > 0) {
        hex_search_note_proof(check->search, (uint32_t)solution.line.moves[0].cell, root->mover);
    }
    hex_solution_free(&solution);
    return HEX_OK;
}

double hex_loss_check_share(const hex_game *game)
{
    if (hex_game_empty_count(game) > LARGE_POSITION ||
        hex_game_rules(game)->goal == HEX_GOAL_WALL) {
        return 0;
    }
    bool decisive = hex_game_players(game) == 2 && hex_board_never_drawn(hex_game_board(game), 2);
    return decisive ? 0 : share_for_losses;
}

hex_status hex_check_for_loss(const hex_solver_check *check, const hex_search_edge *move,
                              bool *refuted, hex_error *err)
{
    /* A player who can force a win also wins when everybody plays for themselves. */
    int mover = hex_game_to_move(check->game);
    unsigned rivals = hex_edge_loses(move, mover) ? 1U << move->outcome : 0;
    if (move->outcome == HEX_OUTCOME_OPEN) {
        rivals = ((1U << hex_game_players(check->game)) - 1) & ~(1U << mover);
    }
    *refuted = false;
    if (!rivals || move->proved || hex_deadline_stopped(&check->budget->deadline)) {
        return HEX_OK;
    }
    hex_game *after = NULL;
    HEX_TRY(hex_game_copy(check->game, &after, err));
    hex_solution solution = HEX_INIT(hex_solution);
    hex_status status = hex_game_play(after, move->cell, err);
    if (status == HEX_OK) {
        status = solve(check, after, rivals, share_for_losses, &solution, err);
    }
    if (status == HEX_OK && solution.winner != HEX_NO_PLAYER) {
        hex_search_note_proof(check->search, move->cell, solution.winner);
        *refuted = solution.winner != mover;
    }
    hex_solution_free(&solution);
    hex_game_free(after);
    return status;
}
