/* The full screen's loop, and what each key does. */
#include "cli/play/screen.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>

#include <ndhex/slice.h>

#include "base/deadline.h"
#include "cli/play/commands.h"
#include "cli/play/faces.h"
#include "cli/play/phrases.h"
#include "cli/progress.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 27, DELETE = 127, TICK_MS = 100, WHEEL_LINES = 3 };

/* Computers that move faster than this are not painted after every move. */
static const double FRAME_SECONDS = 0.04;

static void show_message(void *face, play_tone tone, const char *text)
{
    play_screen *screen = face;
    size_t used = strlen(screen->alerts);
    if (tone == PLAY_ALERT) {
        snprintf(screen->alerts + used, sizeof screen->alerts - used, "%s\n", text);
    }
    /* The panel shows the moves, and an alert stays until the user acts. */
    if (tone == PLAY_ALERT || (tone != PLAY_NEWS && screen->tone != PLAY_ALERT)) {
        snprintf(screen->message, sizeof screen->message, "%s", text);
        screen->tone = tone;
    }
}

static void clear_message(play_screen *screen)
{
    screen->message[0] = '\0';
    screen->tone = PLAY_ANSWER;
}

static void move_cursor(play_screen *screen, hex_cell cell)
{
    screen->cursor = cell;
    screen->show_cursor = screen->follow_cursor = true;
}

static void step(play_screen *screen, int right, int down, bool whole_slice)
{
    const hex_board *board = hex_game_board(screen->session->game);
    hex_cell cell = screen->cursor;
    for (int left = whole_slice ? hex_board_extent(board, right != 0) : 1; left > 0 && screen->grid;
         left--) {
        hex_cell next = hex_terminal_step(screen->grid, cell, right, down);
        if (next == cell) {
            cell = screen->cursor;
            break;
        }
        cell = next;
    }
    screen->typed[0] = '\0';
    move_cursor(screen, cell);
}

static void next_slice(play_screen *screen, bool forwards)
{
    const hex_board *board = hex_game_board(screen->session->game);
    uint64_t cells = hex_board_cells(board);
    uint64_t slice = cells / hex_slice_count(board, hex_slicing_usual());
    screen->typed[0] = '\0';
    move_cursor(screen, (screen->cursor + (forwards ? slice : cells - slice)) % cells);
}

/* The cell that the typed text names. The numbers that it leaves out are the cursor's. */
static bool typed_cell(const play_screen *screen, hex_cell *out)
{
    const hex_board *board = hex_game_board(screen->session->game);
    hex_name here = hex_cell_name(board, screen->cursor);
    const char *rest = strchr(here.text, '.');
    for (const char *dot = strchr(screen->typed, '.'); dot && rest; dot = strchr(dot + 1, '.')) {
        rest = strchr(rest + 1, '.');
    }
    char whole[sizeof screen->typed + sizeof here.text];
    snprintf(whole, sizeof whole, "%s%s", screen->typed, rest ? rest : "");
    return hex_cell_parse(board, screen->typed, out, NULL) == HEX_OK ||
           hex_cell_parse(board, whole, out, NULL) == HEX_OK;
}

static void place(play_screen *screen)
{
    play_session *session = screen->session;
    clear_message(screen);
    screen->too_early = session->thought && !session->thought_is_hint;
    if (!screen->too_early) {
        play_move(session, (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, screen->cursor});
    }
    screen->follow_cursor = true;
}

static void obey(play_screen *screen, const char *command)
{
    char line[sizeof screen->typed];
    snprintf(line, sizeof line, "%s", command);
    screen->typed[0] = '\0';
    clear_message(screen);
    play_obey(screen->session, line);
}

static void enter(play_screen *screen)
{
    hex_cell cell = screen->cursor;
    if (screen->typed[0] && !typed_cell(screen, &cell)) {
        obey(screen, screen->typed);
    } else {
        screen->typed[0] = '\0';
        screen->cursor = cell;
        place(screen);
    }
}

static void edit(play_screen *screen, int key)
{
    size_t length = strlen(screen->typed);
    if (key == KEY_BACKSPACE || key == DELETE || key == CONTROL('H')) {
        /* All the bytes of a UTF-8 character go together. */
        while (length > 0 && ((unsigned char)screen->typed[--length] & 0xc0) == 0x80) {
        }
    } else if (key >= ' ' && key <= UCHAR_MAX && length + 1 < sizeof screen->typed) {
        screen->typed[length++] = (char)key;
    } else {
        return;
    }
    screen->typed[length] = '\0';
    hex_cell cell = HEX_NO_CELL;
    if (typed_cell(screen, &cell)) {
        move_cursor(screen, cell);
    }
}

/* A click places a stone only at the cursor. Where the terminal reports motion the cursor is there
 * already; elsewhere the first click looks and the second places. */
static void use_mouse(play_screen *screen)
{
    MEVENT event;
    if (getmouse(&event) != OK || !screen->grid || screen->helping) {
        return;
    }
    if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        int *scroll = event.bstate & BUTTON_SHIFT ? &screen->scroll_x : &screen->scroll_y;
        *scroll += event.bstate & BUTTON4_PRESSED ? -WHEEL_LINES : WHEEL_LINES;
        return;
    }
    int x = event.x - screen->viewport.left;
    int y = event.y - screen->viewport.top;
    bool inside = x >= 0 && y >= 0 && x < screen->viewport.width && y < screen->viewport.height;
    hex_cell cell =
        hex_terminal_glyph(screen->grid, x + screen->scroll_x, y + screen->scroll_y).cell;
    bool clicked = event.bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED);
    if (!inside || cell == HEX_NO_CELL || (screen->typed[0] && !clicked)) {
        return;
    }
    screen->typed[0] = '\0';
    if (clicked && cell == screen->cursor && screen->show_cursor) {
        place(screen);
        screen->follow_cursor = false;
    }
    screen->cursor = cell;
    screen->show_cursor = true;
}

