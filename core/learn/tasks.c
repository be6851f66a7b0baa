#include "core/learn/tasks.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/threats.h>

#include "base/error.h"
#include "base/text.h"
#include "core/learn/lines.h"

#define EXPLAIN(why, ...) snprintf((why)->text, sizeof(why)->text, __VA_ARGS__)

static hex_name name_of(const hex_answer *answer, hex_cell cell)
{
    return hex_cell_name(hex_game_board(answer->game), cell);
}

static bool touches_marked(const hex_answer *answer, hex_cell cell)
{
    bool touches = cell != HEX_NO_CELL;
    for (size_t i = 0; i < answer->marked.count && touches; i++) {
        touches = hex_board_adjacent(hex_game_board(answer->game), cell, answer->marked.cells[i]);
    }
    return touches;
}

/* The stone touches every marked cell. */
static hex_status accept_touch(const hex_answer *answer, bool *right, hex_error *err)
{
    (void)err;
    *right = touches_marked(answer, answer->move.cell);
    return HEX_OK;
}

/* The same, from another layer. */
static hex_status accept_touch_across(const hex_answer *answer, bool *right, hex_error *err)
{
    uint64_t layer = hex_board_stride(hex_game_board(answer->game), 2);
    HEX_TRY(accept_touch(answer, right, err));
    *right &= answer->move.cell / layer != answer->marked.cells[0] / layer;
    return HEX_OK;
}

static hex_status show_neighbours(hex_answer *answer, hex_reason *why, hex_error *err)
{
    (void)err;
    const hex_board *board = hex_game_board(answer->game);
    hex_cell centre = answer->marked.cells[0];
    bool touches = touches_marked(answer, answer->move.cell);
    answer->marked.count = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        if (hex_board_adjacent(board, cell, centre)) {
            answer->marked.cells[answer->marked.count++] = cell;
        }
    }
    EXPLAIN(why, "%.20s %s %.20s, whose %zu neighbours are marked now.",
            name_of(answer, answer->move.cell).text,
            touches ? "is in the same layer as" : "does not touch", name_of(answer, centre).text,
            answer->marked.count);
    return HEX_OK;
}

/* Fills the cells between the marked stones, until one goes to another player than the learner. */
static hex_status lose_the_gap(hex_answer *answer, hex_reason *why, hex_error *err)
{
    hex_game *game = answer->game;
    int mover = answer->player;
    hex_cell taken = HEX_NO_CELL;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)) && mover == answer->player;
         cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER && touches_marked(answer, cell)) {
            mover = hex_game_to_move(game);
            taken = cell;
            HEX_TRY(hex_game_play(game, cell, err));
        }
    }
    bool joined = hex_game_stone(game, answer->marked.cells[0]) == mover;
    EXPLAIN(why, "%.20s does not touch both stones, and player %d %s %.20s.",
            name_of(answer, answer->move.cell).text, mover + 1,
            joined ? "joins them at" : "comes between them at", name_of(answer, taken).text);
    return HEX_OK;
}

/* The learner has won, or has stones enough left in this turn. */
static hex_status accept_finish(const hex_answer *answer, bool *right, hex_error *err)
{
    *right = hex_game_winner(answer->game) == answer->player;
    if (hex_game_to_move(answer->game) == answer->player) {
        int needs;
        HEX_TRY(hex_game_needs(answer->game, answer->player, &needs, err));
        *right = needs != HEX_CUT_OFF && needs <= hex_game_turn(answer->game).left;
    }
    return HEX_OK;
}

static hex_status accept_win(const hex_answer *answer, bool *right, hex_error *err)
{
    int winner;
    HEX_TRY(hex_forced_winner(answer->game, 1U << answer->player, &winner, err));
    *right = winner == answer->player;
    return HEX_OK;
}

static hex_status accept_no_loss(const hex_answer *answer, bool *right, hex_error *err)
{
    int winner;
    HEX_TRY(hex_forced_winner(answer->game, 0, &winner, err));
    *right = winner == answer->player || winner == HEX_NO_PLAYER;
    return HEX_OK;
}

static hex_status play_refutation(hex_answer *answer, hex_reason *why, hex_error *err)
{
    hex_game *game = answer->game;
    hex_name move = hex_move_name(hex_game_board(game), answer->move);
    int winner;
    HEX_TRY(hex_forced_winner(game, 0, &winner, err));
    if (winner == HEX_UNSETTLED) {
        EXPLAIN(why,
                "What follows %.20s is too long for the solver to judge. Look for a clearer move.",
                move.text);
        return HEX_OK;
    }
    if (winner == answer->player) {
        EXPLAIN(why, "After %.20s the game goes on, and you could have ended it now.", move.text);
        return HEX_OK;
    }
    if (winner != HEX_NO_PLAYER) {
        EXPLAIN(why, "After %.20s, player %d wins by force.", move.text, winner + 1);
        return hex_play_out(game, (hex_attacker){winner, true}, err);
    }
    EXPLAIN(why, "After %.20s, %s can stop you.", move.text,
            hex_game_players(game) > 2 ? "the others together" : "the other player");
    return hex_play_out(game, (hex_attacker){answer->player, false}, err);
}

/* There are more threats to win than the others have moves to block them. */
static hex_status accept_threats(const hex_answer *answer, bool *right, hex_error *err)
{
    hex_cells threats;
    HEX_TRY(hex_game_winning_cells(answer->game, answer->player, &threats, err));
    *right = threats.count > (size_t)hex_game_moves_before(answer->game, answer->player);
    hex_cells_free(&threats);
    return *right ? accept_win(answer, right, err) : HEX_OK;
}

static hex_status block_threats(hex_answer *answer, hex_reason *why, hex_error *err)
{
    hex_cells threats;
    HEX_TRY(hex_game_winning_cells(answer->game, answer->player, &threats, err));
    hex_name stone = name_of(answer, answer->move.cell);
    if (threats.count == 0) {
        EXPLAIN(why, "After %.20s, no one stone would win for you.", stone.text);
    } else {
        EXPLAIN(why, "%.20s makes %zu threat%s, and the blocks are enough.", stone.text,
                threats.count, hex_plural(threats.count));
    }
    hex_status status = HEX_OK;
    for (size_t i = 0; i < threats.count && status == HEX_OK; i++) {
        status = hex_game_play(answer->game, threats.cells[i], err);
    }
    hex_cells_free(&threats);
    return status;
}

static const hex_task tasks[] = {
    {"touch", 1, HEX_ENDS_WITH_MOVE, accept_touch, show_neighbours},
    {"touch-across", 1, HEX_ENDS_WITH_MOVE, accept_touch_across, show_neighbours},
    {"between", 2, HEX_ENDS_WITH_TURN, accept_touch, lose_the_gap},
    {"finish", 0, HEX_ENDS_WITH_TURN, accept_finish, play_refutation},
    {"keep-win", 0, HEX_ENDS_WITH_MOVE, accept_win, play_refutation},
    {"threaten", 0, HEX_ENDS_WITH_PROOF, accept_threats, block_threats},
    {"win", 0, HEX_ENDS_WITH_GAME, accept_win, play_refutation},
    {"save", 0, HEX_ENDS_WITH_TURN, accept_no_loss, play_refutation},
};

const hex_task *hex_task_named(const char *name)
{
    for (size_t i = 0; i < sizeof tasks / sizeof tasks[0]; i++) {
        if (strcmp(tasks[i].name, name) == 0) {
            return &tasks[i];
        }
    }
    return NULL;
}
