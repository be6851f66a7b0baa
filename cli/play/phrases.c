#include "cli/play/phrases.h"

#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "cli/htp/words.h"

static play_phrase HEX_PRINTF(1, 2) phrase(const char *format, ...)
{
    play_phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    hex_text_make_printable(made.text);
    return made;
}

play_phrase play_game_phrase(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    play_phrase said = phrase("%s Hex", hex_size_name(board).text);
    if (strcmp(hex_board_kind(board), "lattice") != 0) {
        said = phrase("%s on the %s board", said.text, hex_board_kind(board));
    }
    if (!htp_turns_are_plain(rules)) {
        said = phrase("%s, turns %.40s", said.text, htp_turns_text(rules).text);
    }
    return phrase("%s%s", said.text, rules->swap ? ", with the swap rule" : "");
}

play_phrase play_player_phrase(const play_session *session, int player)
{
    const cli_seat_spec *spec = play_spec_of(session, player);
    const char *who = spec->name ? spec->name : cli_seat_kinds[spec->kind];
    if (!spec->name && spec->kind == CLI_SEAT_HTP) {
        const char *slash = strrchr(spec->command[0], '/');
        who = slash ? slash + 1 : spec->command[0];
    } else if (!spec->name && spec->kind == CLI_SEAT_HUMAN) {
        if (play_human_count(session) > 1) {
            return phrase("Player %d", player + 1);
        }
        who = "you";
    }
    return phrase("Player %d (%.40s)", player + 1, who);
}

bool play_joins_faces(const hex_game *game, int player)
{
    return player == 0 || hex_game_rules(game)->goal != HEX_GOAL_WALL;
}

bool play_may_swap(const hex_game *game)
{
    hex_action swap = {HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER, HEX_NO_CELL};
    return hex_game_check(game, swap, NULL) == HEX_OK;
}

play_phrase play_goal_phrase(const hex_game *game, int player)
{
    return play_joins_faces(game, player)
               ? phrase("goal: %s", hex_goal_faces_name(hex_game_board(game), player).text)
               : phrase("goal: a wall that stops player 1");
}

play_phrase play_standing_phrase(play_session *session, int player)
{
    const hex_game *game = session->game;
    if (hex_game_winner(game) == player) {
        return phrase("has won");
    }
    if (hex_game_resigned(game) >> player & 1) {
        return phrase("is out");
    }
    if (hex_game_connected(game) >> player & 1) {
        return phrase("is connected");
    }
    int needs = play_joins_faces(game, player) ? play_needs(session, player) : 0;
    if (needs == HEX_CUT_OFF) {
        return phrase("is cut off");
    }
    return needs ? phrase("needs %d", needs) : (play_phrase){""};
}

play_phrase play_deed_phrase(const hex_game *game, hex_action move)
{
    const hex_board *board = hex_game_board(game);
    switch (move.kind) {
    case HEX_MOVE_PASS:
        return phrase("passes");
    case HEX_MOVE_RESIGN:
        return phrase("resigns");
    case HEX_MOVE_FORFEIT:
        return phrase("forfeits");
    case HEX_MOVE_SWAP_SIDES:
        return phrase("swaps sides: the players exchange colours");
    case HEX_MOVE_SWAP_PIECES:
        return phrase("swaps pieces: the first stone changes colour and stands on %s",
                      hex_cell_name(board, hex_game_last_cell(game)).text);
    default:
        return phrase("plays %s", hex_cell_name(board, move.cell).text);
    }
}

play_phrase play_hint_phrase(const hex_game *game, const play_idea *idea)
{
    play_phrase said =
        phrase("Hint: %s%s%s.", hex_move_name(hex_game_board(game), idea->choice.move).text,
               idea->reason[0] ? " " : "", idea->reason);
    double percent = 100 * idea->choice.chance;
    if (percent < 0) {
        return said;
    }
    return phrase("%s The engine puts your chance %s %.0f%%.", said.text,
                  percent < 1    ? "under"
                  : percent > 99 ? "over"
                                 : "at",
                  fmin(fmax(percent, 1), 99));
}

static play_phrase with_cells(play_phrase said, const hex_game *game, const hex_cells *list)
{
    enum { MOST_NAMED = 14 };
    for (size_t i = 0; i < list->count && i < MOST_NAMED; i++) {
        said = phrase("%s %s", said.text, hex_cell_name(hex_game_board(game), list->cells[i]).text);
    }
    return phrase("%s%s", said.text, list->count > MOST_NAMED ? " ..." : "");
}

play_phrase play_route_phrase(const play_session *session, int player)
{
    if (session->route.count == 0) {
        return phrase("Player %d is cut off.", player + 1);
    }
    return with_cells(phrase("A shortest route for player %d:", player + 1), session->game,
                      &session->route);
}

play_phrase play_chain_phrase(const hex_game *game)
{
    hex_cells chain = {0};
    play_phrase said = {""};
    if (hex_game_winner(game) != HEX_NO_PLAYER &&
        hex_game_chain(game, hex_game_winner(game), &chain, NULL) == HEX_OK && chain.count > 0) {
        said = with_cells(phrase("The chain:"), game, &chain);
    }
    hex_cells_free(&chain);
    return said;
}

play_phrase play_result_phrase(const play_session *session)
{
    const hex_game *game = session->game;
    int winner = hex_game_winner(game);
    if (winner == HEX_NO_PLAYER) {
        return hex_game_connected(game) ? phrase("Several players are connected, so nobody wins.")
                                        : phrase("A draw: the board is full, and has no chain.");
    }
    play_phrase who = play_player_phrase(session, winner);
    unsigned others = ((1U << hex_game_players(game)) - 1) & ~(1U << winner);
    if (hex_game_connected(game) >> winner & 1) {
        return phrase("%s wins, joining %s.", who.text,
                      hex_goal_faces_name(hex_game_board(game), winner).text);
    }
    return (hex_game_resigned(game) & others) == others
               ? phrase("%s wins, as the last one left.", who.text)
               : phrase("%s wins: player 1 can no longer connect.", who.text);
}

hex_cell play_central_cell(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    hex_cell best = 0;
    long nearest = LONG_MAX;
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        int at[HEX_MAX_DIMENSIONS];
        hex_board_coordinates(board, cell, at);
        long distance = hex_game_stone(game, cell) == HEX_NO_PLAYER ? 0 : 4L * HEX_MAX_GAME_CELLS;
        for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
            distance += abs(2 * at[axis] + 1 - hex_board_extent(board, axis));
        }
        if (distance < nearest) {
            nearest = distance;
            best = cell;
        }
    }
    return best;
}
