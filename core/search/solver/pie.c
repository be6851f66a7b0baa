/* Whoever may swap sides cannot lose: if the position is won for the other colour, take that. */
#include "core/search/solver/pie.h"

#include <string.h>

#include <ndhex/threats.h>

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
                              hex_solver_limits *limits, hex_solution *after, hex_error *err)
{
    hex_solve_options options = {.players = ~0U};
    hex_game *next;
    HEX_TRY(hex_solution_init(after, game, err));
    HEX_TRY(hex_game_copy(game, &next, err));
    hex_status status = hex_game_apply(next, move, err);
    status = status == HEX_OK ? solve(next, &options, limits, after, err) : status;
    hex_game_free(next);
    return status;
}

/* The mirror image of a position need not be worth the same: the turns may be uneven, or the board
 * or the goal may not be symmetric. So it is solved in its own right. */
static hex_status try_swap_pieces(const hex_game *game, const hex_solve_options *options,
                                  hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    hex_action swap = swap_of(game, HEX_MOVE_SWAP_PIECES);
    hex_solution after;
    hex_status status = solve_after(hex_solve_root, game, swap, limits, &after, err);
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
                              hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    hex_action swap = swap_of(game, HEX_MOVE_SWAP_SIDES);
    HEX_TRY(hex_solve_root(game, options, limits, solution, err));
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
        HEX_TRY(try_swap_pieces(game, options, limits, solution, err));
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

/* Every first move loses. The line shows whether to swap after one of them, if that is quick. */
static hex_status concede_opening(const hex_game *game, const hex_solve_options *options,
                                  hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    hex_action move = {HEX_MOVE_PLACE, hex_game_to_move(game), hex_game_central_cell(game)};
    size_t empty = hex_game_empty_count(game);
    hex_solution_decide(solution, game, 1 - move.player);
    if (options->skip_line || empty > HEX_MAX_SOLVE_CELLS) {
        hex_moves_add(&solution->line, move);
        return HEX_OK;
    }
    uint64_t most = hex_solver_limits_narrow(limits, hex_quick_nodes(empty));
    hex_solution after;
    hex_status status = solve_after(hex_solve_with_pie, game, move, limits, &after, err);
    if (status == HEX_OK) {
        continue_line(&solution->line, move, &after.line, false);
    }
    limits->most_nodes = most;
    hex_solution_free(&after);
    return status;
}

/* Where there may be draws, the first player can hope for one. */
static hex_status find_drawn_opening(const hex_game *game, const hex_solve_options *options,
                                     hex_solver_limits *limits, hex_solution *solution,
                                     hex_error *err)
{
    int first = hex_game_to_move(game);
    bool all_lose = true;
    solution->verdicts[first] = HEX_VERDICT_CANNOT_WIN;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
            continue;
        }
        if (hex_solver_limits_spent(limits)) {
            return HEX_OK;
        }
        hex_action move = {HEX_MOVE_PLACE, first, cell};
        hex_solution after;
        hex_status status = solve_after(hex_solve_with_pie, game, move, limits, &after, err);
        hex_solution_free(&after);
        HEX_TRY(status);
        if (after.settled && after.winner == HEX_NO_PLAYER) {
            hex_solution_decide(solution, game, HEX_NO_PLAYER);
            hex_moves_add(&solution->line, move);
            return HEX_OK;
        }
        all_lose &= after.settled;
    }
    return all_lose ? concede_opening(game, options, limits, solution, err) : HEX_OK;
}

/* The first player wins only by ending the game at once. */
static hex_status solve_opening(const hex_game *game, const hex_solve_options *options,
                                hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    int first = hex_game_to_move(game);
    hex_cells wins;
    HEX_TRY(hex_game_winning_cells(game, first, &wins, err));
    for (size_t i = 0; i < wins.count; i++) {
        hex_action move = {HEX_MOVE_PLACE, first, wins.cells[i]};
        if (i == 0) {
            hex_solution_decide(solution, game, first);
            hex_moves_add(&solution->line, move);
        }
        if (options->all) {
            hex_moves_add(&solution->winning, move);
        }
    }
    hex_cells_free(&wins);
    if (solution->settled) {
        return HEX_OK;
    }
    return never_drawn(game) ? concede_opening(game, options, limits, solution, err)
                             : find_drawn_opening(game, options, limits, solution, err);
}

bool hex_pie_decides(const hex_game *game)
{
    return hex_game_swap_ahead(game) && never_drawn(game);
}

hex_status hex_solve_with_pie(const hex_game *game, const hex_solve_options *options,
                              hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    hex_solve_options of_both = *options;
    of_both.players = ~0U;
    if (may_swap(game, HEX_MOVE_SWAP_SIDES)) {
        return solve_reply(game, &of_both, limits, solution, err);
    }
    return hex_game_swap_ahead(game) ? solve_opening(game, &of_both, limits, solution, err)
                                     : hex_solve_root(game, options, limits, solution, err);
}
