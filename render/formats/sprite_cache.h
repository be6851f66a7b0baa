/* A diagram repeats a few small shapes thousands of times. As with the glyphs of a font, each is
 * painted once for each quarter-pixel offset, and copied from then on. */
#ifndef RENDER_FORMATS_SPRITE_CACHE_H
#define RENDER_FORMATS_SPRITE_CACHE_H

#include "render/formats/page.h"

typedef struct hex_sprite_cache hex_sprite_cache;

/* For one page. NULL when memory runs out. */
hex_sprite_cache *hex_sprite_cache_create(const hex_page *page);
void hex_sprite_cache_free(hex_sprite_cache *sprites);

/* Paints a shape on an image that starts at row `top` of the page. False for a shape that does not
 * suit a sprite, which is then left to the caller. */
bool hex_sprite_cache_paint(hex_sprite_cache *sprites, cairo_t *cairo, double top,
                            const hex_shape *shape);

#endif
