/* Measures and paints lines of text in one font family. Text is well-formed UTF-8. */
#ifndef RENDER_SCENE_FONT_H
#define RENDER_SCENE_FONT_H

#include <cairo.h>
#include <stdbool.h>

#define HEX_DEFAULT_FONT "DejaVu Sans"

enum { HEX_FAMILY_BYTES = 128 };

typedef struct hex_font hex_font;

/* `family` is shorter than HEX_FAMILY_BYTES. NULL when memory runs out. */
hex_font *hex_font_create(const char *family);
void hex_font_free(hex_font *font);

const char *hex_font_family(const hex_font *font);

/* True once an allocation has failed. */
bool hex_font_failed(const hex_font *font);

/* Both at size 1. */
double hex_font_cap_height(const hex_font *font);
double hex_font_width(hex_font *font, const char *text, bool bold);

/* Paints from the origin, which is the left end of the baseline. Changes cairo's matrix. */
void hex_font_paint(hex_font *font, cairo_t *cairo, const char *text, double size, bool bold);

#endif
