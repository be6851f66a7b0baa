#include "cli/play/phrases.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/presets.h>

play_phrase play_say(const char *format, ...)
{
    play_phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    hex_text_make_printable(made.text);
    return made;
}

hex_session_state play_state(const hex_session *session)
{
    hex_session_state state = HEX_INIT(hex_session_state);
    hex_session_get_state(session, &state);
    return state;
}

int play_human_count(const hex_session *session)
{
    int count = 0;
    for (int player = 0; player < hex_game_players(hex_session_game(session)); player++) {
        count += hex_session_is_human(session, player);
    }
    return count;
}

int play_lone_human(const hex_session *session)
{
    int player = play_human_count(session) == 1 ? 0 : HEX_NO_PLAYER;
    while (player != HEX_NO_PLAYER && !hex_session_is_human(session, player)) {
        player++;
    }
    return player;
}

int play_level_of(const hex_seat *seat)
{
    bool levelled = strcmp(seat->word, "engine") == 0;
    return !levelled ? 0 : seat->limits.level ? seat->limits.level : HEX_MAX_LEVEL;
}

play_phrase play_game_phrase(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    play_phrase said = play_say("%s Hex", hex_size_name(board).text);
    if (strcmp(hex_board_kind(board), "lattice") != 0) {
        said = play_say("%s on the %s board", said.text, hex_board_kind(board));
    }
    enum { MOST_TURNS_SHOWN = 12 };
    const size_t turns = hex_rules_plain_turns(rules) ? 0 : rules->turn_count;
    for (size_t i = 0; i < turns && i < MOST_TURNS_SHOWN; i++) {
        said = play_say("%s%s%d", said.text, i ? "," : ", turns ", rules->turns[i] + 1);
    }
    if (turns > MOST_TURNS_SHOWN) {
        said = play_say("%s and %zu more", said.text, turns - MOST_TURNS_SHOWN);
    }
    return play_say("%s%s", said.text, rules->swap ? ", with the swap rule" : "");
}

play_phrase play_goal_phrase(const hex_game *game, int player)
{
    bool wall = player == 1 && hex_game_has_wall(game);
    return wall ? play_say("a wall that stops player 1")
                : play_say("%s", hex_goal_faces_name(hex_game_board(game), player).text);
}

play_phrase play_cells_phrase(const hex_game *game, const hex_cells *list)
{
    enum { MOST_NAMED = 14 };
    play_phrase said = {""};
    for (size_t i = 0; i < list->count && i < MOST_NAMED; i++) {
        said =
            play_say("%s %s", said.text, hex_cell_name(hex_game_board(game), list->cells[i]).text);
    }
    return play_say("%s%s", said.text, list->count > MOST_NAMED ? " ..." : "");
}

play_phrase play_path_phrase(const char *path)
{
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool inside = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    return play_say("%s%s", inside ? "~" : "", path + (inside ? length : 0));
}

/* "Ada", "you", "engine" or a program's name; "" for one of several people without names. */
static play_phrase name_of(const hex_session *session, int index)
{
    const hex_seat *seat = hex_seats_at(hex_session_seats(session), index);
    const char *name = seat->name ? seat->name : seat->word;
    if (!seat->name && seat->kind == HEX_SEAT_HUMAN) {
        name = play_human_count(session) > 1 ? "" : "you";
    } else if (!seat->name && seat->kind == HEX_SEAT_HTP) {
        /* "htp:time=1:bin/mohex --quiet" is mohex. */
        size_t end = strcspn(seat->label, " ");
        size_t start = end;
        while (start > 0 && !strchr(":/'\"", seat->label[start - 1])) {
            start--;
        }
        return play_say("%.*s", (int)(end - start < 40 ? end - start : 40), seat->label + start);
    }
    return play_say("%.40s", name);
}

play_phrase play_seat_phrase(const hex_session *session, int seat, int player)
{
    play_phrase name = name_of(session, seat);
    return name.text[0] ? play_say("Player %d (%s)", player + 1, name.text)
                        : play_say("Player %d", player + 1);
}

play_phrase play_player_phrase(const hex_session *session, int player)
{
    return play_seat_phrase(session, hex_session_seat_of(session, player), player);
}

play_phrase play_level_phrase(const hex_session *session)
{
    const hex_seats *seats = hex_session_seats(session);
    play_phrase all = {""};
    int first = 0;
    bool alike = true;
    for (int player = 0; player < hex_seats_count(seats); player++) {
        int level = play_level_of(hex_seats_at(seats, hex_session_seat_of(session, player)));
        if (level) {
            all = play_say("%s%s%d", all.text, first ? ", " : "levels ", level);
            first = first ? first : level;
            alike = alike && level == first;
        }
    }
    return first && alike ? play_say("level %d", first) : all;
}

play_phrase play_score_phrase(const hex_session *session)
{
    hex_session_state state = play_state(session);
    if (state.games <= 1 && state.round <= 1) {
        return (play_phrase){""};
    }
    play_phrase said = state.games ? play_say("Game %d of %d", state.round, state.games)
                                   : play_say("Game %d", state.round);
    for (int seat = 0; seat < hex_seats_count(hex_session_seats(session)); seat++) {
        play_phrase name = name_of(session, seat);
        if (!name.text[0]) {
            name = play_say("player %d has", hex_session_player_of(session, seat) + 1);
        }
        said =
            play_say("%s%s %s %d", said.text, seat ? "," : ". Wins:", name.text, state.wins[seat]);
    }
    return state.draws ? play_say("%s, drawn %d.", said.text, state.draws)
                       : play_say("%s.", said.text);
}

play_phrase play_result_phrase(const hex_session *session)
{
    const hex_game *game = hex_session_game(session);
    int winner = hex_game_winner(game);
    if (winner == HEX_NO_PLAYER) {
        return hex_game_connected(game) ? play_say("Several players are connected, so nobody wins.")
                                        : play_say("A draw: the board is full, and has no chain.");
    }
    play_phrase who = play_player_phrase(session, winner);
    unsigned others = ((1U << hex_game_players(game)) - 1) & ~(1U << winner);
    if (hex_game_connected(game) >> winner & 1) {
        return play_say("%s wins, joining %s.", who.text,
                        hex_goal_faces_name(hex_game_board(game), winner).text);
    }
    if ((hex_game_resigned(game) & others) != others) {
        return play_say("%s wins: player 1 can no longer connect.", who.text);
    }
    int last = hex_game_action_count(game) > 0
                   ? hex_game_action(game, hex_game_action_count(game) - 1).player
                   : HEX_NO_PLAYER;
    bool on_time = last != HEX_NO_PLAYER &&
                   play_state(session).out_of_time[hex_session_seat_of(session, last)];
    return play_say("%s wins%s.", who.text, on_time ? " on time" : ", as the last one left");
}

play_phrase play_swapped_phrase(const hex_session *session)
{
    const hex_game *game = hex_session_game(session);
    bool exchanged = hex_game_sides_swapped(game);
    int you = play_lone_human(session);
    if (you != HEX_NO_PLAYER) {
        return play_say("You are %s player %d, and your goal is %s.", exchanged ? "now" : "still",
                        you + 1, play_goal_phrase(game, you).text);
    }
    if (!exchanged) {
        return play_say("Both keep their colours.");
    }
    play_phrase swapper = name_of(session, hex_session_seat_of(session, 0));
    play_phrase opener = name_of(session, hex_session_seat_of(session, 1));
    return play_say("%s is now player 1, and %s player 2.",
                    swapper.text[0] ? swapper.text : "Whoever swapped",
                    opener.text[0] ? opener.text : "whoever opened");
}
