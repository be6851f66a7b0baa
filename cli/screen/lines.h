/* The line mode, for pipes, dumb terminals and screen readers. */
#ifndef CLI_SCREEN_LINES_H
#define CLI_SCREEN_LINES_H

#include "cli/screen/state.h"

/* Prints what differs from the last view. */
void cli_lines_show(struct cli_screen *screen, const cli_view *view);

/* Prompts, and reads a line into screen->rest. Sets screen->ended at the end of input. */
void cli_lines_read(struct cli_screen *screen, const cli_view *view);

/* Waits a moment on a busy view. True when the user asks for its end. */
bool cli_lines_wait(struct cli_screen *screen, const cli_view *view);

void cli_lines_print(struct cli_screen *screen, const cli_styled *text);
void cli_lines_end_progress(struct cli_screen *screen);

#endif
