/* Kinds of action, for the code that stores and writes them. */
#ifndef CORE_RULES_ACTION_H
#define CORE_RULES_ACTION_H

#include <ndhex/game.h>

static inline bool hex_is_move(hex_action_kind kind)
{
    return kind <= HEX_MOVE_SWAP_PIECES;
}

static inline bool hex_is_swap(hex_action_kind kind)
{
    return kind == HEX_MOVE_SWAP_SIDES || kind == HEX_MOVE_SWAP_PIECES;
}

static inline bool hex_is_giving_up(hex_action_kind kind)
{
    return kind == HEX_MOVE_RESIGN || kind == HEX_MOVE_FORFEIT;
}

/* Where swap-pieces takes a stone: row and column exchanged. HEX_NO_CELL if that is off the board.
 */
hex_cell hex_mirror_cell(const hex_board *board, hex_cell cell);

/* True when action `index` of the history was not by the player whose turn it was. */
bool hex_game_out_of_turn(const hex_game *game, size_t index);

#endif
