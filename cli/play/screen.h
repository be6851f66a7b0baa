/* The state of the full screen, shared by its keys (screen.c) and its painting (paint.c, panel.c).
 */
#ifndef CLI_PLAY_SCREEN_H
#define CLI_PLAY_SCREEN_H

#include "cli/play/console.h"
#include "cli/play/session.h"

typedef struct {
    play_session *session;
    hex_terminal_options look;
    hex_cell cursor;
    bool follow_cursor; /* Scroll to it at the next painting. */
    bool show_cursor;

    /* As last painted. */
    hex_terminal *grid;
    play_box viewport;
    int scroll_x, scroll_y;

    char typed[PLAY_MESSAGE_BYTES];
    char message[PLAY_MESSAGE_BYTES];
    play_tone tone;
    char alerts[4 * PLAY_MESSAGE_BYTES]; /* Lines to print again once the screen is gone. */
    bool too_early; /* A stone was refused, because a computer is still to move. */
    bool helping;
    int help_scroll;
} play_screen;

void play_paint(play_screen *screen);

/* The players, the last moves and what the cursor touches: in a column beside the board, or else in
 * play_panel_height lines below it. */
void play_paint_panel(play_screen *screen, play_pen *pen, bool beside);
int play_panel_height(const play_screen *screen);

#endif
