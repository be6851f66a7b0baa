/* Whoever may swap sides cannot lose: if the position is won for the other colour, take that. */
#include "core/search/solver/pie.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/reduced_graph.h"

static hex_action swap_of(const hex_game *game, hex_action_kind kind)
{
    return (hex_action){kind, hex_game_to_move(game), HEX_NO_CELL};
}

static bool may_swap(const hex_game *game, hex_action_kind kind)
{
    return hex_game_check(game, swap_of(game, kind), NULL) == HEX_OK;
}

static bool never_drawn(const hex_game *game)
{
    return hex_rules_exclusive(game) || hex_board_never_drawn(hex_game_board(game), 2);
}

static void prepend(hex_moves *line, hex_action move)
{
    memmove(line->moves + 1, line->moves, line->count++ * sizeof move);
    line->moves[0] = move;
}

/* Makes `line` a move followed by the line of a solution for the position after it. */
static void continue_line(hex_moves *line, hex_action move, const hex_moves *rest, bool skip_rest)
{
    line->count = skip_rest ? 0 : rest->count;
    memcpy(line->moves, rest->moves, line->count * sizeof move);
    prepend(line, move);
}

typedef hex_status solver(const hex_game *, const hex_solve_options *, hex_solver_limits *,
                          hex_solution *, hex_error *);

/* Solves the position after a move. Release `after` even on failure. */
static hex_status solve_after(solver *solve, const hex_game *game, hex_action move,
                              hex_solver_limits *budget, hex_solution *after, hex_error *err)
{
    hex_solve_options options = {.players = ~0U};
    hex_game *next;
    HEX_TRY(hex_solution_init(after, game, err));
    HEX_TRY(hex_game_copy(game, &next, err));
    hex_status status = hex_game_apply(next, move, err);
    status = status == HEX_OK ? solve(next, &options, budget, after, err) : status;
    hex_game_free(next);
    return status;
}

/* The mirror image of a position need not be worth the same: the turns may be uneven, or the board
 * or the goal may not be symmetric. So it is solved in its own right. */
static hex_status try_swap_pieces(const hex_game *game, const hex_solve_options *options,
                                  hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    hex_action swap = swap_of(game, HEX_MOVE_SWAP_PIECES);
    hex_solution after;
    hex_status status = solve_after(hex_solve_root, game, swap, budget, &after, err);
    if (status == HEX_OK && after.winner == swap.player && solution->winner != swap.player) {
        hex_solution_decide(solution, game, swap.player);
        continue_line(&solution->line, swap, &after.line, options->skip_line);
    }
    solution->settled &= after.settled || solution->winner == swap.player;
    if (options->all && (after.winner == swap.player || !after.settled)) {
        hex_moves_add(after.settled ? &solution->winning : &solution->unsettled, swap);
    }
    hex_solution_free(&after);
    return status;
}

static hex_status solve_reply(const hex_game *game, const hex_solve_options *options,
                              hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    hex_action swap = swap_of(game, HEX_MOVE_SWAP_SIDES);
    HEX_TRY(hex_solve_root(game, options, budget, solution, err));
    bool swap_wins = solution->winner == 1 - swap.player;
    if (swap_wins) {
        hex_solution_decide(solution, game, swap.player);
        solution->line.count = options->skip_line ? 0 : solution->line.count;
        prepend(&solution->line, swap);
    }
    if (options->all && (swap_wins || !solution->settled)) {
        hex_moves_add(swap_wins ? &solution->winning : &solution->unsettled, swap);
    }
    if (may_swap(game, HEX_MOVE_SWAP_PIECES) && (options->all || solution->winner != swap.player)) {
        HEX_TRY(try_swap_pieces(game, options, budget, solution, err));
    }
    if (never_drawn(game)) {
        hex_solution_decide(solution, game, swap.player);
    } else if (!solution->settled) {
        solution->verdicts[swap.player] = HEX_VERDICT_UNKNOWN;
        solution->verdicts[1 - swap.player] = HEX_VERDICT_CANNOT_WIN;
        solution->line.count = 0;
    }
    return HEX_OK;
}

