/* The bar that names a slice or a group of slices. It takes a player's colour at a face. */
#ifndef RENDER_VIEWS_HEADING_H
#define RENDER_VIEWS_HEADING_H

#include "render/diagram/diagram.h"

/* The player whose face lies at the drawn part's `index`th place on an axis, or HEX_NO_PLAYER. */
int hex_heading_player(const hex_diagram *diagram, int axis, int index);

/* The thickness of a heading over something of this size, and the length that its words need. */
double hex_heading_thickness(const hex_diagram *diagram, hex_point body);
double hex_heading_length(const hex_diagram *diagram, int axis, double thickness);

/* The words read upwards in a bar that is `upright`. */
void hex_draw_heading(const hex_diagram *diagram, int axis, int index, hex_box bar, bool upright);

#endif
