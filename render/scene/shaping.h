/* Text in any script, set by Pango: right to left, joined letters, and fonts that fill the gaps.
 *
 * Linking Pango would double the time that every ndhex command takes to start, and most pictures
 * hold Latin text alone. So the library is opened when the first text needs it. */
#ifndef RENDER_SCENE_SHAPING_H
#define RENDER_SCENE_SHAPING_H

#include <cairo.h>
#include <stdbool.h>

/* Text is set at this size, and scaled from there. */
enum { HEX_FONT_UNITS = 64 };

typedef struct hex_shaper hex_shaper;

/* False when memory runs out. *out is NULL too when Pango is not installed. */
bool hex_shaper_create(const char *family, const cairo_font_options_t *options, hex_shaper **out);
void hex_shaper_free(hex_shaper *shaper);

/* Sets a line of well-formed UTF-8, which the next two then refer to, and returns its width. */
double hex_shaper_set(hex_shaper *shaper, const char *text, bool bold);
bool hex_shaper_lacks_glyphs(const hex_shaper *shaper);

/* Paints from the current point, which is the left end of the baseline. */
void hex_shaper_paint(const hex_shaper *shaper, cairo_t *cairo);

#endif
