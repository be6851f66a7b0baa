/* What a screen remembers, shared by its two forms. */
#ifndef CLI_SCREEN_STATE_H
#define CLI_SCREEN_STATE_H

#include "cli/progress.h"
#include "cli/screen/input.h"
#include "cli/screen/pen.h"
#include "cli/screen/view.h"

enum { CLI_TYPED_BYTES = 1024 };

struct cli_screen {
    bool full, words;
    bool terminal; /* Input comes from one. */
    bool ended;
    hex_terminal_options look;

    hex_board *board; /* That the cursor is on, or NULL. */
    hex_cell cursor;
    bool cursor_hidden;
    bool wanted; /* The cursor goes to `wish` on the next view's board. */
    hex_cell wish;
    size_t choice;

    cli_input input; /* Its `line` also holds what was entered on the full screen. */
    char *rest;      /* The entries of that line that are still to be given, or NULL. */
    bool placing;    /* That line began with `play`. */
    char label[64];  /* Of the progress bar. */
    cli_progress progress;

    /* The line mode: hashes of what was printed last. */
    uint64_t printed_title, printed_board, printed_panel;
    bool show_focus;
    bool prompted; /* And nothing has been read or printed since. */

    /* The full screen. */
    hex_terminal *grid; /* As last painted. */
    cli_box viewport;   /* Of the board, or of the menu. */
    int scroll_x, scroll_y;
    bool follow_cursor; /* Scroll to it at the next painting. */
    double painted;     /* When. */
    char typed[CLI_TYPED_BYTES];
    cli_styled message, page, alerts;
    cli_tone tone;
    int page_scroll;
};

static inline int cli_within(int value, int low, int high)
{
    return value > high ? (high > low ? high : low) : value < low ? low : value;
}

#endif
