#include "cli/play/panel.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "cli/play/phrases.h"

enum { LINES_OF_NOTES = 2, LINES_OF_TOUCHES = 2, LINES_AFTER_PLAYERS = 8, HURRY_SECONDS = 10 };

int play_panel_lines(const play_front *front)
{
    return hex_game_players(hex_session_game(front->session)) + LINES_OF_NOTES + 1 +
           hex_game_has_intricate_turns(hex_session_game(front->session)) + LINES_OF_TOUCHES +
           (play_score_phrase(front->session).text[0] != '\0');
}

static play_phrase standing_of(const play_front *front, int player)
{
    const hex_game *game = hex_session_game(front->session);
    int needs = front->aids.needs[player];
    if (hex_game_winner(game) == player) {
        return play_say("has won");
    }
    if (hex_game_resigned(game) >> player & 1) {
        return play_say("is out");
    }
    if (hex_game_connected(game) >> player & 1) {
        return play_say("is connected");
    }
    if (needs == HEX_CUT_OFF) {
        return play_say(player == 1 && hex_game_has_wall(game) ? "is pierced" : "is cut off");
    }
    return needs ? play_say("needs %d", needs) : (play_phrase){""};
}

static void write_standing(const play_front *front, const cli_room *room, int player,
                           cli_styled *out)
{
    const play_aids *aids = &front->aids;
    cli_styled_add(out, aids->threats[player].size ? CLI_REVERSE : CLI_PLAIN, "%s",
                   standing_of(front, player).text);
    int after = aids->needs_after[player];
    if (aids->previewed && after != aids->needs[player]) {
        cli_styled_add(out, CLI_DIM, room->unicode ? " → " : " -> ");
        cli_styled_add(out, CLI_BOLD, "%s",
                       after == HEX_CUT_OFF ? "loses"
                       : after              ? play_say("%d", after).text
                                            : "wins");
    }
}

static void write_clock(const play_front *front, int player, cli_styled *out)
{
    hex_session_state state = play_state(front->session);
    int seat = hex_session_seat_of(front->session, player);
    long left = lround(ceil(fmax(state.time_left[seat], 0)));
    int style = state.running != seat ? CLI_PLAIN : left <= HURRY_SECONDS ? CLI_REVERSE : CLI_BOLD;
    if (state.clock) {
        cli_styled_add(out, CLI_PLAIN, " ");
        cli_styled_add(out, style, "%ld:%02ld", left / 60, left % 60);
    }
}

static void write_players_as_lines(const play_front *front, const cli_room *room, cli_styled *out)
{
    const hex_session *session = front->session;
    for (int player = 0; player < hex_game_players(hex_session_game(session)); player++) {
        play_phrase standing = standing_of(front, player);
        int level = play_level_of(
            hex_seats_at(hex_session_seats(session), hex_session_seat_of(session, player)));
        if (!room->words) {
            cli_styled_stone(out, player);
        }
        cli_styled_add(out, CLI_PLAIN, "%s%s%s%s; goal: %s%s%s", room->words ? "" : " ",
                       play_player_phrase(session, player).text, standing.text[0] ? " " : "",
                       standing.text, play_goal_phrase(hex_session_game(session), player).text,
                       level ? play_say("; level %d", level).text : "",
                       play_state(session).clock ? "; clock" : "");
        write_clock(front, player, out);
        cli_styled_add(out, CLI_PLAIN, "\n");
    }
}

