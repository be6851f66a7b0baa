/* Cells, sizes and steps as people write them: columns first, counted from 1.
 * Text is UTF-8, and case is ignored. */
#ifndef NDHEX_NOTATION_H
#define NDHEX_NOTATION_H

#include <ndhex/board.h>

HEX_BEGIN_DECLS

/* A short text that is returned by value: printf("%s", hex_cell_name(board, cell).text). */
typedef struct {
    char text[128];
} hex_name;

/* The axis that is written in place `place`, counted from 0, and the reverse. */
int hex_notation_axis(int place);

hex_name hex_column_name(int column);                           /* 0 is "a", 26 is "aa". */
hex_name hex_cell_name(const hex_board *board, hex_cell cell);  /* "c2", "c2.4", "c2.4.1". */
hex_name hex_size_name(const hex_board *board);                 /* "7x5x3". */
hex_name hex_step_name(const hex_board *board, hex_step step);  /* "1,-1,0". */
hex_name hex_axis_name(int axis);                               /* "row", "column", "layer", ... */
hex_name hex_goal_faces_name(const hex_board *board, int axis); /* "row 1 to row 5". */

/* Reads "c2.4" or "3,2,4". */
hex_status hex_cell_parse(const hex_board *board, const char *text, hex_cell *out, hex_error *err);

/* Reads "7x5x3", or one side for a cube, into options->dimensions and options->extents.
 * `dimensions` is the number that the text must have; 0 accepts any, and takes a cube as 2D. */
hex_status hex_size_parse(const char *text, int dimensions, hex_board_options *options,
                          hex_error *err);

HEX_END_DECLS

#endif
