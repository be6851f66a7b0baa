/* A board that a person looks at and picks cells on: on the full screen, by lines, or in words
 * alone. It knows no game in progress. A command loops:
 *
 *     cli_view view = {.title = "Lesson 1", .game = game, .cursor = true, .keys = keys};
 *     cli_event event = cli_screen_ask(screen, &view);
 *
 * The screen itself answers `show [CELL]`, `stones`, `threats`, `layer N` and `last`. Write nothing
 * to standard output or error while it is open, except through it. */
#ifndef CLI_SCREEN_SCREEN_H
#define CLI_SCREEN_SCREEN_H

#include "cli/command.h"
#include "cli/screen/view.h"

typedef struct cli_screen cli_screen;

typedef struct {
    bool plain, words;
} cli_screen_options;

/* Entries of an option table, for arguments with a cli_screen_options called `screen`. */
// clang-format off
#define CLI_SCREEN_OPTIONS(args)                                                                   \
    {.name = "plain", .type = CLI_FLAG, .offset = offsetof(args, screen.plain),                    \
     .help = "print lines, and leave the screen alone"},                                           \
    {.name = "words", .type = CLI_FLAG, .offset = offsetof(args, screen.words),                    \
     .help = "words only, for a screen reader: no board is printed"}
// clang-format on

/* The full screen where the terminal allows it. It catches interrupts, and prints its own error. */
cli_exit cli_screen_open(cli_screen_options options, cli_screen **out);
void cli_screen_close(cli_screen *screen); /* Accepts NULL. */

/* Gives the terminal back, and goes on by lines. */
void cli_screen_leave_full(cli_screen *screen);

bool cli_screen_is_full(const cli_screen *screen);
bool cli_screen_is_words(const cli_screen *screen);

/* Shows the view and waits for the user. The line mode prints only what has changed. A line of
 * several cells gives one event for each. */
cli_event cli_screen_ask(cli_screen *screen, const cli_view *view);

/* Shows the view without waiting. */
void cli_screen_show(cli_screen *screen, const cli_view *view);

/* Makes the line mode print the next view even if it has not changed. */
void cli_screen_repeat(cli_screen *screen);

/* Forgets what is left of a line of several moves. False if nothing was. */
bool cli_screen_drop_line(cli_screen *screen);

/* True when input has arrived that cli_screen_ask has not given yet. */
bool cli_screen_has_input(cli_screen *screen);

void cli_screen_tell(cli_screen *screen, cli_tone tone, const char *format, ...) HEX_PRINTF(3, 4);
void cli_screen_tell_styled(cli_screen *screen, cli_tone tone, const cli_styled *text);

/* A page of help, which covers the view until a key is pressed. */
void cli_screen_page(cli_screen *screen, const cli_styled *text);

/* HEX_NO_CELL while none shows. On a new board it starts at the empty cell nearest the centre. */
hex_cell cli_screen_cursor(const cli_screen *screen);

/* HEX_NO_CELL hides it until the user moves it. */
void cli_screen_move_cursor(cli_screen *screen, hex_cell cell);

/* Puts a menu's pointer on a choice. It stays there from one view to the next. */
void cli_screen_point_at(cli_screen *screen, size_t choice);

/* For a long job on the caller's own thread. cli_screen_progress is a hex_progress_fn whose context
 * is the screen; it gives false after Ctrl-C. The next view clears the bar. */
void cli_screen_start_progress(cli_screen *screen, const char *label);
bool cli_screen_progress(void *screen, double done);

#endif
