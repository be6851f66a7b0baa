/* The facts that go with the board. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/play/phrases.h"
#include "cli/play/screen.h"

/* Cells times steps, up to which a stone at the cursor is tried out at each key. */
enum { MOST_PREVIEW_WORK = 1 << 19, MOST_MOVES_SHOWN = 12, LINES_OF_TOUCHES = 2 };
enum { LINES_AFTER_PLAYERS = 6 }; /* That a column beside the board needs. */

int play_panel_height(const play_screen *screen)
{
    return hex_game_players(screen->session->game) + 1 + LINES_OF_TOUCHES;
}

/* The game after a stone at the cursor, or NULL. */
static hex_game *preview(const play_screen *screen)
{
    const hex_game *game = screen->session->game;
    const hex_board *board = hex_game_board(game);
    hex_game *after = NULL;
    if (!screen->show_cursor || !play_is_human(screen->session, hex_game_to_move(game)) ||
        hex_board_cells(board) * hex_board_step_count(board) > MOST_PREVIEW_WORK ||
        hex_game_copy(game, &after, NULL) != HEX_OK ||
        hex_game_play(after, screen->cursor, NULL) != HEX_OK) {
        hex_game_free(after);
        return NULL;
    }
    return after;
}

static void paint_outlook(play_screen *screen, play_pen *pen, int player, const hex_game *after)
{
    const hex_game *game = screen->session->game;
    int needs = 0;
    if (!after || !play_joins_faces(game, player) || (hex_game_resigned(game) >> player & 1) ||
        hex_game_distance(after, player, &needs, NULL) != HEX_OK ||
        needs == play_needs(screen->session, player)) {
        return;
    }
    char text[40];
    snprintf(text, sizeof text, "%d", needs);
    play_pen_text(pen, PLAY_DIM, screen->look.unicode ? " → " : " -> ");
    play_pen_text(pen, PLAY_BOLD, needs == HEX_CUT_OFF ? "cut off" : needs ? text : "wins");
}

/* Each player takes one line, or three when `stacked`. */
static void paint_players(play_screen *screen, play_pen *pen, bool stacked)
{
    play_session *session = screen->session;
    const hex_game *game = session->game;
    int name_width = 0;
    int goal_width = 0;
    for (int player = 0; player < hex_game_players(game); player++) {
        int name = play_text_width(play_player_phrase(session, player).text);
        int goal = play_text_width(play_goal_phrase(game, player).text);
        name_width = name > name_width ? name : name_width;
        goal_width = goal > goal_width ? goal : goal_width;
    }
    hex_game *after = preview(screen);
    bool has_room =
        4 + name_width + 2 + goal_width + 2 + (int)strlen("needs 10 -> 10") <= pen->box.width;
    for (int player = 0; player < hex_game_players(game); player++) {
        bool stands_out = player == hex_game_to_move(game) || player == hex_game_winner(game);
        play_pen_text(pen, PLAY_BOLD, player == hex_game_to_move(game) ? "> " : "  ");
        play_pen_glyph(pen, hex_terminal_stone(&screen->look, player));
        pen->x++;
        play_pen_text(pen, stands_out ? PLAY_BOLD : PLAY_PLAIN,
                      play_player_phrase(session, player).text);
        if (stacked) {
            play_pen_newline(pen);
        }
        pen->x = stacked ? 4 : 4 + name_width + 2;
        if (stacked || has_room) {
            play_pen_text(pen, PLAY_PLAIN, play_goal_phrase(game, player).text);
            pen->y += stacked;
            pen->x = stacked ? 4 : 4 + name_width + 2 + goal_width + 2;
        }
        play_pen line = *pen; /* Drops what would wrap. */
        line.box.height = pen->y < pen->box.height ? pen->y + 1 : 0;
        play_pen_text(&line, PLAY_PLAIN, play_standing_phrase(session, player).text);
        paint_outlook(screen, &line, player, after);
        play_pen_newline(pen);
    }
    hex_game_free(after);
}

static void paint_named(const play_screen *screen, play_pen *pen, int player, const char *name)
{
    play_pen_reserve(pen, 2 + (int)strlen(name));
    play_pen_glyph(pen, hex_terminal_stone(&screen->look, player));
    pen->x++;
    play_pen_text(pen, PLAY_PLAIN, name);
    pen->x += 2;
}

/* Newest first, so that a short line loses only the oldest. */
static void paint_last_moves(const play_screen *screen, play_pen pen)
{
    const hex_game *game = screen->session->game;
    size_t shown = 0;
    for (size_t i = hex_game_action_count(game); i-- > 0 && shown < MOST_MOVES_SHOWN;) {
        hex_action move = hex_game_action(game, i);
        if (move.kind < HEX_EDIT_STONE) {
            play_pen_text(&pen, PLAY_DIM, shown++ ? "" : "Last moves: ");
            paint_named(screen, &pen, move.player, hex_move_name(hex_game_board(game), move).text);
        }
    }
}

/* Names the stones too, since some may be scrolled out of sight. */
static void paint_touches(const play_screen *screen, play_pen pen)
{
    const hex_game *game = screen->session->game;
    const hex_board *board = hex_game_board(game);
    const hex_step *steps = hex_board_steps(board);
    hex_faces faces = hex_board_faces(board, screen->cursor);
    size_t count = 0;
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        count += hex_step_fits(steps[i], faces);
    }
    char text[40];
    snprintf(text, sizeof text, " touches %zu cell%s", count, hex_plural(count));
    play_pen_text(&pen, PLAY_BOLD, hex_cell_name(board, screen->cursor).text);
    play_pen_text(&pen, PLAY_DIM, text);
    const char *lead = ", with ";
    for (int player = 0; player < hex_game_players(game); player++) {
        for (size_t i = 0; i < hex_board_step_count(board) && pen.y < pen.box.height; i++) {
            hex_cell next = screen->cursor + (hex_cell)steps[i].offset;
            if (hex_step_fits(steps[i], faces) && hex_game_stone(game, next) == player) {
                play_pen_text(&pen, PLAY_DIM, lead);
                paint_named(screen, &pen, player, hex_cell_name(board, next).text);
                lead = "";
            }
        }
    }
}

/* A pen for the next lines of another, which moves past them. */
static play_pen take_lines(play_pen *pen, int count)
{
    play_pen part = *pen;
    part.box.height = pen->y + count < pen->box.height ? pen->y + count : pen->box.height;
    pen->y += count;
    return part;
}

void play_paint_panel(play_screen *screen, play_pen *pen, bool beside)
{
    int stacked_height = 3 * hex_game_players(screen->session->game) + LINES_AFTER_PLAYERS;
    paint_players(screen, pen, beside && stacked_height <= pen->box.height);
    pen->y += beside;
    paint_last_moves(screen, take_lines(pen, beside ? 2 : 1));
    pen->y += beside;
    if (screen->show_cursor) {
        paint_touches(screen, take_lines(pen, beside ? pen->box.height : LINES_OF_TOUCHES));
    }
}
