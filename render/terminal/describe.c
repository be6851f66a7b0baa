#include <ndhex/describe.h>

#include <stdlib.h>
#include <string.h>

#include <ndhex/threats.h>

#include "base/buffer.h"
#include "base/text.h"

enum { MOST_THREATS_NAMED = 4 };

static void add_winning_cells(hex_buffer *text, const hex_board *board, const hex_cells *wins)
{
    size_t named = wins->count > MOST_THREATS_NAMED ? MOST_THREATS_NAMED - 1 : wins->count;
    for (size_t i = 0; i < named; i++) {
        hex_buffer_text(text, i == 0 ? "wins at " : i + 1 == wins->count ? " or " : ", ");
        hex_buffer_text(text, hex_cell_name(board, wins->cells[i]).text);
    }
    if (named < wins->count) {
        hex_buffer_printf(text, " or %zu more cells", wins->count - named);
    }
}

static void add_blocks(hex_buffer *text, const hex_game *game, int player, int reader)
{
    int blocks = hex_game_moves_before(game, player);
    int mover = hex_game_to_move(game);
    if (blocks == 0) {
        hex_buffer_text(text, player == reader ? "; it is your move" : ", and is to move");
        return;
    }
    if (blocks > hex_game_turn(game).left) {
        hex_buffer_text(text, reader == HEX_NO_PLAYER || reader == player
                                  ? "; the others have"
                                  : "; you and others have");
    } else if (mover == reader) {
        hex_buffer_text(text, "; you have");
    } else {
        hex_buffer_printf(text, "; player %d has", mover + 1);
    }
    hex_buffer_printf(text, " %d stone%s", blocks, hex_plural((uint64_t)blocks));
}

static hex_status check_player(const hex_game *game, int player, int lowest, hex_error *err)
{
    return player >= lowest && player < hex_game_players(game)
               ? HEX_OK
               : HEX_FAIL(err, HEX_ERR_ARGUMENT, "the game has no player %lld", player + 1LL);
}

hex_status hex_describe_threat(const hex_game *game, int player, int reader, hex_bytes *out,
                               hex_error *err)
{
    *out = (hex_bytes){0};
    hex_cells wins = {0};
    HEX_TRY(check_player(game, player, 0, err));
    HEX_TRY(check_player(game, reader, HEX_NO_PLAYER, err));
    HEX_TRY(hex_game_winning_cells(game, player, &wins, err));
    hex_buffer text = {0};
    hex_buffer_text(&text, "");
    if (wins.count > 0) {
        add_winning_cells(&text, hex_game_board(game), &wins);
        add_blocks(&text, game, player, reader);
    }
    hex_cells_free(&wins);
    return hex_buffer_finish(&text, out, err);
}

static void add_faces(hex_buffer *text, const hex_game *game, hex_cell cell)
{
    hex_faces faces = hex_board_faces(hex_game_board(game), cell);
    int owners = hex_game_has_wall(game) ? 1 : hex_game_players(game);
    for (int axis = 0; axis < owners; axis++) {
        bool low = faces.low >> axis & 1;
        bool high = faces.high >> axis & 1;
        if (low || high) {
            hex_buffer_printf(text, ", on player %d's %s", axis + 1,
                              low && high ? "two faces"
                              : low       ? "first face"
                                          : "last face");
        }
    }
}

/* A line of those of the cells that have this owner, unless there is none. */
static void add_owned(hex_buffer *text, const hex_game *game, const hex_cells *list, int owner)
{
    size_t named = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (hex_game_stone(game, list->cells[i]) != owner) {
            continue;
        }
        if (named++ == 0) {
            hex_buffer_text(text, text->size ? "\n" : "");
            owner == HEX_NO_PLAYER ? hex_buffer_text(text, "Empty:")
                                   : hex_buffer_printf(text, "Player %d:", owner + 1);
        }
        hex_buffer_printf(text, " %s", hex_cell_name(hex_game_board(game), list->cells[i]).text);
    }
}

