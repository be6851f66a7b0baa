#include "render/scene/font.h"

#include <ndhex/picture.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/scene/shaping.h"

struct hex_font {
    char family[HEX_FAMILY_BYTES];
    cairo_font_options_t *options;
    cairo_scaled_font_t *weights[2]; /* Regular and bold, each made when it is first used. */
    double cap_height;
    hex_shaper *shaper;
    bool shaper_tried;
    bool failed;
};

static cairo_scaled_font_t *weight_of(hex_font *font, bool bold)
{
    if (!font->weights[bold]) {
        cairo_font_face_t *face =
            cairo_toy_font_face_create(font->family, CAIRO_FONT_SLANT_NORMAL,
                                       bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_matrix_t size;
        cairo_matrix_t identity;
        cairo_matrix_init_scale(&size, HEX_FONT_UNITS, HEX_FONT_UNITS);
        cairo_matrix_init_identity(&identity);
        font->weights[bold] = cairo_scaled_font_create(face, &size, &identity, font->options);
        cairo_font_face_destroy(face);
    }
    return font->weights[bold];
}

static cairo_text_extents_t extents_of(hex_font *font, const char *text, bool bold)
{
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(weight_of(font, bold), text, &extents);
    font->failed |= cairo_scaled_font_status(font->weights[bold]) == CAIRO_STATUS_NO_MEMORY;
    return extents;
}

hex_font *hex_font_create(const char *family)
{
    hex_font *font = calloc(1, sizeof *font);
    if (!font) {
        return NULL;
    }
    snprintf(font->family, sizeof font->family, "%s", family);
    hex_text_make_printable(font->family);
    /* Without hinting, text has the same width at every scale and in every format. */
    font->options = cairo_font_options_create();
    cairo_font_options_set_antialias(font->options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(font->options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(font->options, CAIRO_HINT_METRICS_OFF);
    font->cap_height = -extents_of(font, "H", false).y_bearing / HEX_FONT_UNITS;
    return font;
}

void hex_font_free(hex_font *font)
{
    if (font) {
        hex_shaper_free(font->shaper);
        cairo_scaled_font_destroy(font->weights[0]);
        cairo_scaled_font_destroy(font->weights[1]);
        cairo_font_options_destroy(font->options);
        free(font);
    }
}

const char *hex_font_family(const hex_font *font)
{
    return font->family;
}

bool hex_font_failed(const hex_font *font)
{
    return font->failed;
}

double hex_font_cap_height(const hex_font *font)
{
    return font->cap_height;
}

/* True for Latin-1, dashes and the minus sign, which every font has and none needs to shape. */
static bool is_plain(const char *text)
{
    for (size_t length = 0; *text; text += length) {
        length = hex_utf8_read(text, NULL);
        bool latin = length == 1 || (length == 2 && (unsigned char)*text <= 0xc3);
        if (!latin && strncmp(text, "\u2013", 3) != 0 && strncmp(text, "\u2212", 3) != 0) {
            return false;
        }
    }
    return true;
}

/* NULL when cairo alone sets this text. */
static hex_shaper *shaper_for(hex_font *font, const char *text)
{
    if (is_plain(text)) {
        return NULL;
    }
    if (!font->shaper_tried) {
        font->shaper_tried = true;
        font->failed |= !hex_shaper_create(font->family, font->options, &font->shaper);
    }
    return font->shaper;
}

double hex_font_width(hex_font *font, const char *text, bool bold)
{
    hex_shaper *shaper = shaper_for(font, text);
    double width =
        shaper ? hex_shaper_set(shaper, text, bold) : extents_of(font, text, bold).x_advance;
    return width / HEX_FONT_UNITS;
}

void hex_font_paint(hex_font *font, cairo_t *cairo, const char *text, double size, bool bold)
{
    cairo_scale(cairo, size / HEX_FONT_UNITS, size / HEX_FONT_UNITS);
    cairo_move_to(cairo, 0, 0);
    hex_shaper *shaper = shaper_for(font, text);
    if (shaper) {
        hex_shaper_set(shaper, text, bold);
        hex_shaper_paint(shaper, cairo);
    } else {
        cairo_set_scaled_font(cairo, weight_of(font, bold));
        cairo_show_text(cairo, text);
    }
}

bool hex_picture_can_show(const char *text)
{
    if (is_plain(text)) {
        return true;
    }
    char *clean = strdup(text);
    hex_font *font = hex_font_create(HEX_DEFAULT_FONT);
    bool shown = true;
    if (clean && font) {
        hex_text_make_printable(clean);
        hex_font_width(font, clean, false);
        shown = !font->shaper || !hex_shaper_lacks_glyphs(font->shaper);
    }
    hex_font_free(font);
    free(clean);
    return shown;
}
