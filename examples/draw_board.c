/* Draws a 3D position with a cell's neighbours lit, to the file that the argument names.
 * Without an argument it prints the picture as SVG. */
#include <stdio.h>

#include <ndhex/draw.h>

static hex_status play(hex_game *game, hex_error *err)
{
    static const char *const moves[] = {"b2.2", "a3.1", "c1.3", "b3.2"};
    hex_status status = HEX_OK;
    for (size_t i = 0; status == HEX_OK && i < sizeof moves / sizeof moves[0]; i++) {
        hex_cell cell = HEX_NO_CELL;
        status = hex_cell_parse(hex_game_board(game), moves[i], &cell, err);
        if (status == HEX_OK) {
            status = hex_game_play(game, cell, err);
        }
    }
    return status;
}

static hex_status draw(const hex_game *game, const hex_overlay *overlay, const char *path,
                       hex_error *err)
{
    hex_draw_options options = HEX_INIT(hex_draw_options);
    options.title = "The neighbours of the last move";
    options.move_numbers = true;
    if (path) {
        return hex_draw_file(game, overlay, &options, NULL, path, err);
    }
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    picture.format = HEX_PICTURE_SVG;
    hex_bytes svg;
    hex_status status = hex_draw(game, overlay, &options, &picture, &svg, err);
    if (status == HEX_OK) {
        fwrite(svg.data, 1, svg.size, stdout);
        hex_bytes_free(&svg);
    }
    return status;
}

int main(int argc, char **argv)
{
    hex_board_options shape = {sizeof shape, .dimensions = 3, .extents = {3, 3, 3}};
    hex_board *board = NULL;
    hex_game *game = NULL;
    hex_overlay *overlay = NULL;
    hex_error err;
    bool drawn = hex_board_create(&shape, &board, &err) == HEX_OK &&
                 hex_game_create(board, NULL, &game, &err) == HEX_OK &&
                 play(game, &err) == HEX_OK &&
                 hex_overlay_create(board, &overlay, &err) == HEX_OK &&
                 hex_overlay_neighbours(overlay, hex_game_last_cell(game), &err) == HEX_OK &&
                 draw(game, overlay, argc > 1 ? argv[1] : NULL, &err) == HEX_OK;
    if (!drawn) {
        fprintf(stderr, "%s\n", err.message);
    }
    hex_overlay_free(overlay);
    hex_game_free(game);
    hex_board_free(board);
    return drawn ? 0 : 1;
}
