/* What each key and the mouse do on the full screen. */
#ifndef CLI_SCREEN_KEYS_H
#define CLI_SCREEN_KEYS_H

#include "cli/screen/state.h"

/* Takes the keys that have arrived, in order, up to the first that gives an event or enters a line.
 * False if none had. */
bool cli_take_keys(struct cli_screen *screen, const cli_view *view, cli_event *out);

#endif
