/* The flat formats. Each appends a scene to a buffer, and decides nothing about its look. */
#ifndef RENDER_FORMATS_PAGE_H
#define RENDER_FORMATS_PAGE_H

#include "render/scene/shapes.h"

/* Of the width of the shapes, on each side of a picture whose width on paper is given. */
#define HEX_PRINTED_MARGIN 0.01

/* A scene and the page that it goes on. */
typedef struct {
    const hex_scene *scene;
    hex_box box;          /* The part of the scene's plane that the page shows. */
    double scale;         /* The page's units to a point. */
    double width, height; /* In the page's units: whole pixels in a PNG. */
    double dpi;           /* The page's units to an inch. */
    const char *title;    /* Printable UTF-8, or NULL. */
    const char *record;   /* Or NULL. */
} hex_page;

hex_status hex_png_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_svg_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_pdf_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_tikz_write(const hex_page *page, hex_buffer *out, hex_error *err);
hex_status hex_gif_write(const hex_page *page, hex_buffer *out, hex_error *err);

typedef struct {
    const char *extension;
    hex_status (*write)(const hex_page *page, hex_buffer *out, hex_error *err); /* NULL: a mesh. */
    bool raster;
    double units_per_inch; /* Unless it is a raster. */
    double largest;        /* Units along a side, or 0 for no limit. */
} hex_page_format;

const hex_page_format *hex_page_format_of(hex_picture_format format);

#endif
