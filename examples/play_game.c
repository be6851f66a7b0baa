/* Lets the engine play all three players of a game of 3D Hex, and shows how it ended.
 *
 *     cc play_game.c $(pkg-config --cflags --libs ndhex) -o play_game */
#include <stdio.h>

#include <ndhex/engine.h>
#include <ndhex/terminal.h>

static hex_status play_out(hex_game *game, hex_engine *engine, hex_error *err)
{
    hex_engine_limits limits = HEX_INIT(hex_engine_limits);
    limits.simulations = 200;
    hex_status status = HEX_OK;
    while (status == HEX_OK && !hex_game_is_over(game)) {
        hex_choice choice = HEX_INIT(hex_choice);
        status = hex_engine_choose(engine, game, &limits, &choice, err);
        if (status == HEX_OK) {
            printf("player %d: %s\n", hex_game_to_move(game) + 1,
                   hex_move_name(hex_game_board(game), choice.move).text);
            status = hex_game_apply(game, choice.move, err);
        }
    }
    return status;
}

static hex_status show(const hex_game *game, hex_error *err)
{
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.legend = true;
    hex_bytes text;
    hex_status status = hex_terminal_text(game, &options, &text, err);
    if (status == HEX_OK) {
        printf("\n%s\nplayer %d wins\n", text.data, hex_game_winner(game) + 1);
        hex_bytes_free(&text);
    }
    return status;
}

int main(void)
{
    hex_board_options shape = {.struct_size = sizeof shape, .dimensions = 3, .extents = {4, 4, 4}};
    hex_engine_options settings = {.struct_size = sizeof settings, .threads = 1, .seed = 1};
    hex_board *board = NULL;
    hex_game *game = NULL;
    hex_engine *engine = NULL;
    hex_error err;

    bool done = hex_board_create(&shape, &board, &err) == HEX_OK &&
                hex_game_create(board, NULL, &game, &err) == HEX_OK &&
                hex_engine_create(NULL, &settings, &engine, &err) == HEX_OK &&
                play_out(game, engine, &err) == HEX_OK && show(game, &err) == HEX_OK;
    if (!done) {
        fprintf(stderr, "play_game: %s\n", err.message);
    }
    hex_engine_free(engine);
    hex_game_free(game);
    hex_board_free(board);
    return done ? 0 : 1;
}
