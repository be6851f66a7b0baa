#include "core/search/review/assessor.h"

#include <math.h>

#include <ndhex/solve.h>

#include "base/error.h"

enum {
    LARGEST_TO_SOLVE = 400, /* Empty cells. */
    ALWAYS_SOLVED = 20,     /* Likewise. */
    SIMULATIONS_WHEN_LOST = 64,
    SOLVER_BYTES = 64 << 20
};

/* A proof is worth more than an estimate, and is tried only where one is likely. */
static const double solver_time_factor = 3;

/* Estimates keep this far from certainty. */
static const double doubt = 0.01;

hex_assessment hex_assessment_blank(void)
{
    hex_assessment blank = {.winner = HEX_NO_PLAYER,
                            .best = {HEX_MOVE_PASS, HEX_NO_PLAYER, HEX_NO_CELL}};
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        blank.chances[player] = -1;
    }
    return blank;
}

hex_assessment hex_assessment_won(int winner)
{
    hex_assessment won = hex_assessment_blank();
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        won.chances[player] = player == winner;
    }
    won.winner = winner;
    return won;
}

static void keep_doubt(double *chances, int players)
{
    for (int sure = 0; sure < players; sure++) {
        for (int player = 0; chances[sure] == 1 && player < players; player++) {
            chances[player] = player == sure ? 1 : doubt / (players - 1);
        }
        chances[sure] = fmin(chances[sure], 1 - doubt);
    }
}

hex_assessment hex_assessment_before(hex_assessment after, hex_action move, int players)
{
    hex_assessment before = after;
    if (move.kind == HEX_MOVE_SWAP_SIDES) {
        before.chances[0] = after.chances[1];
        before.chances[1] = after.chances[0];
        before.winner = after.winner == HEX_NO_PLAYER ? HEX_NO_PLAYER : !after.winner;
    }
    if (before.winner != move.player || move.kind == HEX_MOVE_PASS) {
        before.winner = HEX_NO_PLAYER;
        keep_doubt(before.chances, players);
    }
    before.best = move;
    before.line_length = 0;
    return before;
}

static void share_draw(hex_assessment *out, const hex_game *game)
{
    int players = hex_game_players(game);
    unsigned resigned = hex_game_resigned(game);
    for (int player = 0; player < players; player++) {
        out->chances[player] =
            resigned >> player & 1 ? 0 : 1.0 / (players - __builtin_popcount(resigned));
    }
}

static hex_assessment assess_end(const hex_game *game)
{
    hex_assessment end = hex_assessment_won(hex_game_winner(game));
    if (end.winner == HEX_NO_PLAYER) {
        share_draw(&end, game);
    }
    if (__builtin_popcount(hex_game_resigned(game)) + 1 == hex_game_players(game)) {
        end.winner = HEX_NO_PLAYER;
    }
    return end;
}

static double seconds_for(const hex_assessor *assessor, double factor)
{
    return fmin(factor * assessor->seconds, hex_deadline_left(&assessor->deadline));
}

/* Changes *out only if the player is proved to win. *settled says that the answer was found. */
static hex_status prove(hex_assessor *assessor, const hex_game *game, int player, bool with_line,
                        hex_assessment *out, bool *settled, hex_error *err)
{
    *settled = false;
    if (hex_game_empty_count(game) > LARGEST_TO_SOLVE ||
        !hex_deadline_poll(&assessor->deadline, -1)) {
        return HEX_OK;
    }
    hex_solve_options options = {.struct_size = sizeof options,
                                 .skip_line = !with_line,
                                 .skip_best = !with_line && player != hex_game_to_move(game),
                                 .players = 1U << player,
                                 .threads = assessor->threads,
                                 .seconds = seconds_for(assessor, solver_time_factor),
                                 .nodes = assessor->simulations,
                                 .table_bytes = SOLVER_BYTES,
                                 .progress = hex_deadline_progress,
                                 .context = &assessor->deadline};
    hex_solution solution = HEX_INIT(hex_solution);
    HEX_TRY(hex_solve(game, &options, &solution, err));
    *settled = solution.settled;
    if (solution.winner == player) {
        const hex_moves *line = &solution.line;
        *out = hex_assessment_won(player);
        out->best = line->count > 0 ? line->moves[0] : out->best;
        out->best.player = line->count > 0 ? hex_game_to_move(game) : HEX_NO_PLAYER;
        for (size_t i = 1; i < line->count && i <= HEX_LINE_MOVES; i++) {
            if (line->moves[i].kind != HEX_MOVE_PLACE) {
                break;
            }
            out->line[out->line_length++] = line->moves[i].cell;
        }
    }
    hex_solution_free(&solution);
    return HEX_OK;
}

