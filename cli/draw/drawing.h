/* From a game to its picture, frames or animation, for `draw` and `walk`. What returns cli_exit
 * prints its own errors. */
#ifndef CLI_DRAW_DRAWING_H
#define CLI_DRAW_DRAWING_H

#include "cli/draw/arguments.h"
#include "core/rules/json.h"

/* Set `call` and `args`, take the steps below in order, and close it in any case. */
typedef struct {
    const cli_call *call;
    cli_draw_args *args;
    hex_game *game;     /* The command sets these two, and the drawing frees them. */
    hex_record *record; /* May stay NULL. */
    size_t walk_steps;  /* Of a walk that the command added to the overlay. */

    bool web_page;
    hex_draw_options options;
    hex_overlay *overlay;
    size_t first_frame, last_frame;
    char *path;
} cli_drawing;

/* `models` allows meshes and web pages. */
cli_exit cli_drawing_choose_format(cli_drawing *drawing, bool models);
cli_exit cli_drawing_read_options(cli_drawing *drawing, const hex_board *board, hex_view usual);

/* Makes the overlay. `markup` starts it with the record's labels and marks. */
cli_exit cli_drawing_annotate(cli_drawing *drawing, bool markup);
cli_exit cli_drawing_write(cli_drawing *drawing);

/* Says what was written: in a line, or as the member "files". */
void cli_drawing_print_files(cli_drawing *drawing);
void cli_drawing_list_files(cli_drawing *drawing, hex_json *json);

void cli_drawing_close(cli_drawing *drawing);

#endif
