#include "render/scene/shaping.h"

#include <dlfcn.h>
#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define PANGO_LIBRARY "libpangocairo-1.0.0.dylib"
#else
#define PANGO_LIBRARY "libpangocairo-1.0.so.0"
#endif

#define PANGO_FUNCTIONS(X)                      \
    X(g_object_unref)                           \
    X(pango_cairo_context_set_font_options)     \
    X(pango_cairo_font_map_get_default)         \
    X(pango_cairo_show_layout_line)             \
    X(pango_context_set_round_glyph_positions)  \
    X(pango_font_description_free)              \
    X(pango_font_description_new)               \
    X(pango_font_description_set_absolute_size) \
    X(pango_font_description_set_family)        \
    X(pango_font_description_set_weight)        \
    X(pango_font_map_create_context)            \
    X(pango_layout_get_line_readonly)           \
    X(pango_layout_get_size)                    \
    X(pango_layout_get_unknown_glyphs_count)    \
    X(pango_layout_new)                         \
    X(pango_layout_set_font_description)        \
    X(pango_layout_set_single_paragraph_mode)   \
    X(pango_layout_set_text)

#define DECLARE(name) __typeof__(name) *(name);
#define LOCATE(name) {#name, offsetof(hex_shaper, name)},

struct hex_shaper {
    PANGO_FUNCTIONS(DECLARE)
    void *library;
    PangoLayout *layout;
    PangoFontDescription *font;
};

static bool open_pango(hex_shaper *shaper)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {PANGO_FUNCTIONS(LOCATE)};

    /* GLib cannot be unloaded. */
    shaper->library = dlopen(PANGO_LIBRARY, RTLD_LAZY | RTLD_NODELETE);
    for (size_t i = 0; shaper->library && i < sizeof functions / sizeof functions[0]; i++) {
        void *function = dlsym(shaper->library, functions[i].name);
        if (!function) {
            dlclose(shaper->library);
            return false;
        }
        memcpy((char *)shaper + functions[i].offset, &function, sizeof function);
    }
    return shaper->library != NULL;
}

bool hex_shaper_create(const char *family, const cairo_font_options_t *options, hex_shaper **out)
{
    *out = NULL;
    hex_shaper *shaper = calloc(1, sizeof *shaper);
    if (!shaper) {
        return false;
    }
    if (!open_pango(shaper)) {
        free(shaper);
        return true;
    }
    PangoContext *context =
        shaper->pango_font_map_create_context(shaper->pango_cairo_font_map_get_default());
    shaper->pango_cairo_context_set_font_options(context, options);
    shaper->pango_context_set_round_glyph_positions(context, FALSE);
    shaper->layout = shaper->pango_layout_new(context);
    shaper->g_object_unref(context);
    shaper->pango_layout_set_single_paragraph_mode(shaper->layout, TRUE);
    shaper->font = shaper->pango_font_description_new();
    shaper->pango_font_description_set_family(shaper->font, family);
    shaper->pango_font_description_set_absolute_size(shaper->font, HEX_FONT_UNITS * PANGO_SCALE);
    *out = shaper;
    return true;
}

void hex_shaper_free(hex_shaper *shaper)
{
    if (shaper) {
        shaper->pango_font_description_free(shaper->font);
        shaper->g_object_unref(shaper->layout);
        dlclose(shaper->library);
        free(shaper);
    }
}

double hex_shaper_set(hex_shaper *shaper, const char *text, bool bold)
{
    shaper->pango_font_description_set_weight(shaper->font,
                                              bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    shaper->pango_layout_set_font_description(shaper->layout, shaper->font);
    shaper->pango_layout_set_text(shaper->layout, text, -1);
    int width = 0;
    shaper->pango_layout_get_size(shaper->layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

bool hex_shaper_lacks_glyphs(const hex_shaper *shaper)
{
    return shaper->pango_layout_get_unknown_glyphs_count(shaper->layout) > 0;
}

void hex_shaper_paint(const hex_shaper *shaper, cairo_t *cairo)
{
    shaper->pango_cairo_show_layout_line(cairo,
                                         shaper->pango_layout_get_line_readonly(shaper->layout, 0));
}
