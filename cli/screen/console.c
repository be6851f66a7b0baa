#include "cli/screen/console.h"

#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

#include "cli/progress.h"
#include "cli/screen/print.h"

enum { ESCAPE_WAIT_MS = 50 };

/* ncurses keeps only the last few events of a run, so the mouse is read here. */
static const char TRACK_MOUSE[] = "\033[?1006;1000h\033[?1003h";
static const char STOP_TRACKING[] = "\033[?1003l\033[?1006;1000l";
enum { KEY_DECIMAL_MOUSE = KEY_MAX + 1000, KEY_BYTE_MOUSE };
enum { MOUSE_SHIFT = 4, MOUSE_MODIFIERS = 28, MOUSE_WHEEL = 64 };

static const int guarded_signals[] = {SIGINT, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                                      SIGILL, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2, SIGTRAP};
enum { GUARDED_SIGNALS = sizeof guarded_signals / sizeof *guarded_signals };

/* Static, since a signal handler must reach it. */
static struct {
    SCREEN *screen;
    bool tracks_mouse, guards_exit;
    struct termios modes;
    char reset[256]; /* Undoes all that was done to the terminal. */
    size_t reset_length;
    struct sigaction earlier[GUARDED_SIGNALS];
} console;

static void reset_terminal(void)
{
    if (console.screen) {
        tcsetattr(STDIN_FILENO, TCSANOW, &console.modes);
        ssize_t written = write(STDOUT_FILENO, console.reset, console.reset_length);
        (void)written;
    }
}

static void drop_guards(void)
{
    for (int i = 0; i < GUARDED_SIGNALS; i++) {
        sigaction(guarded_signals[i], &console.earlier[i], NULL);
    }
}

/* The first Ctrl-C only sets a flag, but a second may end the program at once. */
static void on_signal(int number)
{
    if (number == SIGINT && !cli_interrupted()) {
        console.earlier[0].sa_handler(number);
        return;
    }
    reset_terminal();
    drop_guards();
    raise(number);
}

static int add_to_reset(int byte)
{
    if (console.reset_length < sizeof console.reset) {
        console.reset[console.reset_length++] = (char)byte;
    }
    return byte;
}

static void guard_against_death(void)
{
    const char *const steps[] = {console.tracks_mouse ? STOP_TRACKING : NULL, exit_attribute_mode,
                                 cursor_normal, keypad_local, exit_ca_mode};
    console.reset_length = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (steps[i]) {
            tputs(steps[i], 1, add_to_reset);
        }
    }
    cli_catch_interrupts();
    for (int i = 0; i < GUARDED_SIGNALS; i++) {
        sigaction(guarded_signals[i], NULL, &console.earlier[i]);
        if (console.earlier[i].sa_handler != SIG_IGN) {
            sigaction(guarded_signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        }
    }
    /* Other people's libraries may call exit. */
    console.guards_exit = console.guards_exit || atexit(reset_terminal) == 0;
}

static void track_mouse(bool on)
{
    if (console.tracks_mouse) {
        fputs(on ? TRACK_MOUSE : STOP_TRACKING, stdout);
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

/* Ctrl-C stays a signal, so that it also stops a job that reads no keys. */
static void read_keys_singly(void)
{
    raw();
    noecho();
    nonl();
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_lflag |= ISIG | NOFLSH;
        modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", KEY_DECIMAL_MOUSE);
    define_key("\033[M", KEY_BYTE_MOUSE);
}

bool cli_console_open(hex_terminal_options *look)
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
    console.tracks_mouse = key_mouse != NULL;
    guard_against_death();
    *look = cli_board_options();
    bool coloured =
        look->colours && has_colors() && start_color() == OK && use_default_colors() == OK;
    /* A terminal with more than 256 colours takes RGB values, and only the first 8 by number. */
    look->colours = !coloured ? 0 : COLORS == 256 ? COLORS : COLORS >= 8 ? 8 : 0;
    look->unicode = look->unicode && look->colours;
    read_keys_singly();
    refresh();
    track_mouse(true);
    return true;
}

void cli_console_close(void)
{
    track_mouse(false);
    /* Reports of the mouse that are still on their way would reach the shell as text. */
    flushinp();
    endwin();
    SCREEN *ended = console.screen;
    console.screen = NULL;
    delscreen(ended);
    drop_guards();
}

void cli_console_suspend(void)
{
    track_mouse(false);
    /* The handler of ncurses gives the terminal back, and takes it again afterwards. */
    kill(0, SIGTSTP);
    refresh();
    track_mouse(true);
}

/* The button, x and y of a report: three bytes, or "0;12;5M". False for a release. */
static bool read_report(bool decimal, int *fields)
{
    for (int field = 0; field < 3; field++) {
        int byte = getch();
        fields[field] = decimal ? 0 : byte - ' ';
        for (; decimal && byte >= '0' && byte <= '9' && fields[field] < SHRT_MAX; byte = getch()) {
            fields[field] = 10 * fields[field] + byte - '0';
        }
        if (byte == ERR || (decimal && byte != (field < 2 ? ';' : 'M'))) {
            return false;
        }
    }
    return true;
}

int cli_console_key(cli_mouse *mouse)
{
    int key = getch();
    for (; key == KEY_DECIMAL_MOUSE || key == KEY_BYTE_MOUSE; key = getch()) {
        int fields[3];
        timeout(ESCAPE_WAIT_MS);
        bool whole = read_report(key == KEY_DECIMAL_MOUSE, fields);
        timeout(0);
        if (whole) {
            int button = fields[0] & ~MOUSE_MODIFIERS;
            *mouse = (cli_mouse){.x = fields[1] - 1,
                                 .y = fields[2] - 1,
                                 .wheel = (button == MOUSE_WHEEL + 1) - (button == MOUSE_WHEEL),
                                 .clicked = button == 0,
                                 .shifted = fields[0] & MOUSE_SHIFT};
            return KEY_MOUSE;
        }
    }
    return key;
}
