#include "core/play/htp_server/call.h"

#include "core/play/htp_words.h"

void hex_htp_set_game(hex_htp_server *server, hex_game *game)
{
    hex_game_free(server->game);
    server->game = game;
    server->computer_ready = server->own_swap = false;
    server->own_opening = server->undone_opening = HEX_NO_CELL;
    server->fixed_actions = 0;
    while (server->fixed_actions < hex_game_action_count(game) &&
           hex_game_action(game, server->fixed_actions).kind >= HEX_EDIT_STONE) {
        server->fixed_actions++;
    }
}

hex_status hex_htp_start_game(const hex_htp_call *call, const hex_board *board,
                              const hex_rules *rules)
{
    hex_htp_server *server = call->server;
    hex_rules own = rules ? *rules : HEX_INIT(hex_rules);
    own.swap = false; /* allow_swap decides that. */
    hex_game *game = NULL;
    HEX_TRY(hex_game_create(board, &own, &game, call->err));
    hex_htp_set_game(server, game);
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        server->clocks[player] = hex_clock_start(server->clocks[player].control);
    }
    return HEX_OK;
}

hex_status hex_htp_read_player(const hex_htp_call *call, int *out)
{
    const hex_game *game = call->server->game;
    if (call->count == 0) {
        *out = hex_game_is_over(game) ? 0 : hex_game_to_move(game);
        return HEX_OK;
    }
    *out = hex_htp_player_named(call->arguments[0]);
    if (*out == HEX_NO_PLAYER || *out >= hex_game_players(game)) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "'%.40s' is no player; use black, white or a number from 1 to %d",
                        call->arguments[0], hex_game_players(game));
    }
    return HEX_OK;
}

hex_status hex_htp_give_turn(hex_game *game, int player, hex_error *err)
{
    if (hex_game_is_over(game) || hex_game_to_move(game) == player) {
        return HEX_OK;
    }
    return hex_game_apply(game, (hex_action){HEX_EDIT_TO_MOVE, player, HEX_NO_CELL}, err);
}

/* HexGui reports swap-pieces by clearing the board and playing a white stone, and swap-sides not at
 * all. So the engine may swap only a first stone that somebody else played in turn. */
static bool engine_may_swap(const hex_htp_server *server)
{
    const hex_game *game = server->game;
    return server->allow_swap && hex_game_players(game) == 2 &&
           hex_game_action_count(game) == server->fixed_actions + hex_game_move_count(game) &&
           (server->own_opening == HEX_NO_CELL || hex_game_last_cell(game) != server->own_opening);
}

static hex_status copy_game(const hex_htp_server *server, hex_game **out, hex_error *err)
{
    const hex_game *game = server->game;
    if (hex_game_move_count(game) >= 2) {
        return hex_game_copy(game, out, err);
    }
    hex_rules rules = *hex_game_rules(game);
    rules.swap = engine_may_swap(server);
    hex_status status = hex_game_create(hex_game_board(game), &rules, out, err);
    for (size_t i = 0; status == HEX_OK && i < hex_game_action_count(game); i++) {
        status = hex_game_apply(*out, hex_game_action(game, i), err);
    }
    return status;
}

hex_status hex_htp_position_for(const hex_htp_call *call, hex_game **out)
{
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    hex_status status = copy_game(call->server, out, call->err);
    status = status == HEX_OK ? hex_htp_give_turn(*out, player, call->err) : status;
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}

hex_status hex_htp_prepare(const hex_htp_call *call, const hex_game *game, hex_move_request *out)
{
    hex_htp_server *server = call->server;
    *out = (hex_move_request){.game = game,
                              .clock = server->clocks[hex_game_to_move(game)],
                              .progress = server->options.progress,
                              .context = server->options.context};
    if (!server->computer_ready) {
        HEX_TRY(hex_computer_new_game(server->computer, out, server->options.seed + server->games,
                                      NULL, call->err));
        server->games++;
        server->computer_ready = true;
    }
    return HEX_OK;
}

void hex_htp_write_word(const hex_htp_call *call, const char *word)
{
    hex_buffer_printf(call->reply, "%s%s", call->reply->size > 0 ? " " : "", word);
}

void hex_htp_write_cells(const hex_htp_call *call, const hex_cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hex_htp_write_word(call, hex_cell_name(hex_game_board(call->server->game), cells[i]).text);
    }
}
