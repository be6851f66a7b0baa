/* A diagram repeats a few small shapes thousands of times. As with the glyphs of a font, each is
 * painted once for each quarter-pixel offset, and copied from then on. */
#ifndef RENDER_FORMATS_STAMPS_H
#define RENDER_FORMATS_STAMPS_H

#include "render/formats/page.h"

/* For one page. NULL when memory runs out. */
hex_stamps *hex_stamps_create(const hex_page *page);
void hex_stamps_free(hex_stamps *stamps);

/* Paints a shape on an image that starts at row `top` of the page. False for a shape that does not
 * suit a stamp, which is then left to the caller. */
bool hex_stamps_paint(hex_stamps *stamps, cairo_t *cairo, double top, const hex_shape *shape);

#endif
