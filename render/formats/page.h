/* The flat formats. Each appends a scene to a buffer, and decides nothing about its look. */
#ifndef RENDER_FORMATS_PAGE_H
#define RENDER_FORMATS_PAGE_H

#include "render/scene/shapes.h"

/* A scene and the sheet that it goes on. */
typedef struct {
    const hex_scene *scene;
    hex_box box;          /* The part of the scene's plane that the sheet shows. */
    double scale;         /* The sheet's units to a point. */
    double width, height; /* In the sheet's units: whole pixels in a PNG. */
    double dpi;
    const char *title;  /* Printable UTF-8, or NULL. */
    const char *record; /* Or NULL. */
} hex_page;

hex_status hex_png_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_svg_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_pdf_write(const hex_page *page, hex_buffer *out, hex_error *err);

typedef struct hex_stamps hex_stamps;

/* Paints the rows of the sheet from `top` to `bottom` on a surface that starts at `top`. `stamps`
 * is for an image, and may be NULL. */
hex_status hex_page_paint(const hex_page *page, hex_stamps *stamps, cairo_surface_t *surface,
                          double top, double bottom, hex_error *err);

/* Paints any shape but a text. */
void hex_paint_outline(cairo_t *cairo, const hex_shape *shape, const hex_point *points);

hex_status hex_cairo_check(cairo_status_t status, hex_error *err);

#endif
