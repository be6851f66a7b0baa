#include "cli/walk/picture.h"

#include <ndhex/record.h>

/* In slices, a walk through space keeps jumping from one to the next. */
static hex_view usual_view(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    bool solid = hex_game_players(game) == 3 && hex_board_dimensions(board) == 3 &&
                 hex_board_tiling(board) != HEX_TILING_NONE;
    return solid ? HEX_VIEW_SOLID : HEX_VIEW_DEFAULT;
}

static hex_status mark_chain(hex_overlay *overlay, const hex_cells *chain, hex_error *err)
{
    hex_status status = HEX_OK;
    for (size_t i = 0; status == HEX_OK && i < chain->count; i++) {
        status = hex_overlay_mark(overlay, chain->cells[i], HEX_MARK_DOT, HEX_NO_PLAYER, err);
    }
    return status;
}

static hex_status only_chain(const hex_game *game, const hex_walk_result *walk, hex_game **out,
                             hex_error *err)
{
    hex_status status = hex_game_create(hex_game_board(game), hex_game_rules(game), out, err);
    for (size_t i = 0; status == HEX_OK && i < walk->chain.count; i++) {
        status = hex_game_set_up(*out, walk->winner, walk->chain.cells[i], err);
    }
    return status;
}

/* Solid cells would hide the walk, so that view shows the chain alone. A PNG still carries the
 * whole board. */
hex_status cli_draw_walk(const hex_game *game, const hex_walk_result *walk,
                         hex_draw_options options, const hex_picture_options *picture,
                         const char *path, hex_error *err)
{
    options.view = options.view == HEX_VIEW_DEFAULT ? usual_view(game) : options.view;
    options.hide_chain = true;
    options.hide_last_move = true;
    bool hides = options.view == HEX_VIEW_SOLID && hex_board_dimensions(hex_game_board(game)) > 2;
    hex_overlay *overlay = NULL;
    hex_game *chain = NULL;
    hex_bytes record = {0};
    hex_status status = hex_overlay_create(hex_game_board(game), &overlay, err);
    if (status == HEX_OK) {
        status =
            hides ? only_chain(game, walk, &chain, err) : mark_chain(overlay, &walk->chain, err);
    }
    if (status == HEX_OK) {
        status = hex_overlay_path(overlay, walk->path, walk->path_count, HEX_NO_PLAYER, err);
    }
    status = status == HEX_OK ? hex_game_write(game, &record, err) : status;
    if (status == HEX_OK) {
        options.record = record.data;
        status = hex_draw_file(hides ? chain : game, overlay, &options, picture, path, err);
    }
    hex_bytes_free(&record);
    hex_game_free(chain);
    hex_overlay_free(overlay);
    return status;
}
