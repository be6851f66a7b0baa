#include "render/formats/outline.h"

void hex_set_colour(cairo_t *cairo, hex_colour colour)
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
        hex_set_colour(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke.alpha) {
        hex_set_colour(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.width);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cairo, &paint.dash, paint.dash > 0, 0);
        cairo_stroke(cairo);
    }
}
