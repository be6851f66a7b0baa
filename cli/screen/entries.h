/* From a line that was entered to cells and commands. */
#ifndef CLI_SCREEN_ENTRIES_H
#define CLI_SCREEN_ENTRIES_H

#include "cli/screen/state.h"

/* Takes the next move or command from screen->rest. CLI_EVENT_NONE for a blank or a comment. */
cli_event cli_next_entry(struct cli_screen *screen, const cli_view *view);

/* The cell that a word names. On the full screen, the numbers that it leaves out are the cursor's.
 */
bool cli_entry_cell(const struct cli_screen *screen, const char *word, hex_cell *out);

#endif