/* The empty cell nearest the middle of the board. */
static hex_cell central_cell(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    hex_cell best = HEX_NO_CELL;
    int64_t least = INT64_MAX;
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        int at[HEX_MAX_DIMENSIONS];
        int64_t distance = 0;
        hex_board_coordinates(board, cell, at);
        for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
            distance += abs(2 * at[axis] + 1 - hex_board_extent(board, axis));
        }
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER && distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

/* Every first move loses. The line shows whether to swap after one of them, if that is quick. */
static hex_status concede_opening(const hex_game *game, const hex_solve_options *options,
                                  hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    hex_action move = {HEX_MOVE_PLACE, hex_game_to_move(game), central_cell(game)};
    uint64_t nodes = options->skip_line ? 1 : hex_quick_nodes(hex_game_empty_count(game));
    uint64_t most = hex_solver_limits_narrow(budget, nodes);
    hex_solution after;
    hex_status status = solve_after(hex_solve_with_pie, game, move, budget, &after, err);
    if (status == HEX_OK) {
        hex_solution_decide(solution, game, 1 - move.player);
        continue_line(&solution->line, move, &after.line, options->skip_line);
    }
    budget->most_nodes = most;
    hex_solution_free(&after);
    return status;
}

/* What the first stone leads to, without a search where none is needed. */
static hex_status try_opening(hex_game *game, hex_action move, hex_solver_limits *budget,
                              bool *settled, int *winner, hex_error *err)
{
    HEX_TRY(hex_game_apply(game, move, err));
    bool over = hex_game_is_over(game);
    *winner = over ? hex_game_winner(game) : 1 - move.player;
    *settled = over || never_drawn(game);
    hex_game_undo(game);
    if (*settled || hex_solver_limits_spent(budget)) {
        return HEX_OK;
    }
    hex_solution after;
    hex_status status = solve_after(hex_solve_with_pie, game, move, budget, &after, err);
    *settled = after.settled;
    *winner = after.winner;
    hex_solution_free(&after);
    return status;
}

/* The first player wins only by connecting at once, and can otherwise hope for no more than a draw.
 * `game` is a copy to play on. */
static hex_status solve_opening(hex_game *game, const hex_solve_options *options,
                                hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    int first = hex_game_to_move(game);
    bool all_lose = true;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        hex_action move = {HEX_MOVE_PLACE, first, cell};
        bool settled = true;
        int winner = 1 - first;
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            HEX_TRY(try_opening(game, move, budget, &settled, &winner, err));
        }
        all_lose &= settled && winner == 1 - first;
        if (settled && winner != 1 - first && solution->winner != first) {
            hex_solution_decide(solution, game, winner);
            solution->line.count = 0;
            hex_moves_add(&solution->line, move);
        }
        if (settled && winner == first && options->all) {
            hex_moves_add(&solution->winning, move);
        }
    }
    if (!solution->settled) {
        solution->verdicts[first] = HEX_VERDICT_CANNOT_WIN;
    }
    return all_lose ? concede_opening(game, options, budget, solution, err) : HEX_OK;
}

/* True before a first move that the other player can answer with a swap. */
static bool swap_is_ahead(const hex_game *game)
{
    const hex_rules *rules = hex_game_rules(game);
    return rules->swap && hex_game_move_count(game) == 0 && !hex_game_is_over(game) &&
           rules->turns[(hex_game_turn_index(game) + 1) % rules->turn_count] !=
               hex_game_to_move(game);
}

hex_status hex_solve_with_pie(const hex_game *game, const hex_solve_options *options,
                              hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    hex_solve_options of_both = *options;
    of_both.players = ~0U;
    if (may_swap(game, HEX_MOVE_SWAP_SIDES)) {
        return solve_reply(game, &of_both, budget, solution, err);
    }
    if (!swap_is_ahead(game)) {
        return hex_solve_root(game, options, budget, solution, err);
    }
    hex_game *copy;
    HEX_TRY(hex_game_copy(game, &copy, err));
    hex_status status = solve_opening(copy, &of_both, budget, solution, err);
    hex_game_free(copy);
    return status;
}
