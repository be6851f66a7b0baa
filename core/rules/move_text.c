/* Moves as words. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "core/rules/action.h"

static const char *const words[] = {
    [HEX_MOVE_PASS] = "pass",
    [HEX_MOVE_RESIGN] = "resign",
    [HEX_MOVE_FORFEIT] = "forfeit",
    [HEX_MOVE_SWAP_SIDES] = "swap-sides",
    [HEX_MOVE_SWAP_PIECES] = "swap-pieces",
};

hex_status hex_move_parse(const hex_board *board, const char *text, hex_action *out, hex_error *err)
{
    *out = (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, HEX_NO_CELL};
    if (hex_same_word(text, "swap")) {
        bool square = hex_board_extent(board, 0) == hex_board_extent(board, 1);
        out->kind = square ? HEX_MOVE_SWAP_PIECES : HEX_MOVE_SWAP_SIDES;
        return HEX_OK;
    }
    for (hex_action_kind kind = HEX_MOVE_PASS; hex_is_move(kind); kind++) {
        if (!hex_starts_with(text, words[kind])) {
            continue;
        }
        const char *rest = text + strlen(words[kind]);
        uint64_t player = 0;
        if (hex_is_giving_up(kind) && *rest == ':') {
            rest++;
            if (!hex_read_number(&rest, &player) || player < 1 || player > HEX_MAX_PLAYERS ||
                *rest) {
                return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                                "'%.40s' names no player; write it like %s:2", text, words[kind]);
            }
        }
        if (*rest == '\0') {
            *out = (hex_action){kind, (int)player - 1, HEX_NO_CELL};
            return HEX_OK;
        }
    }
    return hex_cell_parse(board, text, &out->cell, err);
}

hex_name hex_move_name(const hex_board *board, hex_action move)
{
    if (move.kind == HEX_MOVE_PLACE || !hex_is_move(move.kind)) {
        return hex_cell_name(board, move.cell);
    }
    hex_name name;
    snprintf(name.text, sizeof name.text, "%s", words[move.kind]);
    return name;
}
