/* Plugs in an engine of one's own, and plays it against the built-in engine at its lowest level.
 * It takes the cell that most improves its distance to go against its opponent's. */
#include <limits.h>
#include <stdio.h>

#include <ndhex/engine.h>

/* The state that the library hands back to choose(). */
typedef struct {
    long positions_seen;
} racer;

static hex_status measure_lead(const hex_game *game, int player, int *lead, hex_error *err)
{
    int own = 0;
    int other = 0;
    hex_status status = hex_game_distance(game, player, &own, err);
    if (status == HEX_OK) {
        status = hex_game_distance(game, 1 - player, &other, err);
    }
    *lead = other == HEX_CUT_OFF ? INT_MAX : other - own;
    return status;
}

static hex_status choose(void *state, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err)
{
    (void)limits; /* This engine is too quick to need a clock. */
    racer *self = state;
    hex_game *trial = NULL;
    hex_status status = hex_game_copy(game, &trial, err);
    int best = INT_MIN;
    hex_cell cells = hex_board_cells(hex_game_board(game));
    for (hex_cell cell = 0; status == HEX_OK && cell < cells; cell++) {
        if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
            continue;
        }
        int lead = INT_MIN;
        status = hex_game_play(trial, cell, err);
        if (status == HEX_OK) {
            status = measure_lead(trial, hex_game_to_move(game), &lead, err);
            hex_game_undo(trial);
            self->positions_seen++;
        }
        if (lead > best) {
            best = lead;
            out->move.cell = cell;
        }
    }
    hex_game_free(trial);
    return status;
}

static hex_status play(hex_game *game, hex_engine *const engines[2], hex_error *err)
{
    hex_status status = HEX_OK;
    while (status == HEX_OK && !hex_game_is_over(game)) {
        hex_choice choice = HEX_INIT(hex_choice);
        status = hex_engine_choose(engines[hex_game_to_move(game)], game, NULL, &choice, err);
        if (status == HEX_OK) {
            printf("%s ", hex_move_name(hex_game_board(game), choice.move).text);
            status = hex_game_apply(game, choice.move, err);
        }
    }
    return status;
}

int main(void)
{
    racer state = {0};
    hex_engine_methods methods = {.struct_size = sizeof methods, .choose = choose};
    hex_engine_options beginner = {.struct_size = sizeof beginner, .level = 1, .threads = 1};
    hex_board_options shape = {.struct_size = sizeof shape, .dimensions = 2, .extents = {5, 5}};
    hex_engine *engines[2] = {NULL, NULL};
    hex_board *board = NULL;
    hex_game *game = NULL;
    hex_error err;
    bool played = hex_engine_create_custom(&methods, &state, &engines[0], &err) == HEX_OK &&
                  hex_engine_create("engine", &beginner, &engines[1], &err) == HEX_OK &&
                  hex_board_create(&shape, &board, &err) == HEX_OK &&
                  hex_game_create(board, NULL, &game, &err) == HEX_OK &&
                  play(game, engines, &err) == HEX_OK;
    if (played) {
        printf("\nOur engine %s, after looking at %ld positions.\n",
               hex_game_winner(game) == 0 ? "won" : "lost", state.positions_seen);
    } else {
        fprintf(stderr, "%s\n", err.message);
    }
    hex_game_free(game);
    hex_board_free(board);
    hex_engine_free(engines[0]);
    hex_engine_free(engines[1]);
    return played ? 0 : 1;
}
