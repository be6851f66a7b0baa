/* The commands that make and take back moves. A controller may give any player a stone or a turn at
 * any time, even after the game is won; set-up edits express that within the rules. */
#include <ndhex/record.h>
#include <ndhex/terminal.h>

#include "cli/htp/session.h"
#include "cli/htp/words.h"
#include "cli/seats/error.h"

hex_status htp_read_player(const htp_call *call, int *out)
{
    const hex_game *game = call->session->game;
    if (call->count == 0) {
        *out = hex_game_is_over(game) ? 0 : hex_game_to_move(game);
        return HEX_OK;
    }
    *out = htp_player_named(call->arguments[0]);
    if (*out == HEX_NO_PLAYER || *out >= hex_game_players(game)) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "'%.40s' is no player; use black, white or a number from 1 to %d",
                         call->arguments[0], hex_game_players(game));
    }
    return HEX_OK;
}

static hex_status give_turn(hex_game *game, int player, hex_error *err)
{
    if (hex_game_is_over(game) || hex_game_to_move(game) == player) {
        return HEX_OK;
    }
    return hex_game_apply(game, (hex_action){HEX_EDIT_TO_MOVE, player, HEX_NO_CELL}, err);
}

/* HexGui reports swap-pieces by clearing the board and playing a white stone, which the engine must
 * not swap back. So it may swap only a first stone that was played in turn. */
static bool engine_may_swap(const htp_session *session)
{
    const hex_game *game = session->game;
    return session->allow_swap && hex_game_players(game) == 2 &&
           hex_game_action_count(game) == session->fixed_actions + hex_game_move_count(game);
}

static hex_status copy_game(const htp_session *session, hex_game **out, hex_error *err)
{
    const hex_game *game = session->game;
    if (hex_game_move_count(game) >= 2) {
        return hex_game_copy(game, out, err);
    }
    hex_rules rules = *hex_game_rules(game);
    rules.swap = engine_may_swap(session);
    hex_status status = hex_game_create(hex_game_board(game), &rules, out, err);
    for (size_t i = 0; status == HEX_OK && i < hex_game_action_count(game); i++) {
        status = hex_game_apply(*out, hex_game_action(game, i), err);
    }
    return status;
}

hex_status htp_position_for(const htp_call *call, hex_game **out)
{
    int player = 0;
    CLI_TRY(htp_read_player(call, &player));
    hex_status status = copy_game(call->session, out, call->err);
    status = status == HEX_OK ? give_turn(*out, player, call->err) : status;
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}

hex_status htp_search(const htp_call *call, const hex_game *game, bool analyse, hex_choice *out)
{
    htp_session *session = call->session;
    if (!session->engine) {
        hex_engine_options options = cli_engine_options(&session->effort, session->seed);
        CLI_TRY(hex_engine_create(NULL, &options, &session->engine, call->err));
    }
    hex_engine_limits limits =
        cli_engine_limits(&session->effort, session->progress, session->context);
    limits.analyse = analyse;
    if (!hex_game_is_over(game)) {
        htp_clocks_limit(&session->clocks, hex_game_to_move(game), &limits);
    }
    *out = HEX_INIT(hex_choice);
    return hex_engine_choose(session->engine, game, &limits, out, call->err);
}

static hex_status make_move(const htp_call *call, hex_action move)
{
    hex_game *game = call->session->game;
    bool leaves = move.kind == HEX_MOVE_RESIGN || move.kind == HEX_MOVE_FORFEIT;
    if (hex_game_is_over(game) && leaves) {
        return HEX_OK;
    }
    if (hex_game_is_over(game) && move.kind == HEX_MOVE_PLACE) {
        return hex_game_set_up(game, move.player, move.cell, call->err);
    }
    size_t before = hex_game_action_count(game);
    CLI_TRY(leaves ? HEX_OK : give_turn(game, move.player, call->err));
    hex_status status = hex_game_replay(game, move, call->err);
    if (status != HEX_OK) {
        hex_game_rewind(game, before);
    }
    return status;
}

static hex_status run_play(const htp_call *call)
{
    int player = 0;
    hex_action move;
    CLI_TRY(htp_read_player(call, &player));
    const hex_board *board = hex_game_board(call->session->game);
    hex_status status = hex_move_parse(board, call->arguments[1], &move, call->err);
    move.player = player;
    status = status == HEX_OK ? make_move(call, move) : status;
    return status == HEX_OK ? HEX_OK
                            : CLI_ERROR(call->err, status, "illegal move: %s", call->err->message);
}

