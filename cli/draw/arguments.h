/* The arguments that `draw` and `walk` share, and how they become the library's options. Each
 * function prints its own errors. */
#ifndef CLI_DRAW_ARGUMENTS_H
#define CLI_DRAW_ARGUMENTS_H

#include <ndhex/draw.h>
#include <ndhex/record.h>

#include "cli/page.h"

/* Filled by cli/draw/options.inc. It comes first in a command's arguments. */
typedef struct {
    const char *output;
    bool frames;
    bool turn;
    double delay;
    cli_page page;
    hex_draw_options options; /* Those that the command line sets as they are. */

    int focus;
    const char *numbers;
    const char *axes;
    cli_texts slices;
    const char *part;
    int orientation;
    const char *camera;

    cli_texts labels, marks, shades, arrows, lines, dashes, neighbours;
    const char *further_moves;
    const char *heat;
    const char *heat_range;
    bool heat_values;
} cli_draw_args;

extern const char *const cli_draw_views[];
extern const char *const cli_draw_symbols[];
extern const char *const cli_draw_orientations[];
extern const char *const cli_draw_shows[];

/* Completes args->options for this board and format. `usual` is the view without --view. */
cli_exit cli_draw_options(const cli_call *call, const cli_draw_args *args, const hex_board *board,
                          hex_picture_format format, hex_view usual, hex_draw_options *out);

/* Adds the annotations to an overlay of the game's board. */
cli_exit cli_draw_annotate(const cli_call *call, const cli_draw_args *args, const hex_game *game,
                           hex_overlay *overlay);

/* Adds the labels and marks of the position that the record shows. */
cli_exit cli_draw_markup(const hex_record *record, hex_overlay *overlay);

/* Reads two finite numbers with `separator` between them. */
bool cli_draw_read_pair(const char *text, char separator, double *first, double *second);

#endif
