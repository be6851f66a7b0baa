/* One lesson or puzzle on the screen. */
#ifndef CLI_LEARN_LESSON_H
#define CLI_LEARN_LESSON_H

#include <ndhex/learn.h>

#include "cli/screen/screen.h"

typedef enum { CLI_LESSON_NEXT, CLI_LESSON_LIST, CLI_LESSON_QUIT } cli_lesson_end;

hex_status cli_run_lesson(cli_screen *screen, hex_course *course, size_t index, cli_lesson_end *end,
                          hex_error *err);

/* "The swap", or "Puzzle 7, grade 1: The race". */
hex_name cli_lesson_title(const hex_lesson_info *info);

/* The same, with "step 2 of 3" if there are several. */
hex_name cli_step_title(const hex_lesson_info *info, size_t step);

/* "player 1, joining row 1 to row 4", and how many stones are left to place if there are several.
 */
hex_reason cli_learner_role(const hex_attempt_state *state);

#endif
