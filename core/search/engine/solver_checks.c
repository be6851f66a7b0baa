#include "core/search/engine/solver_checks.h"

#include <math.h>

#include <ndhex/solve.h>

#include "base/error.h"

enum {
    SMALL_POSITION = 49, /* Empty cells. Here a proof is worth trying whatever the search thinks. */
    LARGE_POSITION = 256,
    SIMULATIONS_PER_NODE = 12
};

static const double part_of_budget = 0.15;
static const float promising = 0.7F;

hex_status hex_search_try_to_finish(hex_search *search, const hex_game *game,
                                    hex_move_budget *budget, const hex_engine_options *options,
                                    hex_error *err)
{
    const hex_tree *tree = hex_search_tree(search);
    const hex_search_node *root = hex_tree_node(tree, tree->root);
    size_t empty = hex_game_empty_count(game);
    double part = fmin(part_of_budget, 1 - hex_budget_used(budget, hex_search_simulations(search)));
    if (root->outcome != HEX_OUTCOME_OPEN || empty > LARGE_POSITION || part <= 0 ||
        (empty > SMALL_POSITION && root->value < promising)) {
        return HEX_OK;
    }
    hex_solve_options limits = {
        .struct_size = sizeof limits,
        .skip_line = true,
        .players = 1U << root->mover,
        .threads = options->threads,
        .seconds = part * budget->deadline.seconds,
        .nodes = (uint64_t)ceil(part * (double)budget->simulations / SIMULATIONS_PER_NODE),
        .table_bytes = ((uint64_t)options->mebibytes << 20) / 16,
        .progress = hex_deadline_progress,
        .context = &budget->deadline,
    };
    hex_solution solution = HEX_INIT(hex_solution);
    HEX_TRY(hex_solve(game, &limits, &solution, err));
    if (solution.winner == root->mover && solution.line.count > 0) {
        hex_search_note_win(search, (uint32_t)solution.line.moves[0].cell);
    }
    hex_solution_free(&solution);
    return HEX_OK;
}
