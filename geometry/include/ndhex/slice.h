/* A board as a stack of 2D slices. */
#ifndef NDHEX_SLICE_H
#define NDHEX_SLICE_H

#include <ndhex/board.h>

HEX_BEGIN_DECLS

/* The two different axes that a slice shows. Slices are numbered by the other axes, the lowest
 * running fastest. */
typedef struct {
    int across;
    int down;
} hex_slicing;

/* Columns across and rows down, as in classic Hex. */
hex_slicing hex_slicing_usual(void);

uint64_t hex_slice_count(const hex_board *board, hex_slicing slicing);
uint64_t hex_slice_of(const hex_board *board, hex_slicing slicing, hex_cell cell);

/* The cell at a place in a slice, or HEX_NO_CELL outside the board. */
hex_cell hex_slice_cell(const hex_board *board, hex_slicing slicing, uint64_t slice, int across,
                        int down);

/* How far each row of a slice sits to the right of the row above, in half cells, so that hexagons
 * touch exactly where cells are neighbours: 1 when b1 touches a2, -1 when a1 touches b2, and 0 when
 * the slice is not a Hex board. */
int hex_slice_skew(const hex_board *board, hex_slicing slicing);

/* "layer 2", or "layer 2, axis 4 = 1"; empty on a 2D board. Returns the length, like snprintf. */
size_t hex_slice_label(const hex_board *board, hex_slicing slicing, uint64_t slice, char *text,
                       size_t capacity);

HEX_END_DECLS

#endif