static hex_status search(hex_assessor *assessor, const hex_game *game, const hex_action *other,
                         hex_assessment *out, hex_error *err)
{
    bool known = out->winner != HEX_NO_PLAYER;
    bool lost = known && out->winner != hex_game_to_move(game);
    hex_engine_limits limits = {.struct_size = sizeof limits,
                                .seconds = seconds_for(assessor, 1),
                                .simulations = lost ? SIMULATIONS_WHEN_LOST : assessor->simulations,
                                .analyse = !known,
                                .progress = hex_deadline_progress,
                                .context = &assessor->deadline};
    hex_choice choice = HEX_INIT(hex_choice);
    HEX_TRY(hex_engine_choose(assessor->engine, game, &limits, &choice, err));
    if (!known && choice.forced_winner != HEX_NO_PLAYER) {
        *out = hex_assessment_won(choice.forced_winner);
    }
    double best_chance = choice.chance;
    if (out->winner == HEX_NO_PLAYER && other && hex_same_move(choice.move, *other) &&
        (!hex_engine_candidate(assessor->engine, 1, &choice) || choice.chance > best_chance)) {
        /* A second move that looks better than the first has had too few visits to tell. */
        return HEX_OK;
    }
    out->best = choice.move;
    out->line_length = choice.line_length;
    for (size_t i = 0; i < choice.line_length; i++) {
        out->line[i] = choice.line[i];
    }
    if (out->winner == HEX_NO_PLAYER) {
        double sum = 0;
        for (int player = 0; player < hex_game_players(game); player++) {
            sum += out->chances[player] = choice.chances[player];
        }
        keep_doubt(out->chances, hex_game_players(game));
        if (sum == 0) {
            share_draw(out, game);
        }
    }
    return HEX_OK;
}

hex_status hex_assess(hex_assessor *assessor, const hex_game *game, int likely_winner,
                      const hex_action *other, hex_assessment *out, hex_error *err)
{
    *out = hex_game_is_over(game) ? assess_end(game) : hex_assessment_blank();
    if (hex_game_is_over(game) || !hex_deadline_poll(&assessor->deadline, -1)) {
        return HEX_OK;
    }
    /* Where the solver can tell that one player does not win, it may tell who does. */
    int mover = hex_game_to_move(game);
    int first = likely_winner == HEX_NO_PLAYER ? mover : likely_winner;
    bool small = hex_game_empty_count(game) <= ALWAYS_SOLVED;
    bool settled = small || likely_winner != HEX_NO_PLAYER;
    for (int at = 0; settled && out->winner == HEX_NO_PLAYER && at < hex_game_players(game); at++) {
        int player = (first + at) % hex_game_players(game);
        if (small || player == first || player == mover) {
            HEX_TRY(prove(assessor, game, player, false, out, &settled, err));
        }
    }
    if (out->best.player != HEX_NO_PLAYER || !hex_deadline_poll(&assessor->deadline, -1)) {
        return HEX_OK;
    }
    return search(assessor, game, other, out, err);
}

hex_status hex_assess_line(hex_assessor *assessor, const hex_game *game, hex_assessment *known,
                           hex_error *err)
{
    hex_assessment solved = hex_assessment_blank();
    bool settled = false;
    if (known->winner != HEX_NO_PLAYER && !hex_game_is_over(game)) {
        HEX_TRY(prove(assessor, game, known->winner, true, &solved, &settled, err));
    }
    *known = solved.best.player == HEX_NO_PLAYER ? *known : solved;
    return HEX_OK;
}
