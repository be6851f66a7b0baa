/* One shape through cairo. */
#ifndef RENDER_FORMATS_OUTLINE_H
#define RENDER_FORMATS_OUTLINE_H

#include "render/scene/shapes.h"

void hex_set_colour(cairo_t *cairo, hex_colour colour);

/* Paints any shape but a text. */
void hex_paint_outline(cairo_t *cairo, const hex_shape *shape, const hex_point *points);

#endif
