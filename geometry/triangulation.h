/* Triangulations of the box whose edges are all steps of a board. Each cuts a unit cube into one
 * simplex for every ranking of the axes. */
#ifndef GEOMETRY_TRIANGULATION_H
#define GEOMETRY_TRIANGULATION_H

#include <ndhex/board.h>

typedef enum {
    HEX_SIMPLICES_GALE,   /* Edges are the 0/1 vectors (Freudenthal's triangulation). */
    HEX_SIMPLICES_ALCOVES /* The non-zero entries of an edge alternate in sign. */
} hex_simplices;

typedef struct {
    hex_simplices kind;
    int axes;                      /* It spans so many of the board's first axes. */
    unsigned mirrored;             /* The axes to reverse first. Never axis 0. */
    int order[HEX_MAX_DIMENSIONS]; /* The order of the axes in which an alcove's signs alternate. */
} hex_triangulation;

hex_triangulation hex_gale_triangulation(int axes);

/* Finds a triangulation of the first so many axes, Gale's if it can, whose edges the board has.
 * Edges along an axis of one cell are not needed. If there is none it returns false, and *found
 * is one that lacks few. */
bool hex_triangulation_find(const hex_board *board, int axes, hex_triangulation *found);

/* An edge of the triangulation that the board lacks. It is 0 in every field if there is none. */
hex_step hex_triangulation_missing_edge(const hex_board *board, const hex_triangulation *cut);

/* Writes corner `corner`, from 0 to `dimension`, of a simplex of the unit cube on the first
 * `dimension` axes, before mirroring. `ranks` is a permutation of 0 to dimension - 1. */
void hex_triangulation_corner(const hex_triangulation *cut, int dimension, const int *ranks,
                              int corner, int *coordinates);

/* Writes the corners of the simplex that holds the point in its interior, before mirroring. */
void hex_triangulation_locate(const hex_triangulation *cut, const double *point,
                              int corners[][HEX_MAX_DIMENSIONS]);

#endif
