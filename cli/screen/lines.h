/* The line mode, for pipes, dumb terminals and screen readers. */
#ifndef CLI_SCREEN_LINES_H
#define CLI_SCREEN_LINES_H

#include "cli/screen/state.h"

/* Prints what differs from the last view. */
void cli_lines_show(struct cli_screen *screen, const cli_view *view);

/* Shows the view, prompts, and reads a line into screen->rest, or sets screen->ended. With a
 * ticking view it may return before a line has come. */
void cli_lines_read(struct cli_screen *screen, const cli_view *view);

/* Waits a moment on a busy view. True when the user asks for its end. */
bool cli_lines_wait(struct cli_screen *screen, const cli_view *view);

void cli_lines_print(struct cli_screen *screen, const cli_styled *text);

/* Ends a progress bar or a prompt, so that something else can be printed. */
void cli_lines_break(struct cli_screen *screen);

#endif