hex_status hex_describe_cell(const hex_game *game, hex_cell cell, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    const hex_board *board = hex_game_board(game);
    if (cell >= hex_board_cells(board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "that is not a cell of the board");
    }
    hex_cells near = {calloc(hex_board_step_count(board) + 1, sizeof *near.cells), 0};
    if (!near.cells) {
        return HEX_FAIL_MEMORY(err);
    }
    near.count = hex_board_neighbours(board, cell, near.cells);
    hex_buffer text = {0};
    int owner = hex_game_stone(game, cell);
    hex_buffer_text(&text, hex_cell_name(board, cell).text);
    owner == HEX_NO_PLAYER ? hex_buffer_text(&text, " is empty")
                           : hex_buffer_printf(&text, " holds a stone of player %d", owner + 1);
    add_faces(&text, game, cell);
    hex_buffer_printf(&text, ". It touches %zu cell%s.", near.count, hex_plural(near.count));
    for (int player = 0; player < hex_game_players(game); player++) {
        add_owned(&text, game, &near, player);
    }
    add_owned(&text, game, &near, HEX_NO_PLAYER);
    free(near.cells);
    return hex_buffer_finish(&text, out, err);
}

/* Reads "3.1" into the coordinates from the third on, and gives how many axes that reaches. */
static hex_status read_layer(const hex_board *board, const char *layer, int *at, int *axes,
                             hex_error *err)
{
    if (hex_board_dimensions(board) == 2) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a flat board has no layers");
    }
    const char *rest = hex_skip_spaces(layer);
    uint64_t number = 0;
    for (*axes = 2; *axes < hex_board_dimensions(board) && hex_read_number(&rest, &number) &&
                    number >= 1 && number <= (uint64_t)hex_board_extent(board, *axes);
         rest += *rest == '.') {
        at[(*axes)++] = (int)number - 1;
        if (!*hex_skip_spaces(rest)) {
            return HEX_OK;
        }
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no layer '%.40s'; layers run from 1 to %d",
                    layer, hex_board_extent(board, 2));
}

hex_status hex_describe_stones(const hex_game *game, const char *layer, hex_bytes *out,
                               hex_error *err)
{
    *out = (hex_bytes){0};
    const hex_board *board = hex_game_board(game);
    int wanted[HEX_MAX_DIMENSIONS];
    int axes = 2;
    if (layer) {
        HEX_TRY(read_layer(board, layer, wanted, &axes, err));
    }
    size_t stones = hex_board_cells(board) - hex_game_empty_count(game);
    hex_cells found = {calloc(stones + 1, sizeof *found.cells), 0};
    if (!found.cells) {
        return HEX_FAIL_MEMORY(err);
    }
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        int at[HEX_MAX_DIMENSIONS];
        if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
            hex_board_coordinates(board, cell, at);
            found.cells[found.count] = cell;
            found.count += memcmp(at + 2, wanted + 2, (size_t)(axes - 2) * sizeof *at) == 0;
        }
    }
    hex_buffer text = {0};
    hex_buffer_text(&text, found.count ? ""
                           : layer     ? "That layer is empty."
                                       : "The board is empty.");
    for (int player = 0; player < hex_game_players(game); player++) {
        add_owned(&text, game, &found, player);
    }
    free(found.cells);
    return hex_buffer_finish(&text, out, err);
}

hex_status hex_describe_move(const hex_game *game, size_t index, hex_bytes *out, hex_error *err)
{
    static const char *const verbs[] = {
        [HEX_MOVE_PLACE] = "plays ",
        [HEX_MOVE_PASS] = "passes",
        [HEX_MOVE_RESIGN] = "resigns",
        [HEX_MOVE_FORFEIT] = "forfeits",
        [HEX_MOVE_SWAP_SIDES] = "swaps sides: the players exchange colours",
        [HEX_MOVE_SWAP_PIECES] = "swaps pieces: the first stone changes colour and stands on "};
    *out = (hex_bytes){0};
    if (index >= hex_game_action_count(game) ||
        hex_game_action(game, index).kind >= HEX_EDIT_STONE) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "entry %zu of the history is no move", index + 1);
    }
    hex_action move = hex_game_action(game, index);
    hex_buffer text = {0};
    hex_buffer_text(&text, verbs[move.kind]);
    if (move.cell != HEX_NO_CELL) {
        hex_buffer_text(&text, hex_cell_name(hex_game_board(game), move.cell).text);
    }
    return hex_buffer_finish(&text, out, err);
}
