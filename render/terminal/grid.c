/* Takes a position and works out which cells are lit. */
#include "render/terminal/grid.h"

#include <stdlib.h>
#include <string.h>

#include <ndhex/threats.h>

#include "base/error.h"

enum { DEFAULT_WIDTH = 80 };

static hex_status light_chains(hex_terminal *terminal, const hex_game *game, hex_error *err)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells chain = {0};
        if (hex_game_connected(game) >> player & 1) {
            HEX_TRY(hex_game_chain(game, player, &chain, err));
        } else if (player == 1 && hex_game_has_wall(game) && hex_game_winner(game) == player) {
            HEX_TRY(hex_game_wall(game, &chain, err));
        }
        for (size_t i = 0; i < chain.count; i++) {
            terminal->lights[chain.cells[i]] |= HEX_LIT_GROUP;
        }
        hex_cells_free(&chain);
    }
    return HEX_OK;
}

static void add_sign(hex_terminal *terminal, hex_terminal_sign sign)
{
    hex_shown_sign *shown = &terminal->signs[sign.cell];
    uint8_t *lights = &terminal->lights[sign.cell];
    bool empty = terminal->stones[sign.cell] == HEX_NO_PLAYER;
    if (sign.kind == HEX_TERMINAL_LIT) {
        *lights |= empty ? 0 : HEX_LIT_GROUP;
    } else if (sign.kind == HEX_TERMINAL_LABEL) {
        *shown = (hex_shown_sign){.label = sign.label, .player = (int8_t)sign.player};
    } else if (empty) {
        bool shared = (shown->hollow && shown->player != sign.player) || shown->label == '!';
        *shown = shared ? (hex_shown_sign){.label = '!', .player = HEX_NO_PLAYER}
                        : (hex_shown_sign){.hollow = true, .player = (int8_t)sign.player};
        *lights |= sign.kind == HEX_TERMINAL_THREAT ? HEX_LIT_THREAT : 0;
    }
}

static bool sign_is_sound(hex_terminal_sign sign, uint64_t cells)
{
    bool hollow = sign.kind == HEX_TERMINAL_THREAT || sign.kind == HEX_TERMINAL_PREVIEW;
    bool labelled = sign.kind == HEX_TERMINAL_LABEL && sign.label >= ' ' && sign.label <= '~';
    return sign.cell < cells && sign.player >= (hollow ? 0 : HEX_NO_PLAYER) &&
           sign.player < HEX_MAX_PLAYERS && (hollow || labelled || sign.kind == HEX_TERMINAL_LIT);
}

/* The stones placed since the player to move last moved. */
static void light_latest(hex_terminal *terminal, const hex_game *game)
{
    int mover = hex_game_to_move(game);
    size_t count = hex_game_action_count(game);
    for (size_t back = 1; back <= count && back <= HEX_MAX_TURNS && mover >= 0; back++) {
        hex_action action = hex_game_action(game, count - back);
        if (action.kind >= HEX_EDIT_STONE || (action.player == mover && back > 1)) {
            return;
        }
        if (action.cell != HEX_NO_CELL && terminal->stones[action.cell] != HEX_NO_PLAYER) {
            terminal->lights[action.cell] |= HEX_LIT_LATEST;
        }
    }
}

static void light_focus(hex_terminal *terminal, const hex_game *game)
{
    const hex_board *board = terminal->board;
    hex_cell focus = terminal->focus;
    bool empty = terminal->stones[focus] == HEX_NO_PLAYER;
    int owner = empty ? hex_game_to_move(game) : terminal->stones[focus];
    bool lights_groups = owner != HEX_NO_PLAYER && !hex_game_is_over(game);
    terminal->lights[focus] |= HEX_LIT_FOCUS;
    if (lights_groups && !empty) {
        terminal->lights[hex_game_group(game, focus)] |= HEX_LIT_GROUP;
    }
    hex_faces faces = hex_board_faces(board, focus);
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        hex_cell next = focus + (hex_cell)step.offset;
        if (hex_step_fits(step, faces)) {
            terminal->lights[next] |= HEX_LIT_NEIGHBOUR;
            if (lights_groups && terminal->stones[next] == owner) {
                terminal->lights[hex_game_group(game, next)] |= HEX_LIT_GROUP;
            }
        }
    }
    for (hex_cell cell = 0; lights_groups && cell < hex_board_cells(board); cell++) {
        if (terminal->stones[cell] == owner) {
            terminal->lights[cell] |= terminal->lights[hex_game_group(game, cell)] & HEX_LIT_GROUP;
        }
    }
}

