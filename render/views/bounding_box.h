/* The box around three axes of a board, seen in parallel: its faces in their players' colours, and
 * the coordinates along its outline. */
#ifndef RENDER_VIEWS_BOUNDING_BOX_H
#define RENDER_VIEWS_BOUNDING_BOX_H

#include "render/diagram/diagram.h"

typedef struct {
    const hex_diagram *diagram;
    int board_axes[3]; /* The axes of the board that it spans. */
    hex_point origin;
    hex_point axes[3]; /* One step along each axis, in the picture. */
    double depths[3];  /* How much nearer that step comes. */
    double margins[3]; /* In steps, from the outermost centres to the box. */
} hex_bounding_box;

/* A hex_locate_fn. */
hex_place hex_bounding_box_locate(const void *view, const double *coordinates);

/* Draws the three faces that lie behind the cells, or the rims of the three in front. */
void hex_bounding_box_draw_back(const hex_bounding_box *box);
void hex_bounding_box_draw_front(const hex_bounding_box *box);

/* Also makes room for the box. */
void hex_bounding_box_draw_coordinates(const hex_bounding_box *box);

#endif
