/* Shares the window out, and paints the board, the prompt and the help. */
#include <stdio.h>
#include <string.h>

#include <curses.h>

#include "base/text.h"
#include "cli/play/commands.h"
#include "cli/play/phrases.h"
#include "cli/play/screen.h"

enum {
    MESSAGE_LINES = 2,
    FIXED_LINES = 3 + MESSAGE_LINES, /* The title, the prompt and the keys. */
    SIDE_WIDTH = 33,
    FEWEST_BOARD_LINES = 5,
    BAR_WIDTH = 16
};

typedef struct {
    hex_terminal *grid;
    play_box viewport;
    bool beside; /* The panel's place. */
} arrangement;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int within(int value, int low, int high)
{
    return value > high ? (high > low ? high : low) : value < low ? low : value;
}

static play_pen pen_at(int top, int height)
{
    return (play_pen){.box = {1, top, COLS - 1, within(height, 0, LINES - top)}};
}

static arrangement arrange(const play_screen *screen, bool beside)
{
    int spare = LINES - FIXED_LINES;
    int height = beside ? spare : spare - play_panel_height(screen);
    arrangement made = {.beside = beside};
    made.viewport = (play_box){0, 1, within(beside ? COLS - SIDE_WIDTH - 2 : COLS, 1, COLS),
                               within(height, within(spare, 1, FEWEST_BOARD_LINES), LINES)};
    hex_terminal_options options = screen->look;
    options.width = made.viewport.width;
    options.height = made.viewport.height;
    options.focus = screen->show_cursor ? &screen->cursor : NULL;
    play_add_marks(screen->session, &options);
    hex_terminal_create(screen->session->game, &options, &made.grid, NULL);
    return made;
}

static double share_in_sight(arrangement option)
{
    if (!option.grid) {
        return 0;
    }
    int width = hex_terminal_width(option.grid);
    int height = hex_terminal_height(option.grid);
    return (double)smaller(width, option.viewport.width) / width *
           smaller(height, option.viewport.height) / height;
}

/* The panel goes below the board, unless more of the board shows with the panel beside it. */
static arrangement choose_arrangement(const play_screen *screen)
{
    arrangement below = arrange(screen, false);
    if (share_in_sight(below) >= 1 || COLS < 2 * SIDE_WIDTH) {
        return below;
    }
    arrangement beside = arrange(screen, true);
    bool better = share_in_sight(beside) > share_in_sight(below);
    hex_terminal_free(better ? below.grid : beside.grid);
    return better ? beside : below;
}

/* Keeps the cursor well away from the edge, so that its neighbours stay in sight too. */
static int scrolled(int scroll, int place, int window, int whole, bool follow)
{
    int margin = (window - 1) * 2 / 5;
    scroll = follow ? within(scroll, place - (window - 1 - margin), place - margin) : scroll;
    return within(scroll, 0, whole - window);
}

static void paint_board(play_screen *screen)
{
    const play_box *view = &screen->viewport;
    int x = 0;
    int y = 0;
    hex_terminal_locate(screen->grid, screen->cursor, &x, &y);
    screen->scroll_x = scrolled(screen->scroll_x, x, view->width, hex_terminal_width(screen->grid),
                                screen->follow_cursor);
    screen->scroll_y = scrolled(screen->scroll_y, y, view->height,
                                hex_terminal_height(screen->grid), screen->follow_cursor);
    screen->follow_cursor = false;
    for (y = 0; y < view->height; y++) {
        for (x = 0; x < view->width; x++) {
            hex_glyph glyph =
                hex_terminal_glyph(screen->grid, screen->scroll_x + x, screen->scroll_y + y);
            play_console_put(view->left + x, view->top + y, &glyph);
        }
    }
}

/* Ends a text that is too wide at the last comma that fits. */
static void drop_clauses(char *text, int room)
{
    for (size_t at = strlen(text); at-- > 0 && play_text_width(text) > room;) {
        if (text[at] == ',' && text[at + 1] == ' ') {
            text[at] = '\0';
        }
    }
}