/* Each player takes one line, or beside the board up to three. */
static void write_players(const play_front *front, const cli_room *room, cli_styled *out)
{
    const hex_session *session = front->session;
    const hex_game *game = hex_session_game(session);
    int players = hex_game_players(game);
    int name_end = 0;
    int goal_width = 0;
    for (int player = 0; player < players; player++) {
        int name = 6 + cli_text_width(play_player_phrase(session, player).text) +
                   (play_state(session).clock ? (int)strlen(" 10:00") : 0);
        int goal = 2 + cli_text_width(play_goal_phrase(game, player).text);
        name_end = name > name_end ? name : name_end;
        goal_width = goal > goal_width ? goal : goal_width;
    }
    int spare = room->width - name_end - (int)strlen("needs 10 -> loses");
    bool stacked = room->beside && spare < goal_width && 2 * players <= room->lines;
    bool goals = stacked ? 3 * players + LINES_AFTER_PLAYERS <= room->lines : spare >= goal_width;
    for (int player = 0; player < players; player++) {
        bool stands_out = player == hex_game_to_move(game) || player == hex_game_winner(game);
        cli_styled_add(out, CLI_BOLD, player == hex_game_to_move(game) ? "> " : "  ");
        cli_styled_stone(out, player);
        cli_styled_add(out, stands_out ? CLI_BOLD : CLI_PLAIN, " %s",
                       play_player_phrase(session, player).text);
        write_clock(front, player, out);
        if (goals) {
            cli_styled_add(out, CLI_PLAIN, stacked ? "\n" : "");
            cli_styled_tab(out, stacked ? 4 : name_end);
            cli_styled_add(out, CLI_PLAIN, "%s", play_goal_phrase(game, player).text);
        }
        cli_styled_add(out, CLI_PLAIN, stacked ? "\n" : "");
        cli_styled_tab(out, stacked ? 4 : name_end + (goals ? goal_width : 0));
        write_standing(front, room, player, out);
        cli_styled_add(out, CLI_PLAIN, "\n");
    }
}

static void write_threats(const play_front *front, cli_styled *out)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        if (front->aids.threats[player].size) {
            cli_styled_stone(out, player);
            cli_styled_add(out, CLI_BOLD, " %s.\n", front->aids.threats[player].data);
        }
    }
}

/* What the signs of the wall and of the bridges mean. */
static void write_legends(const play_front *front, cli_styled *out)
{
    const play_aids *aids = &front->aids;
    const hex_game *game = hex_session_game(front->session);
    if (aids->wall) {
        cli_styled_add(out, CLI_COLOUR + 1, "%c", PLAY_HOLE_SIGN);
        cli_styled_add(out, CLI_PLAIN, " a hole in the wall   ");
        cli_styled_add(out, CLI_COLOUR, "%c", PLAY_REACH_SIGN);
        cli_styled_add(out, CLI_PLAIN, " what the chain reaches from row 1%s\n",
                       hex_game_is_over(game) ? "" : ", up to the holes");
    }
    if (aids->bridges) {
        cli_styled_add(out, CLI_PLAIN, "%c %zu safe bridge%s   %c %zu that can be cut\n",
                       PLAY_BRIDGE_SIGN, aids->safe_bridges, hex_plural(aids->safe_bridges),
                       PLAY_CUTTABLE_SIGN, aids->cuttable_bridges);
    }
}

static void write_swap_warning(const play_front *front, cli_styled *out)
{
    const hex_game *game = hex_session_game(front->session);
    int mover = hex_game_to_move(game);
    if (hex_game_swap_ahead(game) && hex_session_is_human(front->session, mover)) {
        cli_styled_stone(out, 1 - mover);
        cli_styled_add(out, CLI_PLAIN,
                       " may swap and take this stone over, so do not make it too strong.\n");
    }
}

static void write_next_movers(const hex_game *game, const cli_room *room, cli_styled *out)
{
    if (!hex_game_has_intricate_turns(game) || hex_game_is_over(game)) {
        return;
    }
    cli_styled_add(out, CLI_DIM, room->words ? "After this stone, players" : "After this stone:");
    for (size_t moves = 1; moves <= 2 * (size_t)hex_game_players(game); moves++) {
        int player = hex_game_mover_after(game, moves);
        cli_styled_add(out, CLI_PLAIN, " ");
        room->words ? cli_styled_add(out, CLI_PLAIN, "%d", player + 1)
                    : cli_styled_stone(out, player);
    }
    cli_styled_add(out, CLI_PLAIN, "\n");
}

