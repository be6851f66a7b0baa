/* Which actions the rules allow, and why not. */
#include "base/error.h"
#include "core/rules/action.h"
#include "core/rules/state.h"

hex_cell hex_mirror_cell(const hex_board *board, hex_cell cell)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    int row = at[0];
    at[0] = at[1];
    at[1] = row;
    return hex_board_cell_at(board, at);
}

static hex_status check_cell(const hex_game *game, hex_cell cell, bool wants_stone, hex_error *err)
{
    if (cell >= hex_board_cells(game->board)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "that cell is not on the board");
    }
    int owner = hex_game_stone(game, cell);
    if (wants_stone && owner == HEX_NO_PLAYER) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "%s holds no stone",
                        hex_cell_name(game->board, cell).text);
    }
    if (!wants_stone && owner != HEX_NO_PLAYER) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "%s already holds a stone of player %d",
                        hex_cell_name(game->board, cell).text, owner + 1);
    }
    return HEX_OK;
}

static hex_status check_player(const hex_game *game, int player, bool must_be_in, hex_error *err)
{
    if (hex_check_player(game, player, err) != HEX_OK) {
        return HEX_ERR_ILLEGAL;
    }
    if (must_be_in && game->now.resigned >> player & 1) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "player %d has resigned", player + 1);
    }
    return HEX_OK;
}

static hex_status resolve_swap(const hex_game *game, hex_action *swap, hex_error *err)
{
    if (game->rules.players != 2) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the swap is for 2 players, and this game has %d",
                        game->rules.players);
    }
    const hex_entry *first = game->now.moves == 1 ? &game->history[game->history_count - 1] : NULL;
    if (!first || first->kind != HEX_MOVE_PLACE || first->player == swap->player) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL,
                        "a swap can only be move 2, in answer to the opponent's first stone");
    }
    if (!game->rules.swap) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "this game is played without the swap rule");
    }
    if (swap->kind == HEX_MOVE_SWAP_SIDES) {
        return HEX_OK;
    }
    if (hex_board_extent(game->board, 0) != hex_board_extent(game->board, 1)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL,
                        "swap-pieces needs as many rows as columns; use swap-sides");
    }
    swap->cell = hex_mirror_cell(game->board, first->cell);
    return swap->cell == first->cell ? HEX_OK : check_cell(game, swap->cell, false, err);
}

static hex_status resolve_move(const hex_game *game, hex_action *move, hex_error *err)
{
    if (hex_game_is_over(game)) {
        int winner = hex_game_winner(game);
        return winner == HEX_NO_PLAYER
                   ? HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is over")
                   : HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is over: player %d has won",
                              winner + 1);
    }
    int to_move = hex_game_to_move(game);
    move->player = move->player == HEX_NO_PLAYER ? to_move : move->player;
    HEX_TRY(check_player(game, move->player, true, err));
    if (move->player != to_move && !hex_is_giving_up(move->kind)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "it is player %d's turn, not player %d's",
                        to_move + 1, move->player + 1);
    }
    if (move->kind == HEX_MOVE_PLACE) {
        return check_cell(game, move->cell, false, err);
    }
    move->cell = HEX_NO_CELL;
    return hex_is_swap(move->kind) ? resolve_swap(game, move, err) : HEX_OK;
}

hex_status hex_action_resolve(const hex_game *game, hex_action *action, hex_error *err)
{
    if (game->history_count == HEX_MAX_ACTIONS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a game holds at most %d moves and edits",
                        HEX_MAX_ACTIONS);
    }
    if (hex_is_move(action->kind)) {
        return resolve_move(game, action, err);
    }
    switch (action->kind) {
    case HEX_EDIT_STONE:
        HEX_TRY(check_player(game, action->player, false, err));
        return check_cell(game, action->cell, false, err);
    case HEX_EDIT_CLEAR:
        if (game->now.removals == HEX_MAX_REMOVALS) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "set-up takes at most %d stones off the board",
                            HEX_MAX_REMOVALS);
        }
        HEX_TRY(check_cell(game, action->cell, true, err));
        action->player = hex_game_stone(game, action->cell);
        return HEX_OK;
    case HEX_EDIT_TO_MOVE:
        action->cell = HEX_NO_CELL;
        return check_player(game, action->player, true, err);
    default:
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no action of kind %d", (int)action->kind);
    }
}

hex_status hex_game_check(const hex_game *game, hex_action action, hex_error *err)
{
    return hex_action_resolve(game, &action, err);
}