static bool use_movement_key(play_screen *screen, int key)
{
    static const struct {
        int plain, shifted, right, down;
    } arrows[] = {{KEY_LEFT, KEY_SLEFT, -1, 0},
                  {KEY_RIGHT, KEY_SRIGHT, 1, 0},
                  {KEY_UP, KEY_SR, 0, -1},
                  {KEY_DOWN, KEY_SF, 0, 1}};
    for (size_t i = 0; i < sizeof arrows / sizeof *arrows; i++) {
        if (key == arrows[i].plain || key == arrows[i].shifted) {
            step(screen, arrows[i].right, arrows[i].down, key == arrows[i].shifted);
            return true;
        }
    }
    bool forwards = key == '\t' || key == KEY_NPAGE;
    if (forwards || key == KEY_BTAB || key == KEY_PPAGE) {
        next_slice(screen, forwards);
        return true;
    }
    return false;
}

/* Letters begin the names of cells, so the short cuts are other keys. */
static bool use_short_cut(play_screen *screen, int key)
{
    static const struct {
        int key;
        const char *command;
    } short_cuts[] = {{'?', "help"}, {KEY_F(1), "help"}, {'!', "hint"},         {'<', "undo"},
                      {'>', "redo"}, {' ', "now"},       {CONTROL('D'), "quit"}};
    for (size_t i = 0; i < sizeof short_cuts / sizeof *short_cuts && !screen->typed[0]; i++) {
        if (key == short_cuts[i].key) {
            obey(screen, short_cuts[i].command);
            return true;
        }
    }
    return false;
}

static void use_key(play_screen *screen, int key)
{
    if (key == CONTROL('C')) {
        raise(SIGINT);
    } else if (key == CONTROL('Z')) {
        play_console_suspend();
    } else if (key == CONTROL('L') || key == KEY_RESIZE) {
        clearok(curscr, TRUE);
        screen->follow_cursor = true;
    } else if (key == KEY_MOUSE) {
        use_mouse(screen);
    } else if (screen->helping) {
        screen->help_scroll += key == KEY_DOWN ? 1 : key == KEY_UP && screen->help_scroll ? -1 : 0;
        screen->helping = key == KEY_DOWN || key == KEY_UP;
    } else if (key == '\r' || key == '\n' || key == KEY_ENTER) {
        enter(screen);
    } else if (key == ESCAPE || key == CONTROL('U')) {
        screen->typed[0] = '\0';
        clear_message(screen);
    } else if (!use_movement_key(screen, key) && !use_short_cut(screen, key)) {
        edit(screen, key);
    }
}

/* Moves the game on, and does what the session asked of the screen. */
static void catch_up(play_screen *screen)
{
    play_session *session = screen->session;
    play_advance(session);
    screen->too_early = screen->too_early && session->thought;
    if (session->requests.focus != HEX_NO_CELL) {
        move_cursor(screen, session->requests.focus);
    }
    screen->helping = screen->helping || session->requests.help;
    session->requests = (play_requests){.focus = HEX_NO_CELL};
}

static void run(play_screen *screen)
{
    play_session *session = screen->session;
    bool watching = play_human_count(session) == 0;
    bool was_over = false;
    bool changed = true;
    double painted = 0;
    while (!session->quit && !cli_interrupted()) {
        changed = changed || session->thought;
        catch_up(screen);
        bool over = hex_game_is_over(session->game);
        if (over && watching) {
            return;
        }
        /* The chain shows best without the cursor's lights. */
        screen->show_cursor = over == was_over ? screen->show_cursor : !over;
        if (over && !was_over && hex_game_connected(session->game)) {
            play_tell(session, PLAY_ANSWER, "%s", play_chain_phrase(session->game).text);
        }
        was_over = over;
        int key = session->quit ? ERR : getch();
        if (key != ERR) {
            use_key(screen, key);
            changed = true;
            continue;
        }
        if (changed && (!watching || hex_seconds() >= painted + FRAME_SECONDS)) {
            play_paint(screen);
            painted = hex_seconds();
            changed = false;
        }
        session->quit = session->quit || !play_wait(session, true, TICK_MS);
    }
}

static const char *welcome(const hex_game *game)
{
    if (hex_game_move_count(game) > 0) {
        return "";
    }
    return hex_game_rules(game)->goal == HEX_GOAL_WALL
               ? "Player 1 builds a chain, player 2 a wall. The cursor lights what it touches."
               : "Be the first to join your two faces. The cursor lights what it touches.";
}

bool play_full_screen(play_session *session)
{
    play_screen *screen = calloc(1, sizeof *screen);
    if (!screen || !play_console_open(&screen->look)) {
        free(screen);
        return false;
    }
    screen->session = session;
    screen->cursor = play_central_cell(session->game);
    screen->follow_cursor = true;
    screen->show_cursor = play_human_count(session) > 0;
    session->tell = show_message;
    session->face = screen;
    play_tell(session, PLAY_ANSWER, "%s", screen->show_cursor ? welcome(session->game) : "");
    run(screen);
    play_console_close();
    session->tell = play_print_message;
    session->face = NULL;
    char *rest = NULL;
    for (char *line = strtok_r(screen->alerts, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        cli_note("%s", line);
    }
    hex_terminal_free(screen->grid);
    free(screen);
    return true;
}