static void paint_title(const play_screen *screen)
{
    const play_session *session = screen->session;
    const play_box *view = &screen->viewport;
    const bool hidden[] = {screen->scroll_x > 0, screen->scroll_y > 0,
                           screen->scroll_y + view->height < hex_terminal_height(screen->grid),
                           screen->scroll_x + view->width < hex_terminal_width(screen->grid)};
    static const char *const arrows[2][4] = {{" <", " ^", " v", " >"}, {" ←", " ↑", " ↓", " →"}};
    char state[80] = "";
    char *end = state;
    for (int side = 0; side < 4; side++) {
        if (hidden[side]) {
            end = stpcpy(stpcpy(end, end == state ? " more" : ""),
                         arrows[screen->look.unicode][side]);
        }
    }
    const char *saved = session->store.latest.text[0] ? ", saved" : "";
    size_t moves = hex_game_move_count(session->game);
    snprintf(end, sizeof state - (size_t)(end - state), "   %zu move%s%s ", moves,
             hex_plural(moves), session->save_failed && !*saved ? ", NOT SAVED" : saved);

    play_pen pen = pen_at(0, 1);
    mvhline(0, 0, ' ' | A_REVERSE, COLS);
    int room = within(pen.box.width - play_text_width(state), 0, COLS);
    play_phrase title = play_game_phrase(session->game);
    drop_clauses(title.text, room);
    play_pen_text(&pen, PLAY_REVERSE, title.text);
    pen = pen_at(0, 1);
    pen.x = room;
    play_pen_text(&pen, PLAY_REVERSE, state);
}

static void paint_progress(const play_screen *screen, play_pen *pen)
{
    const play_thought *thought = screen->session->thought;
    double done = play_thought_progress(thought);
    for (int i = 0; i < BAR_WIDTH && done >= 0; i++) {
        static const char *const marks[2][2] = {{".", "#"}, {"─", "━"}};
        bool reached = i < done * BAR_WIDTH;
        play_pen_text(pen, reached ? PLAY_BOLD : PLAY_DIM, marks[screen->look.unicode][reached]);
    }
    char text[40];
    snprintf(text, sizeof text, " %.1f s ", play_thought_seconds(thought));
    play_pen_text(pen, PLAY_DIM, text);
}

/* Leaves the terminal's own cursor at the end of what was typed. */
static void paint_prompt(const play_screen *screen, int top)
{
    const play_session *session = screen->session;
    int player = hex_game_to_move(session->game);
    play_pen pen = pen_at(top, 1);
    if (player == HEX_NO_PLAYER) {
        play_pen_text(&pen, PLAY_BOLD, play_result_phrase(session).text);
    } else {
        play_pen_glyph(&pen, hex_terminal_stone(&screen->look, player));
        pen.x++;
        play_pen_text(&pen, PLAY_BOLD, play_player_phrase(session, player).text);
        play_pen_text(&pen, PLAY_PLAIN,
                      !session->thought
                          ? (play_may_swap(session->game) ? " to move, or swap:" : " to move:")
                      : session->thought_is_hint ? " waits for a hint "
                                                 : " is thinking ");
    }
    if (session->thought) {
        paint_progress(screen, &pen);
    }
    const char *typed = screen->typed;
    if (*typed && (pen.y > 0 || pen.x + 2 + play_text_width(typed) > pen.box.width)) {
        move(top, 0);
        clrtoeol();
        pen = pen_at(top, 1);
    }
    while (*typed && pen.x + 2 + play_text_width(typed) > pen.box.width) {
        typed++;
    }
    pen.x++;
    play_pen_text(&pen, PLAY_BOLD, typed);
    move(top, within(pen.y ? COLS : pen.box.left + pen.x, 0, COLS - 1));
}

static void paint_keys(const play_screen *screen)
{
    static const char *const moving[] = {"?",   "help",  "Arrows", "look", "Enter", "place",
                                         "Tab", "slice", "!",      "hint", "<",     "undo",
                                         ">",   "redo",  "quit",   "",     NULL};
    static const char *const waiting[] = {"?",    "help", "Space", "move now", "Arrows",
                                          "look", "quit", "",      NULL};
    static const char *const finished[] = {"?",      "help",      "<",    "undo", "new", "game",
                                           "export", "a picture", "quit", "",     NULL};
    static const char *const helping[] = {"Arrows", "scroll", "Any other key", "back to the game",
                                          NULL};
    const play_session *session = screen->session;
    const char *const *keys = screen->helping                   ? helping
                              : session->thought                ? waiting
                              : hex_game_is_over(session->game) ? finished
                                                                : moving;
    play_pen pen = pen_at(LINES - 1, 1);
    for (; *keys; keys += 2) {
        play_pen_reserve(&pen, (int)(strlen(keys[0]) + 1 + strlen(keys[1])));
        play_pen_text(&pen, PLAY_BOLD, keys[0]);
        pen.x++;
        play_pen_text(&pen, PLAY_DIM, keys[1]);
        pen.x += 2;
    }
}

