/* Triangulations of the box whose edges are all steps of a board. */
#ifndef CORE_EXPERIMENTS_TRIANGULATION_H
#define CORE_EXPERIMENTS_TRIANGULATION_H

#include <ndhex/board.h>

typedef enum {
    HEX_SIMPLICES_GALE,   /* Edges are the 0/1 vectors (Freudenthal's triangulation). */
    HEX_SIMPLICES_ALCOVES /* The non-zero entries of an edge alternate in sign. */
} hex_simplices;

/* Looks for a set of axes to mirror, so that the board has every edge of this triangulation on its
 * first `axes` axes. Edges along an axis of one cell are not needed. Axis 0 is never mirrored. */
bool hex_find_triangulation(const hex_board *board, int axes, hex_simplices kind,
                            unsigned *mirrored);

#endif
