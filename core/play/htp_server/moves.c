/* The commands that make and take back moves. A controller may give any player a stone or a turn at
 * any time, even after the game is won; set-up edits express that within the rules. */
#include <ndhex/record.h>

#include "base/numbers.h"
#include "core/play/htp_server/call.h"

/* After the engine's swap-sides, HexGui's next `undo` is meant for the first stone, and another
 * controller's for the swap alone. Both are taken back, and the next move shows which it was: if it
 * is the second player's, the stone is put back. */
static hex_status restore_opening(const hex_htp_call *call, int next_player)
{
    hex_htp_server *server = call->server;
    if (server->undone_opening != HEX_NO_CELL && next_player == 1) {
        HEX_TRY(hex_game_play(server->game, server->undone_opening, call->err));
    }
    server->undone_opening = HEX_NO_CELL;
    return HEX_OK;
}

static hex_status make_move(const hex_htp_call *call, hex_action move)
{
    hex_game *game = call->server->game;
    bool leaves = move.kind == HEX_MOVE_RESIGN || move.kind == HEX_MOVE_FORFEIT;
    if (hex_game_is_over(game) && leaves) {
        return HEX_OK;
    }
    if (hex_game_is_over(game) && move.kind == HEX_MOVE_PLACE) {
        return hex_game_set_up(game, move.player, move.cell, call->err);
    }
    size_t before = hex_game_action_count(game);
    HEX_TRY(leaves ? HEX_OK : hex_htp_give_turn(game, move.player, call->err));
    hex_status status = hex_game_replay(game, move, call->err);
    if (status != HEX_OK) {
        hex_game_rewind(game, before);
    }
    return status;
}

static hex_status play_word(const hex_htp_call *call, int player, const char *word)
{
    hex_action move;
    hex_status status = hex_game_move_parse(call->server->game, word, &move, call->err);
    move.player = player;
    status = status == HEX_OK ? make_move(call, move) : status;
    if (status != HEX_OK) {
        hex_error_prefix(call->err, "illegal move");
    }
    return status;
}

static hex_status run_play(const hex_htp_call *call)
{
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    HEX_TRY(restore_opening(call, player));
    return play_word(call, player, call->arguments[1]);
}

/* As in benzene, it starts a new game. The moves are tried on a copy of the server first. */
static hex_status run_play_game(const hex_htp_call *call)
{
    hex_htp_server *server = call->server;
    hex_htp_server trial = *server;
    hex_htp_call on_trial = *call;
    trial.game = NULL;
    on_trial.server = &trial;
    const hex_rules *rules = hex_game_rules(server->game);
    hex_status status = hex_htp_start_game(&on_trial, hex_game_board(server->game), rules);
    int player = 0;
    for (size_t i = 0; status == HEX_OK && i < call->count; i++) {
        player = hex_game_is_over(trial.game) ? (player + 1) % rules->players
                                              : hex_game_to_move(trial.game);
        status = play_word(&on_trial, player, call->arguments[i]);
    }
    hex_game_free(status == HEX_OK ? server->game : trial.game);
    *server = status == HEX_OK ? trial : *server;
    return status;
}

static hex_status choose(const hex_htp_call *call, hex_choice *out)
{
    hex_game *game = NULL;
    hex_move_request request;
    hex_move_reply reply = {0};
    HEX_TRY(hex_htp_position_for(call, &game));
    hex_status status = hex_htp_prepare(call, game, &request);
    if (status == HEX_OK) {
        status = hex_computer_choose(call->server->computer, &request, &reply, call->err);
    }
    hex_game_free(game);
    *out = reply.choice;
    return status;
}

static hex_status generate(const hex_htp_call *call, bool plays)
{
    hex_htp_server *server = call->server;
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    HEX_TRY(restore_opening(call, player));
    if (hex_game_is_over(server->game)) {
        hex_buffer_text(call->reply, "resign");
        return HEX_OK;
    }
    hex_choice choice;
    HEX_TRY(choose(call, &choice));
    hex_buffer_text(call->reply, hex_move_name(hex_game_board(server->game), choice.move).text);
    if (!plays) {
        return HEX_OK;
    }
    HEX_TRY(make_move(call, choice.move));
    hex_clock_spend(&server->clocks[player], choice.seconds, false);
    if (hex_game_move_count(server->game) == 1) {
        server->own_opening = choice.move.cell;
    }
    server->own_swap = server->own_swap || choice.move.kind == HEX_MOVE_SWAP_SIDES;
    return HEX_OK;
}

