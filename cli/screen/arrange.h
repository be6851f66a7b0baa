/* Shares the window out between the board, the panel and the list of moves. */
#ifndef CLI_SCREEN_ARRANGE_H
#define CLI_SCREEN_ARRANGE_H

#include "cli/screen/pen.h"

typedef struct {
    hex_terminal *grid; /* The caller's to free. NULL without memory. */
    cli_box board;      /* The part of the grid that is in sight. */
    cli_box panel;
    bool beside;   /* The panel's place. */
    cli_box moves; /* Of no width in a small window. */
} cli_arrangement;

/* Shows as much of the board as `space` allows, and then gives the panel the most room. */
cli_arrangement cli_arrange(const hex_game *game, hex_terminal_options options, cli_box space,
                            int panel_lines, bool with_moves);

#endif
