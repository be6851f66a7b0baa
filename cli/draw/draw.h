/* The arguments of `ndhex draw`, and how they become the library's options. Each function prints
 * its own errors. */
#ifndef CLI_DRAW_DRAW_H
#define CLI_DRAW_DRAW_H

#include <ndhex/draw.h>

#include "cli/command.h"

typedef struct {
    const char *output;
    bool frames;
    uint64_t random;
    hex_picture_options picture;
    hex_draw_options options; /* Those that the command line sets as they are. */

    int view; /* The first choice is slices. */
    const char *axes;
    cli_texts slices;
    const char *part;
    int orientation;
    const char *camera;

    cli_texts labels, marks, shades, arrows, lines, dashes, neighbours;
    const char *variation;
    const char *heat;
    const char *heat_range;
    bool heat_values;
} cli_draw_args;

cli_exit cli_draw_run(const cli_call *call, const void *arguments);

/* Completes args->options for this board and format. */
cli_exit cli_draw_options(const cli_call *call, const cli_draw_args *args, const hex_board *board,
                          hex_picture_format format, hex_draw_options *out);

/* Adds the annotations to an overlay of the game's board. */
cli_exit cli_draw_annotate(const cli_call *call, const cli_draw_args *args, const hex_game *game,
                           hex_overlay *overlay);

/* Reads two finite numbers with `separator` between them. */
bool cli_draw_read_pair(const char *text, char separator, double *first, double *second);

#endif
