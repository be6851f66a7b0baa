/* The facts that go with the board: the players, their threats, and what the cursor touches. */
#ifndef CLI_PLAY_PANEL_H
#define CLI_PLAY_PANEL_H

#include "cli/play/front.h"

/* A cli_view's panel, whose context is a play_front. */
void play_write_panel(void *context, const cli_room *room, cli_styled *out);
int play_panel_lines(const play_front *front);

#endif