static void paint_help_line(play_pen *pen, const char *key, const char *operand, const char *help)
{
    enum { KEY_WIDTH = 17 };
    pen->x = 1;
    play_pen_text(pen, PLAY_BOLD, key);
    pen->x++;
    play_pen_text(pen, PLAY_PLAIN, operand);
    pen->x = KEY_WIDTH;
    play_pen_text(pen, PLAY_PLAIN, help);
    play_pen_newline(pen);
}

static void paint_help(play_screen *screen)
{
    static const char *const keys[][2] = {
        {"Arrows, mouse", "move the [cursor], which lights its neighbours and its group"},
        {"Tab, PgUp, PgDn", "the same place in another slice; so do Shift and an arrow"},
        {"Enter, click", "put a stone at the cursor"},
        {"c2.4 Enter", "put one on column c, row 2, layer 4; c2 stays in this slice"},
        {"!  <  >  Space", "hint, undo, redo, move now; Esc clears what you typed"},
    };
    play_pen pen = pen_at(0, LINES - 1);
    pen.y = -screen->help_scroll;
    play_pen_text(&pen, PLAY_PLAIN, play_rules_text);
    play_pen_text(&pen, PLAY_PLAIN,
                  " A symbol after a slice's title makes the whole slice that player's face.");
    play_pen_newline(&pen);
    pen.y++;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        paint_help_line(&pen, keys[i][0], "", keys[i][1]);
    }
    for (const play_command *command = play_commands; command->name; command++) {
        paint_help_line(&pen, command->name, command->operand, command->help);
    }
    /* One line further would show nothing new. */
    screen->help_scroll -= screen->help_scroll > 0 && pen.y <= pen.box.height;
}

static void paint_game(play_screen *screen)
{
    arrangement chosen = choose_arrangement(screen);
    hex_terminal_free(screen->grid);
    screen->grid = chosen.grid;
    if (!chosen.grid) {
        play_pen pen = pen_at(0, LINES);
        play_pen_text(&pen, PLAY_BOLD, "There is not enough memory to show the board.");
        return;
    }
    play_box *view = &screen->viewport;
    *view = chosen.viewport;
    int spare_lines = within(view->height - hex_terminal_height(chosen.grid), 0, LINES);
    view->width = smaller(view->width, hex_terminal_width(chosen.grid));
    view->height -= spare_lines;
    view->top += spare_lines >= 2;
    view->left += view->width + 2 <= chosen.viewport.width;
    paint_board(screen);
    paint_title(screen);

    int last_prompt = within(LINES - 2 - MESSAGE_LINES, 0, LINES);
    int below = view->top + view->height + (spare_lines >= 1);
    int side = view->left + view->width + 2;
    play_pen pen = chosen.beside ? (play_pen){.box = {side, 2, COLS - side, last_prompt - 2}}
                                 : pen_at(below, last_prompt - below);
    play_paint_panel(screen, &pen, chosen.beside);

    int prompt =
        chosen.beside ? last_prompt : smaller(below + play_panel_height(screen), last_prompt);
    pen = pen_at(prompt + 1, LINES - 2 - prompt);
    play_pen_text(&pen, screen->tone == PLAY_ANSWER ? PLAY_PLAIN : PLAY_REVERSE, screen->message);
    if (screen->too_early && !screen->message[0]) {
        play_pen_text(&pen, PLAY_PLAIN,
                      "It is not your turn yet. Space makes the computer move now.");
    }
    paint_prompt(screen, prompt);
}

void play_paint(play_screen *screen)
{
    erase();
    paint_keys(screen);
    if (screen->helping) {
        paint_help(screen);
    } else {
        paint_game(screen);
    }
    refresh();
}
