#include "render/formats/paint.h"

#include "render/formats/outline.h"

hex_status hex_cairo_check(cairo_status_t status, hex_error *err)
{
    if (status == CAIRO_STATUS_SUCCESS) {
        return HEX_OK;
    }
    if (status == CAIRO_STATUS_NO_MEMORY) {
        return HEX_FAIL_MEMORY(err);
    }
    return HEX_FAIL(err, HEX_ERR_INTERNAL, "cairo failed: %s", cairo_status_to_string(status));
}

static void paint_text(cairo_t *cairo, const hex_scene *scene, const hex_shape *shape)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    cairo_new_path(cairo);
    cairo_translate(cairo, scene->points[shape->first].x, scene->points[shape->first].y);
    cairo_rotate(cairo, hex_radians(shape->type.angle));
    cairo_translate(cairo, shape->indent, 0);
    hex_set_colour(cairo, shape->type.colour);
    hex_font_paint(scene->font, cairo, scene->texts.data + shape->text, shape->type.size,
                   shape->type.bold);
    cairo_set_matrix(cairo, &matrix);
}

hex_status hex_page_paint(const hex_page *page, hex_sprite_cache *sprites, cairo_surface_t *surface,
                          double top, double bottom, hex_error *err)
{
    const hex_scene *scene = page->scene;
    cairo_t *cairo = cairo_create(surface);
    if (!scene->picture.transparent) {
        hex_set_colour(cairo, hex_scene_palette(scene)->ground);
        cairo_paint(cairo);
    }
    cairo_translate(cairo, 0, -top);
    cairo_scale(cairo, page->scale, page->scale);
    cairo_translate(cairo, -page->box.left, -page->box.top);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *shape = &scene->shapes[i];
        bool text = shape->kind == HEX_SHAPE_TEXT;
        /* Accents may reach out of a text's box. */
        double slack = text ? shape->type.size : 1 / page->scale;
        if (shape->box.bottom + slack < page->box.top + top / page->scale ||
            shape->box.top - slack > page->box.top + bottom / page->scale) {
            continue;
        }
        if (text) {
            paint_text(cairo, scene, shape);
        } else if (!sprites || !hex_sprite_cache_paint(sprites, cairo, top, shape)) {
            hex_paint_outline(cairo, shape, scene->points + shape->first);
        }
    }
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return hex_cairo_check(status, err);
}