static hex_status check_options(const hex_terminal_options *options, uint64_t cells, hex_error *err)
{
    if (options->width < 0 || options->height < 0 || options->colours < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "width, height and colours cannot be negative");
    }
    if (options->focus && *options->focus >= cells) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the focus is not a cell of the board");
    }
    for (size_t i = 0; i < options->mark_count; i++) {
        if (!options->marks || options->marks[i] >= cells) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "mark %zu is not a cell of the board", i + 1);
        }
    }
    for (size_t i = 0; i < options->sign_count; i++) {
        if (!options->signs || !sign_is_sound(options->signs[i], cells)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "sign %zu has a bad cell, kind, player or label",
                            i + 1);
        }
    }
    return HEX_OK;
}

hex_status hex_terminal_create(const hex_game *game, const hex_terminal_options *options,
                               hex_terminal **out, hex_error *err)
{
    *out = NULL;
    const hex_board *board = hex_game_board(game);
    size_t cells = hex_board_cells(board);
    hex_terminal_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    HEX_TRY(check_options(&own, cells, err));
    hex_terminal *terminal = calloc(1, sizeof *terminal + (2 + sizeof *terminal->signs) * cells);
    if (!terminal) {
        return HEX_FAIL_MEMORY(err);
    }
    terminal->board = hex_board_retain(board);
    terminal->options = (hex_terminal_options){.struct_size = sizeof own,
                                               .colours = own.colours,
                                               .unicode = own.unicode,
                                               .legend = own.legend};
    terminal->layout = hex_text_lay_out(board, own.width ? own.width : DEFAULT_WIDTH, own.height);
    terminal->face_owners = hex_game_has_wall(game) ? 1 : hex_game_players(game);
    terminal->focus = own.focus ? *own.focus : HEX_NO_CELL;
    terminal->stones = memcpy(terminal + 1, hex_game_stones(game), cells);
    terminal->lights = (uint8_t *)terminal->stones + cells;
    terminal->signs = (hex_shown_sign *)(terminal->lights + cells);

    light_latest(terminal, game);
    if (own.focus) {
        light_focus(terminal, game);
    }
    for (size_t i = 0; i < own.sign_count; i++) {
        add_sign(terminal, own.signs[i]);
    }
    for (size_t i = 0; i < own.mark_count; i++) {
        if (terminal->stones[own.marks[i]] == HEX_NO_PLAYER) {
            add_sign(terminal,
                     (hex_terminal_sign){own.marks[i], HEX_TERMINAL_LABEL, HEX_NO_PLAYER, '*'});
        }
    }
    hex_status status = light_chains(terminal, game, err);
    if (status != HEX_OK) {
        hex_terminal_free(terminal);
        return status;
    }
    *out = terminal;
    return HEX_OK;
}

void hex_terminal_free(hex_terminal *terminal)
{
    if (terminal) {
        hex_board_free(terminal->board);
        free(terminal);
    }
}

int hex_terminal_width(const hex_terminal *terminal)
{
    return terminal->layout.width;
}

int hex_terminal_height(const hex_terminal *terminal)
{
    return terminal->layout.height;
}

void hex_terminal_locate(const hex_terminal *terminal, hex_cell cell, int *x, int *y)
{
    hex_text_locate(&terminal->layout, cell, x, y);
}

hex_cell hex_terminal_step(const hex_terminal *terminal, hex_cell cell, int right, int down)
{
    return hex_text_step(&terminal->layout, cell, right, down);
}
