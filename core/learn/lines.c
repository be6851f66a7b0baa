#include "core/learn/lines.h"

#include <stdlib.h>

#include <ndhex/threats.h>

#include "base/error.h"

/* Each criterion of a score outweighs all those after it. */
enum { PER_THREAT = 2, PER_STONE = 1 << 14, FAR = 1 << 14, TABLE_BYTES = 1 << 23 };

/* A line goes only through positions that are quick to prove, or no harder than the one before. */
enum { MOST_NODES = 10000, QUICK_NODES = 100, MOST_TRIES = 8 };

typedef struct {
    hex_cell cell;
    int score;
} scored_cell;

static hex_status solve(const hex_game *game, unsigned players, uint64_t nodes, bool skip_best,
                        hex_solution *out, hex_error *err)
{
    hex_solve_options options = {.struct_size = sizeof options, .players = players, .threads = 1};
    options.table_bytes = TABLE_BYTES;
    options.nodes = nodes;
    options.skip_line = true;
    options.skip_best = skip_best;
    *out = HEX_INIT(hex_solution);
    return hex_solve(game, &options, out, err);
}

static hex_status find_winner(const hex_game *game, unsigned players, uint64_t nodes, int *out,
                              hex_error *err)
{
    hex_solution solution;
    HEX_TRY(solve(game, players, nodes, true, &solution, err));
    *out = solution.settled ? solution.winner : HEX_UNSETTLED;
    hex_solution_free(&solution);
    return HEX_OK;
}

hex_status hex_forced_winner(const hex_game *game, unsigned players, int *out, hex_error *err)
{
    return find_winner(game, players, MOST_NODES, out, err);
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

/* The solver's own choice, `favourite`, breaks ties. */
static hex_status rank_moves(hex_game *game, int attacker, hex_cell favourite, scored_cell *moves,
                             hex_error *err)
{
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

/* Tries the moves that rank above the solver's choice, which is sound. */
static hex_status play_first_sound(hex_game *game, hex_attacker attacker, hex_cell favourite,
                                   const scored_cell *moves, hex_error *err)
{
    size_t count = hex_game_empty_count(game);
    for (size_t i = 0; i < count && i < MOST_TRIES && moves[i].cell != favourite; i++) {
        int winner;
        HEX_TRY(hex_game_play(game, moves[i].cell, err));
        HEX_TRY(find_winner(game, 1U << attacker.player, QUICK_NODES, &winner, err));
        if (winner != HEX_UNSETTLED && (winner == attacker.player) == attacker.wins) {
            return HEX_OK;
        }
        hex_game_undo(game);
    }
    return favourite == HEX_NO_CELL ? HEX_OK : hex_game_play(game, favourite, err);
}

hex_status hex_play_best(hex_game *game, hex_attacker attacker, hex_error *err)
{
    bool lost = (hex_game_to_move(game) == attacker.player) != attacker.wins;
    hex_solution solution;
    HEX_TRY(
        solve(game, 1U << attacker.player, lost ? QUICK_NODES : MOST_NODES, false, &solution, err));
    hex_cell favourite = solution.line.count > 0 ? solution.line.moves[0].cell : HEX_NO_CELL;
    hex_solution_free(&solution);
    scored_cell *moves = calloc(hex_game_empty_count(game), sizeof *moves);
    hex_status status =
        moves ? rank_moves(game, attacker.player, favourite, moves, err) : HEX_FAIL_MEMORY(err);
    if (status == HEX_OK) {
        status = lost ? hex_game_play(game, moves[0].cell, err)
                      : play_first_sound(game, attacker, favourite, moves, err);
    }
    free(moves);
    return status;
}

hex_status hex_play_out(hex_game *game, hex_attacker attacker, hex_error *err)
{
    for (size_t empty = 0; !hex_game_is_over(game) && empty != hex_game_empty_count(game);) {
        int needs;
        empty = hex_game_empty_count(game);
        HEX_TRY(hex_game_needs(game, attacker.player, &needs, err));
        if (needs == HEX_CUT_OFF) {
            break;
        }
        HEX_TRY(hex_play_best(game, attacker, err));
    }
    return HEX_OK;
}