static hex_status generate(const htp_call *call, bool plays)
{
    hex_game *game = NULL;
    CLI_TRY(htp_position_for(call, &game));
    int player = hex_game_to_move(game);
    hex_choice choice = {.move = {HEX_MOVE_RESIGN, player, HEX_NO_CELL}};
    hex_status status = hex_game_is_over(game) ? HEX_OK : htp_search(call, game, false, &choice);
    fputs(hex_move_name(hex_game_board(game), choice.move).text, call->reply);
    hex_game_free(game);
    if (status != HEX_OK || !plays || player == HEX_NO_PLAYER) {
        return status;
    }
    htp_clocks_spend(&call->session->clocks, player, choice.seconds);
    choice.move.player = player;
    return make_move(call, choice.move);
}

static hex_status run_genmove(const htp_call *call)
{
    return generate(call, true);
}

static hex_status run_reg_genmove(const htp_call *call)
{
    return generate(call, false);
}

static hex_status run_undo(const htp_call *call)
{
    hex_game *game = call->session->game;
    size_t fixed = call->session->fixed_actions;
    size_t count = hex_game_action_count(game);
    if (count <= fixed) {
        return CLI_ERROR(call->err, HEX_ERR_ILLEGAL, "cannot undo");
    }
    count--;
    count -= count > fixed && hex_game_action(game, count - 1).kind == HEX_EDIT_TO_MOVE;
    hex_game_rewind(game, count);
    return HEX_OK;
}

static hex_status run_showboard(const htp_call *call)
{
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.legend = true;
    hex_bytes text;
    CLI_TRY(hex_terminal_text(call->session->game, &options, &text, call->err));
    fprintf(call->reply, "\n%s", text.data);
    hex_bytes_free(&text);
    return HEX_OK;
}

static hex_status run_final_score(const htp_call *call)
{
    const hex_game *game = call->session->game;
    int winner = hex_game_winner(game);
    if (winner >= 2) {
        fprintf(call->reply, "%d+", winner + 1);
    } else if (winner != HEX_NO_PLAYER) {
        fputs(winner == 0 ? "B+" : "W+", call->reply);
    } else {
        bool drawn = hex_game_is_over(game) && !hex_game_connected(game);
        fputs(drawn ? "0" : "cannot score", call->reply);
    }
    return HEX_OK;
}

void htp_write_cells(const htp_call *call, const hex_cell *cells, size_t count)
{
    const hex_board *board = hex_game_board(call->session->game);
    for (size_t i = 0; i < count; i++) {
        fprintf(call->reply, "%s%s", ftell(call->reply) > 0 ? " " : "",
                hex_cell_name(board, cells[i]).text);
    }
}

static hex_status run_all_legal_moves(const htp_call *call)
{
    int player = 0;
    CLI_TRY(htp_read_player(call, &player));
    const hex_game *game = call->session->game;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        htp_write_cells(call, &cell, hex_game_stone(game, cell) == HEX_NO_PLAYER);
    }
    return HEX_OK;
}

static hex_status run_loadsgf(const htp_call *call)
{
    htp_session *session = call->session;
    uint64_t moves = HEX_RECORD_END;
    if (call->count == 2 && !hex_parse_count(call->arguments[1], &moves)) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "'%.40s' is no move number; put a file name with spaces in double quotes",
                         call->arguments[1]);
    }
    hex_bytes bytes = {0};
    hex_record *record = NULL;
    hex_game *game = NULL;
    hex_status status = hex_file_read(call->arguments[0], &bytes, call->err);
    if (status == HEX_OK) {
        status = hex_record_parse(bytes.data, bytes.size, hex_game_board(session->game),
                                  hex_game_rules(session->game), &record, call->err);
    }
    if (status == HEX_OK) {
        moves = moves > hex_record_move_count(record) ? HEX_RECORD_END : moves;
        status = hex_record_game(record, moves, &game, call->err);
    }
    hex_bytes_free(&bytes);
    hex_record_free(record);
    if (status != HEX_OK) {
        return CLI_ERROR(call->err, status, "cannot load file: %s", call->err->message);
    }
    hex_game_free(session->game);
    session->game = game;
    session->fixed_actions = 0;
    while (session->fixed_actions < hex_game_action_count(game) &&
           hex_game_action(game, session->fixed_actions).kind >= HEX_EDIT_STONE) {
        session->fixed_actions++;
    }
    return HEX_OK;
}

const htp_command htp_game_commands[] = {
    {"play", 2, 2, "PLAYER MOVE", run_play, NULL},
    {"genmove", 1, 1, "PLAYER", run_genmove, NULL},
    {"reg_genmove", 1, 1, "PLAYER", run_reg_genmove, "plist/Best move/reg_genmove %m"},
    {"undo", 0, 0, "", run_undo, NULL},
    {"showboard", 0, 0, "", run_showboard, "string/Show board/showboard"},
    {"final_score", 0, 0, "", run_final_score, "string/Final score/final_score"},
    {"all_legal_moves", 0, 1, "[PLAYER]", run_all_legal_moves, NULL},
    {"loadsgf", 1, 2, "FILE [MOVES]", run_loadsgf, NULL},
    {0},
};
