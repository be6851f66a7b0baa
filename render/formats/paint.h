/* A page through cairo, for PNG and PDF. */
#ifndef RENDER_FORMATS_PAINT_H
#define RENDER_FORMATS_PAINT_H

#include "render/formats/sprite_cache.h"

/* Paints the rows of the page from `top` to `bottom` on a surface that starts at `top`. `sprites`
 * is for an image, and may be NULL. */
hex_status hex_page_paint(const hex_page *page, hex_sprite_cache *sprites, cairo_surface_t *surface,
                          double top, double bottom, hex_error *err);

hex_status hex_cairo_check(cairo_status_t status, hex_error *err);

#endif
