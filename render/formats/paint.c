/* A scene through cairo, for PNG and PDF. */
#include "render/formats/page.h"
#include "render/formats/stamps.h"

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

static void set_colour(cairo_t *cairo, hex_colour colour)
{
    cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
}

static void trace(cairo_t *cairo, const hex_shape *shape, const hex_point *points)
{
    cairo_new_path(cairo);
    if (shape->kind == HEX_SHAPE_CIRCLE) {
        cairo_arc(cairo, points->x, points->y, shape->radius, 0, 2 * M_PI);
    } else if (shape->kind == HEX_SHAPE_CURVE) {
        cairo_move_to(cairo, points[0].x, points[0].y);
        cairo_curve_to(cairo, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x,
                       points[3].y);
    } else {
        for (size_t i = 0; i < shape->count; i++) {
            cairo_line_to(cairo, points[i].x, points[i].y);
        }
    }
    if (shape->kind == HEX_SHAPE_CIRCLE || shape->kind == HEX_SHAPE_POLYGON) {
        cairo_close_path(cairo);
    }
}

void hex_paint_outline(cairo_t *cairo, const hex_shape *shape, const hex_point *points)
{
    hex_paint paint = shape->paint;
    trace(cairo, shape, points);
    if (paint.fill.alpha) {
        set_colour(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke.alpha) {
        set_colour(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.width);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cairo, &paint.dash, paint.dash > 0, 0);
        cairo_stroke(cairo);
    }
}

static void paint_text(cairo_t *cairo, const hex_scene *scene, const hex_shape *shape)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    cairo_new_path(cairo);
    cairo_translate(cairo, scene->points[shape->first].x, scene->points[shape->first].y);
    cairo_rotate(cairo, hex_radians(shape->type.angle));
    cairo_translate(cairo, shape->indent, 0);
    set_colour(cairo, shape->type.colour);
    hex_font_paint(scene->font, cairo, scene->texts.data + shape->text, shape->type.size,
                   shape->type.bold);
    cairo_set_matrix(cairo, &matrix);
}

hex_status hex_page_paint(const hex_page *page, hex_stamps *stamps, cairo_surface_t *surface,
                          double top, double bottom, hex_error *err)
{
    const hex_scene *scene = page->scene;
    cairo_t *cairo = cairo_create(surface);
    if (!scene->picture.transparent) {
        set_colour(cairo, hex_scene_palette(scene)->ground);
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
        } else if (!stamps || !hex_stamps_paint(stamps, cairo, top, shape)) {
            hex_paint_outline(cairo, shape, scene->points + shape->first);
        }
    }
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return hex_cairo_check(status, err);
}
