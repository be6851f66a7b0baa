#include "cli/play/console.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include <curses.h>
#include <term.h>

#include "cli/screen/print.h"

enum { ESCAPE_WAIT_MS = 50 };

/* ncurses asks for clicks only. This asks for motion too, so that the cursor follows the mouse. */
static const char TRACK_MOTION[] = "\033[?1003h";
static const char STOP_TRACKING[] = "\033[?1003l\033[?1006;1000l";

static const int fatal_signals[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                                    SIGILL,  SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
enum { FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals };

/* Static, since a signal handler must reach it. */
static struct {
    SCREEN *screen;
    bool tracks_mouse;
    struct termios modes;
    char farewell[256]; /* Undoes all that was done to the terminal. */
    size_t farewell_length;
    struct sigaction earlier[FATAL_SIGNALS];
} console;

static void restore_and_die(int signal_number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &console.modes);
    ssize_t written = write(STDOUT_FILENO, console.farewell, console.farewell_length);
    (void)written;
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        sigaction(fatal_signals[i], &console.earlier[i], NULL);
    }
    raise(signal_number);
}

static int add_to_farewell(int byte)
{
    if (console.farewell_length < sizeof console.farewell) {
        console.farewell[console.farewell_length++] = (char)byte;
    }
    return byte;
}

static void guard_against_death(void)
{
    const char *const steps[] = {console.tracks_mouse ? STOP_TRACKING : NULL, exit_attribute_mode,
                                 cursor_normal, keypad_local, exit_ca_mode};
    console.farewell_length = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (steps[i]) {
            tputs(steps[i], 1, add_to_farewell);
        }
    }
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        sigaction(fatal_signals[i], NULL, &console.earlier[i]);
        if (console.earlier[i].sa_handler != SIG_IGN) {
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = restore_and_die}, NULL);
        }
    }
}

static void track_mouse(bool on)
{
    if (console.tracks_mouse) {
        fputs(on ? TRACK_MOTION : STOP_TRACKING, stdout);
        fflush(stdout);
    }
}

static bool can_address_cursor(void)
{
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK) {
        return false;
    }
    bool able = cursor_address && clear_screen;
    del_curterm(cur_term);
    return able;
}

bool play_console_open(hex_terminal_options *look)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &console.modes) != 0 ||
        !can_address_cursor()) {
        return false;
    }
    setlocale(LC_CTYPE, "");
    console.screen = newterm(NULL, stdout, stdin);
    if (!console.screen) {
        return false;
    }
    *look = cli_board_options();
    bool coloured =
        look->colours && has_colors() && start_color() == OK && use_default_colors() == OK;
    /* A terminal with more than 256 colours takes RGB values, and only the first 8 by number. */
    look->colours = !coloured ? 0 : COLORS == 256 ? COLORS : COLORS >= 8 ? 8 : 0;
    look->unicode = look->unicode && look->colours;
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    mouseinterval(0);
    console.tracks_mouse = mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL) != 0;
    guard_against_death();
    refresh();
    track_mouse(true);
    return true;
}

void play_console_close(void)
{
    track_mouse(false);
    /* Reports of the mouse that are still on their way would reach the shell as text. */
    flushinp();
    endwin();
    delscreen(console.screen);
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        sigaction(fatal_signals[i], &console.earlier[i], NULL);
    }
}

void play_console_suspend(void)
{
    track_mouse(false);
    /* The handler of ncurses gives the terminal back, and takes it again afterwards. */
    kill(0, SIGTSTP);
    refresh();
    track_mouse(true);
}

void play_console_put(int x, int y, const hex_glyph *glyph)
{
    bool coloured =
        glyph->foreground != HEX_DEFAULT_COLOUR || glyph->background != HEX_DEFAULT_COLOUR;
    int pair = coloured ? alloc_pair(glyph->foreground, glyph->background) : 0;
    attr_t attributes = (glyph->bold ? A_BOLD : 0) | (glyph->underline ? A_UNDERLINE : 0);
    attr_set(attributes, (short)(pair > 0 ? pair : 0), NULL);
    mvaddstr(y, x, glyph->text);
}

/* The bytes and the columns of the first character. One that the locale cannot show is a byte
 * long, and has no width. */
static size_t measure(const char *text, int *width)
{
    wchar_t wide = 0;
    size_t length = mbrtowc(&wide, text, strlen(text), &(mbstate_t){0});
    bool valid = length > 0 && length <= strlen(text) && wcwidth(wide) >= 0;
    *width = valid ? wcwidth(wide) : -1;
    return valid ? length : 1;
}

static int width_of(const char *text, size_t length)
{
    int total = 0;
    for (const char *end = text + length; text < end;) {
        int width = 0;
        text += measure(text, &width);
        total += width < 0 ? 1 : width;
    }
    return total;
}

int play_text_width(const char *text)
{
    return width_of(text, strlen(text));
}

void play_pen_newline(play_pen *pen)
{
    pen->x = 0;
    pen->y++;
}

void play_pen_reserve(play_pen *pen, int count)
{
    if (pen->x > 0 && pen->x + count > pen->box.width) {
        play_pen_newline(pen);
    }
}

void play_pen_text(play_pen *pen, play_style style, const char *text)
{
    static const attr_t attributes[] = {A_NORMAL, A_BOLD, A_DIM, A_REVERSE};
    attr_set(attributes[style], 0, NULL);
    for (bool starts_word = true; *text;) {
        if (*text == ' ' && pen->x >= pen->box.width) {
            starts_word = *text++ == ' ';
            continue;
        }
        int word = starts_word ? width_of(text, strcspn(text, " ")) : 0;
        int width = 0;
        size_t length = measure(text, &width);
        bool shown = width >= 0;
        width = shown ? width : 1;
        play_pen_reserve(pen, word > width && word <= pen->box.width ? word : width);
        if (pen->y >= 0 && pen->y < pen->box.height && pen->x + width <= pen->box.width) {
            mvaddnstr(pen->box.top + pen->y, pen->box.left + pen->x, shown ? text : "?",
                      (int)length);
        }
        pen->x += width;
        starts_word = *text == ' ';
        text += length;
    }
}

void play_pen_glyph(play_pen *pen, hex_glyph glyph)
{
    play_pen_reserve(pen, 1);
    if (pen->y >= 0 && pen->y < pen->box.height && pen->x < pen->box.width) {
        play_console_put(pen->box.left + pen->x, pen->box.top + pen->y, &glyph);
    }
    pen->x++;
}