static void write_preview(const play_front *front, const cli_room *room, cli_styled *out)
{
    const hex_game *game = hex_session_game(front->session);
    const hex_cells *wins = &front->aids.new_threats;
    if (wins->count > 0) {
        cli_styled_add(out, CLI_BOLD, "%s", hex_cell_name(hex_game_board(game), room->cursor).text);
        cli_styled_add(out, CLI_PLAIN, " would leave %zu threat%s ", wins->count,
                       hex_plural(wins->count));
        cli_styled_threat(out, hex_game_to_move(game));
        cli_styled_add(out, CLI_PLAIN, "%s\n", play_cells_phrase(game, wins).text);
    }
}

static void write_named(cli_styled *out, int player, const char *name)
{
    cli_styled_stone(out, player);
    cli_styled_add(out, CLI_PLAIN, " %s  ", name);
}

/* Newest first, and as many as fit one line, or two beside the board. */
static void write_last_moves(const hex_game *game, const cli_room *room, cli_styled *out)
{
    static const char lead[] = "Last moves: ";
    int left = (room->beside ? 3 * room->width / 2 : room->width) - (int)strlen(lead);
    size_t shown = 0;
    for (size_t i = hex_game_action_count(game); i-- > 0 && left > 0;) {
        hex_action move = hex_game_action(game, i);
        hex_name name = hex_move_name(hex_game_board(game), move);
        if (move.kind < HEX_EDIT_STONE && (left -= 4 + (int)strlen(name.text)) >= 0) {
            cli_styled_add(out, CLI_DIM, "%s", shown++ ? "" : lead);
            write_named(out, move.player, name.text);
        }
    }
    cli_styled_add(out, CLI_PLAIN, shown ? "\n" : "");
}

/* Names the stones too, since some may be scrolled out of sight. */
static void write_touches(const hex_game *game, const cli_room *room, cli_styled *out)
{
    const hex_board *board = hex_game_board(game);
    const hex_step *steps = hex_board_steps(board);
    hex_faces faces = hex_board_faces(board, room->cursor);
    size_t count = 0;
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        count += hex_step_fits(steps[i], faces);
    }
    cli_styled_add(out, CLI_BOLD, "%s", hex_cell_name(board, room->cursor).text);
    cli_styled_add(out, CLI_DIM, " touches %zu cell%s", count, hex_plural(count));
    const char *lead = ", with ";
    for (int player = 0; player < hex_game_players(game); player++) {
        for (size_t i = 0; i < hex_board_step_count(board); i++) {
            hex_cell next = room->cursor + (hex_cell)steps[i].offset;
            if (hex_step_fits(steps[i], faces) && hex_game_stone(game, next) == player) {
                cli_styled_add(out, CLI_DIM, "%s", lead);
                write_named(out, player, hex_cell_name(board, next).text);
                lead = "";
            }
        }
    }
}

void play_write_panel(void *context, const cli_room *room, cli_styled *out)
{
    const play_front *front = context;
    const hex_game *game = hex_session_game(front->session);
    const char *gap = room->beside ? "\n" : "";
    bool cramped = room->lines < hex_game_players(game) + LINES_OF_NOTES;
    if (cramped) {
        write_threats(front, out);
    }
    room->full_screen ? write_players(front, room, out) : write_players_as_lines(front, room, out);
    cli_styled_add(out, CLI_PLAIN, "%s", gap);
    size_t before = out->length;
    if (!cramped) {
        write_threats(front, out);
    }
    write_next_movers(game, room, out);
    write_swap_warning(front, out);
    write_preview(front, room, out);
    if (!front->aids.off && !room->words) {
        write_legends(front, out);
    }
    play_phrase score = play_score_phrase(front->session);
    cli_styled_add(out, CLI_PLAIN, "%s%s", score.text, score.text[0] ? "\n" : "");
    cli_styled_add(out, CLI_PLAIN, "%s", out->length > before ? gap : "");
    if (room->full_screen) {
        write_last_moves(game, room, out);
    }
    if (room->cursor != HEX_NO_CELL) {
        write_touches(game, room, out);
    }
}
