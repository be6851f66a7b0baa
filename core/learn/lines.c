#include "core/learn/lines.h"

#include <stdlib.h>

#include <ndhex/threats.h>

#include "base/error.h"

/* Each criterion of a score outweighs all those after it. */
enum { PER_THREAT = 2, PER_STONE = 1 << 14, FAR = 1 << 14, TABLE_BYTES = 1 << 23 };

typedef struct {
    hex_cell cell;
    int score;
} scored_cell;

static hex_status solve(const hex_game *game, unsigned players, bool skip_best, hex_solution *out,
                        hex_error *err)
{
    hex_solve_options options = {.struct_size = sizeof options, .players = players, .threads = 1};
    options.table_bytes = TABLE_BYTES;
    options.skip_line = true;
    options.skip_best = skip_best;
    *out = HEX_INIT(hex_solution);
    return hex_solve(game, &options, out, err);
}

hex_status hex_forced_winner(const hex_game *game, unsigned players, int *out, hex_error *err)
{
    hex_solution solution;
    HEX_TRY(solve(game, players, true, &solution, err));
    *out = solution.winner;
    hex_solution_free(&solution);
    return HEX_OK;
}

/* Higher the fewer stones the player needs, and then the more threats there are. */
static hex_status rate_position(const hex_game *game, int player, int *score, hex_error *err)
{
    int needs = hex_game_winner(game) == player ? 0 : HEX_CUT_OFF;
    hex_cells threats = {0};
    if (!hex_game_is_over(game)) {
        HEX_TRY(hex_game_needs(game, player, &needs, err));
    }
    if (needs == 1) {
        HEX_TRY(hex_game_winning_cells(game, player, &threats, err));
    }
    *score = PER_THREAT * (int)threats.count - PER_STONE * (needs == HEX_CUT_OFF ? FAR : needs);
    *score -= hex_game_is_over(game) && needs != 0 ? PER_STONE : 0;
    hex_cells_free(&threats);
    return HEX_OK;
}

static int best_first(const void *left, const void *right)
{
    const scored_cell *a = left;
    const scored_cell *b = right;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : (a->cell > b->cell) - (a->cell < b->cell);
}

/* The solver's own choice breaks ties. */
static hex_status rank_moves(hex_game *game, int attacker, scored_cell *moves, hex_error *err)
{
    hex_solution solution;
    HEX_TRY(solve(game, 1U << attacker, false, &solution, err));
    hex_cell favourite = solution.line.count > 0 ? solution.line.moves[0].cell : HEX_NO_CELL;
    hex_solution_free(&solution);
    int sign = hex_game_to_move(game) == attacker ? 1 : -1;
    size_t count = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            int score = 0;
            HEX_TRY(hex_game_play(game, cell, err));
            hex_status status = rate_position(game, attacker, &score, err);
            hex_game_undo(game);
            HEX_TRY(status);
            moves[count++] = (scored_cell){cell, sign * score + (cell == favourite)};
        }
    }
    qsort(moves, count, sizeof *moves, best_first);
    return HEX_OK;
}

static hex_status play_first_sound(hex_game *game, hex_attacker attacker, const scored_cell *moves,
                                   size_t count, hex_error *err)
{
    bool lost = (hex_game_to_move(game) == attacker.player) != attacker.wins;
    for (size_t i = 0; i < count; i++) {
        int winner = HEX_NO_PLAYER;
        HEX_TRY(hex_game_play(game, moves[i].cell, err));
        if (!lost) {
            HEX_TRY(hex_forced_winner(game, 1U << attacker.player, &winner, err));
        }
        if (lost || (winner == attacker.player) == attacker.wins) {
            return HEX_OK;
        }
        hex_game_undo(game);
    }
    return HEX_FAIL(err, HEX_ERR_INTERNAL, "no move keeps the result that the solver proved");
}

hex_status hex_play_best(hex_game *game, hex_attacker attacker, hex_error *err)
{
    size_t count = hex_game_empty_count(game);
    scored_cell *moves = calloc(count, sizeof *moves);
    hex_status status =
        moves ? rank_moves(game, attacker.player, moves, err) : HEX_FAIL_MEMORY(err);
    status = status == HEX_OK ? play_first_sound(game, attacker, moves, count, err) : status;
    free(moves);
    return status;
}

hex_status hex_play_out(hex_game *game, hex_attacker attacker, hex_error *err)
{
    while (!hex_game_is_over(game)) {
        int needs;
        HEX_TRY(hex_game_needs(game, attacker.player, &needs, err));
        if (needs == HEX_CUT_OFF) {
            break;
        }
        HEX_TRY(hex_play_best(game, attacker, err));
    }
    return HEX_OK;
}
