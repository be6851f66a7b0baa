/* Writes a hexworld.org link. */
#include <string.h>

#include "core/records/formats.h"
#include "core/records/hexworld_codes.h"
#include "core/rules/action.h"

#define WITH_PASSES "set-up and repeated turns (written with passes)"

/* Makes a move in the link and in `linked`, the game as the link tells it. */
static hex_status write_move(hex_game *linked, hex_action move, hex_buffer *out, hex_error *err)
{
    HEX_TRY(hex_game_replay(linked, move, err));
    if (move.kind == HEX_MOVE_PLACE) {
        hex_buffer_text(out, hex_cell_name(hex_game_board(linked), move.cell).text);
    }
    for (size_t i = 0; i < HEXWORLD_CODES; i++) {
        int player = hexworld_codes[i].player;
        if (hexworld_codes[i].kind == move.kind &&
            (player == HEX_NO_PLAYER || player == move.player)) {
            hex_buffer_text(out, hexworld_codes[i].code);
        }
    }
    return HEX_OK;
}

/* A link has only alternating moves, so passes bring the turn to where it is needed. */
static hex_status write_turn(hex_game *linked, int player, hex_buffer *out, hex_name *dropped,
                             hex_error *err)
{
    if (player == HEX_NO_PLAYER || hex_game_to_move(linked) != 1 - player) {
        return HEX_OK;
    }
    hex_phrase_add(dropped, WITH_PASSES);
    return write_move(linked, (hex_action){HEX_MOVE_PASS, 1 - player, HEX_NO_CELL}, out, err);
}

static hex_status write_action(hex_game *linked, hex_action action, hex_buffer *out,
                               hex_name *dropped, hex_error *err)
{
    if (action.kind == HEX_EDIT_CLEAR) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "it cannot take a stone off the board");
    }
    if (action.kind == HEX_EDIT_STONE) {
        hex_phrase_add(dropped, WITH_PASSES);
        action.kind = HEX_MOVE_PLACE;
    }
    if (!hex_is_giving_up(action.kind)) {
        HEX_TRY(write_turn(linked, action.player, out, dropped, err));
    }
    return action.kind == HEX_EDIT_TO_MOVE ? HEX_OK : write_move(linked, action, out, err);
}

static hex_status write_moves(const hex_record *record, int to_move, hex_game *linked,
                              hex_buffer *out, hex_name *dropped, hex_error *err)
{
    hex_node_id id = HEX_ROOT;
    do {
        const hex_node *node = &record->nodes[id];
        if (id != HEX_ROOT) {
            HEX_TRY(write_action(linked, node->action, out, dropped, err));
        }
        if (id == record->shown) {
            HEX_TRY(write_turn(linked, to_move, out, dropped, err));
            hex_buffer_text(out, node->first_child ? "," : "");
        }
        hex_phrase_add(dropped, node->comment ? "comments" : "");
        hex_phrase_add(dropped, node->next_sibling ? "variations" : "");
        id = node->first_child;
    } while (id != HEX_ROOT);
    return HEX_OK;
}

hex_status hex_hexworld_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                              hex_error *err)
{
    hex_game *game = NULL;
    HEX_TRY(hex_record_game(record, HEX_RECORD_END, &game, err));
    int to_move = hex_game_to_move(game);
    hex_game_free(game);

    hex_name size = hex_size_name(record->board);
    if (hex_board_extent(record->board, 0) == hex_board_extent(record->board, 1)) {
        size.text[strcspn(size.text, "x")] = '\0';
    }
    hex_buffer_printf(out, "https://" HEXWORLD "/board/#%s,", size.text);
    hex_phrase_add(dropped, record->info_count > 0 ? "names and other facts" : "");
    HEX_TRY(hex_game_create(record->board, NULL, &game, err));
    hex_status status = write_moves(record, to_move, game, out, dropped, err);
    hex_game_free(game);
    hex_buffer_text(out, "\n");
    if (status == HEX_ERR_ILLEGAL) {
        hex_error_prefix(err, "a link cannot hold this game's set-up");
        return HEX_ERR_UNSUPPORTED;
    }
    return status;
}