static hex_status run_genmove(const hex_htp_call *call)
{
    return generate(call, true);
}

static hex_status run_reg_genmove(const hex_htp_call *call)
{
    return generate(call, false);
}

static hex_status run_undo(const hex_htp_call *call)
{
    hex_htp_server *server = call->server;
    hex_game *game = server->game;
    size_t fixed = server->fixed_actions;
    size_t count = hex_game_action_count(game);
    if (server->undone_opening != HEX_NO_CELL) {
        server->undone_opening = HEX_NO_CELL;
        return HEX_OK;
    }
    if (count <= fixed) {
        return HEX_FAIL(call->err, HEX_ERR_ILLEGAL, "cannot undo");
    }
    count--;
    if (server->own_swap && hex_game_action(game, count).kind == HEX_MOVE_SWAP_SIDES) {
        server->own_swap = false;
        server->undone_opening = hex_game_action(game, --count).cell;
    }
    count -= count > fixed && hex_game_action(game, count - 1).kind == HEX_EDIT_TO_MOVE;
    hex_game_rewind(game, count);
    return HEX_OK;
}

static hex_status run_showboard(const hex_htp_call *call)
{
    hex_bytes text;
    HEX_TRY(call->server->options.show_board(call->server->game, &text, call->err));
    hex_buffer_printf(call->reply, "\n%s", text.data);
    hex_bytes_free(&text);
    return HEX_OK;
}

static hex_status run_final_score(const hex_htp_call *call)
{
    const hex_game *game = call->server->game;
    int winner = hex_game_winner(game);
    if (winner >= 2) {
        hex_buffer_printf(call->reply, "%d+", winner + 1);
    } else if (winner != HEX_NO_PLAYER) {
        hex_buffer_text(call->reply, winner == 0 ? "B+" : "W+");
    } else {
        hex_buffer_text(call->reply, hex_game_is_drawn(game) ? "0" : "cannot score");
    }
    return HEX_OK;
}

static hex_status run_all_legal_moves(const hex_htp_call *call)
{
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    const hex_game *game = call->server->game;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        hex_htp_write_cells(call, &cell, hex_game_stone(game, cell) == HEX_NO_PLAYER);
    }
    return HEX_OK;
}

static hex_status run_loadsgf(const hex_htp_call *call)
{
    hex_htp_server *server = call->server;
    uint64_t moves = HEX_RECORD_END;
    if (call->count == 2 && !hex_parse_count(call->arguments[1], &moves)) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "'%.40s' is no move number; put a file name with spaces in double quotes",
                        call->arguments[1]);
    }
    hex_bytes bytes = {0};
    hex_record *record = NULL;
    hex_game *game = NULL;
    hex_status status = hex_file_read(call->arguments[0], &bytes, call->err);
    if (status == HEX_OK) {
        status = hex_record_parse(bytes.data, bytes.size, hex_game_board(server->game),
                                  hex_game_rules(server->game), &record, call->err);
    }
    if (status == HEX_OK) {
        moves = moves > hex_record_move_count(record) ? HEX_RECORD_END : moves;
        status = hex_record_game(record, moves, &game, call->err);
    }
    hex_bytes_free(&bytes);
    hex_record_free(record);
    if (status != HEX_OK) {
        hex_error_prefix(call->err, "cannot load file");
        return status;
    }
    hex_htp_set_game(server, game);
    return HEX_OK;
}

const hex_htp_command hex_htp_move_commands[] = {
    {"play", 2, 2, "PLAYER MOVE", run_play, NULL},
    {"play-game", 0, SIZE_MAX, "MOVE ...", run_play_game, NULL},
    {"genmove", 1, 1, "PLAYER", run_genmove, NULL},
    {"reg_genmove", 1, 1, "PLAYER", run_reg_genmove, "plist/Best move/reg_genmove %m"},
    {"undo", 0, 0, "", run_undo, NULL},
    {"showboard", 0, 0, "", run_showboard, "string/Show board/showboard"},
    {"final_score", 0, 0, "", run_final_score, "string/Final score/final_score"},
    {"all_legal_moves", 0, 1, "[PLAYER]", run_all_legal_moves, NULL},
    {"loadsgf", 1, 2, "FILE [MOVES]", run_loadsgf, NULL},
    {0},
};
