/* The start menu's two forms: a game against the engine, and one between friends. */
#ifndef CLI_PLAY_FORMS_H
#define CLI_PLAY_FORMS_H

#include "cli/play/choices.h"
#include "cli/play/front.h"
#include "cli/play/phrases.h"

enum { PLAY_MOST_WORDS = 24 };

/* A command line that does what was chosen. `words` point into `text`. */
typedef struct {
    char text[PLAY_MOST_WORDS * PLAY_VALUE_BYTES];
    char *words[PLAY_MOST_WORDS]; /* Ends in NULL. */
    int count;
    char seats[sizeof ",engine" * HEX_MAX_PLAYERS];
} play_command_line;

typedef enum {
    PLAY_FORM_LEFT,
    PLAY_FORM_STARTED, /* The front has a new session. */
    PLAY_FORM_SERVE    /* The command line is one for `ndhex serve`, still to be run. */
} play_form_end;

play_form_end play_fill_form(play_front *front, play_choices *choices, bool friends,
                             play_command_line *command);

/* A choice of a menu, in two columns. */
play_phrase play_row(const char *label, const char *format, ...) HEX_PRINTF(2, 3);

/* As it would be typed into a shell. */
play_phrase play_command_phrase(const play_command_line *command);

/* True for an event that means "back". It also notes a wish to quit in the front. */
bool play_menu_is_left(play_front *front, const cli_event *event);

#endif
