/* Paints a view on the full screen. */
#ifndef CLI_SCREEN_PAINT_H
#define CLI_SCREEN_PAINT_H

#include "cli/screen/state.h"

void cli_paint(struct cli_screen *screen, const cli_view *view);

/* Writes screen->label and a bar over the bottom line. */
void cli_paint_progress(struct cli_screen *screen, double done);

#endif
