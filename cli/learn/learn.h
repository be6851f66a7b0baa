/* Lessons and puzzles on the terminal. */
#ifndef CLI_LEARN_LEARN_H
#define CLI_LEARN_LEARN_H

#include <ndhex/learn.h>

#include "cli/screen/screen.h"

/* Opens on the list of lessons, and returns when the user leaves it. */
cli_exit cli_learn(cli_screen *screen);

/* The course, with the user's progress. Where that cannot be had, `warning` says why and the course
 * goes without; otherwise `warning` is empty. */
hex_status cli_course_open(hex_course **out, hex_error *warning, hex_error *err);

/* Starts with that lesson, or with the list if `index` is past the last. */
hex_status cli_learn_from(cli_screen *screen, hex_course *course, size_t index, hex_error *err);

#endif
