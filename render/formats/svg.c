/* Written here rather than by cairo, which would turn the text into outlines. */
#include <string.h>

#include "render/formats/number.h"
#include "render/formats/page.h"

enum { DECIMALS = 2 };

static void add_escaped(hex_buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"", *text)) {
            hex_buffer_printf(out, "&#%d;", *text);
        } else {
            hex_buffer_add(out, text, 1);
        }
    }
}

static void add_attribute(hex_buffer *out, const char *name, double value)
{
    hex_buffer_text(out, " ");
    hex_buffer_text(out, name);
    hex_buffer_number(out, "=\"", value, DECIMALS);
    hex_buffer_text(out, "\"");
}

static void add_point(hex_buffer *out, const char *before, hex_point point)
{
    hex_buffer_number(out, before, point.x, DECIMALS);
    hex_buffer_number(out, " ", point.y, DECIMALS);
}

static void add_colour(hex_buffer *out, const char *name, hex_colour colour)
{
    if (colour.alpha == 0) {
        return;
    }
    hex_buffer_printf(out, " %s=\"#%02x%02x%02x\"", name, colour.red, colour.green, colour.blue);
    if (colour.alpha < 255) {
        hex_buffer_printf(out, " %s-opacity", name);
        hex_buffer_number(out, "=\"", colour.alpha / 255.0, 3);
        hex_buffer_text(out, "\"");
    }
}

static void add_outline(hex_buffer *out, const hex_shape *shape, const hex_point *points)
{
    if (shape->kind == HEX_SHAPE_CIRCLE) {
        hex_buffer_text(out, "<circle");
        add_attribute(out, "cx", points->x);
        add_attribute(out, "cy", points->y);
        add_attribute(out, "r", shape->radius);
    } else {
        add_point(out, "<path d=\"M", points[0]);
        for (size_t i = 1; i < shape->count; i++) {
            add_point(out, i > 1 ? " " : shape->kind == HEX_SHAPE_CURVE ? "C" : "L", points[i]);
        }
        hex_buffer_text(out, shape->kind == HEX_SHAPE_POLYGON ? "Z\"" : "\"");
    }
    add_colour(out, "fill", shape->paint.fill);
    add_colour(out, "stroke", shape->paint.stroke);
    if (shape->paint.stroke.alpha) {
        add_attribute(out, "stroke-width", shape->paint.width);
    }
    if (shape->paint.dash > 0) {
        add_attribute(out, "stroke-dasharray", shape->paint.dash);
    }
    hex_buffer_text(out, "/>\n");
}

static void add_text(hex_buffer *out, const hex_type *type, hex_point at, const char *text)
{
    hex_buffer_text(out, "<text");
    add_attribute(out, "x", at.x);
    add_attribute(out, "y", at.y);
    add_attribute(out, "font-size", type->size);
    add_colour(out, "fill", type->colour);
    if (type->align != HEX_ALIGN_LEFT) {
        hex_buffer_printf(out, " text-anchor=\"%s\"",
                          type->align == HEX_ALIGN_RIGHT ? "end" : "middle");
    }
    if (type->bold) {
        hex_buffer_text(out, " font-weight=\"bold\"");
    }
    if (type->angle != 0) {
        hex_buffer_number(out, " transform=\"rotate(", type->angle, DECIMALS);
        add_point(out, " ", at);
        hex_buffer_text(out, ")\"");
    }
    hex_buffer_text(out, ">");
    add_escaped(out, text);
    hex_buffer_text(out, "</text>\n");
}

/* The name goes in a CSS string, inside an XML attribute. */
static void add_font(hex_buffer *out, const char *family)
{
    hex_buffer clean = {0};
    hex_buffer_text(out, " font-family=\"'");
    for (const char *at = hex_add_clean_text(&clean, family); *at; at++) {
        hex_buffer_text(out, strchr("'\\", *at) ? "\\" : "");
        add_escaped(out, (char[]){*at, '\0'});
    }
    hex_buffer_text(out, "', Verdana, sans-serif\"");
    out->failed |= clean.failed;
    hex_buffer_free(&clean);
}

static void add_header(hex_buffer *out, const hex_page *page)
{
    hex_box box = page->box;
    hex_buffer_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (page->scene->picture.width_points > 0) {
        hex_buffer_number(out, " width=\"", page->width * 72 / page->dpi, DECIMALS);
        hex_buffer_number(out, "pt\" height=\"", page->height * 72 / page->dpi, DECIMALS);
        hex_buffer_text(out, "pt\"");
    } else {
        add_attribute(out, "width", page->width);
        add_attribute(out, "height", page->height);
    }
    add_point(out, " viewBox=\"", (hex_point){box.left, box.top});
    add_point(out, " ", (hex_point){hex_box_width(box), hex_box_height(box)});
    hex_buffer_text(out, "\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    add_font(out, page->scene->picture.font);
    hex_buffer_text(out, ">\n");
    if (page->title) {
        hex_buffer_text(out, "<title>");
        add_escaped(out, page->title);
        hex_buffer_text(out, "</title>\n");
    }
    if (!page->scene->picture.transparent) {
        hex_buffer_text(out, "<rect class=\"ground\"");
        add_attribute(out, "x", box.left);
        add_attribute(out, "y", box.top);
        add_attribute(out, "width", hex_box_width(box));
        add_attribute(out, "height", hex_box_height(box));
        add_colour(out, "fill", hex_scene_palette(page->scene)->ground);
        hex_buffer_text(out, "/>\n");
    }
}

static void open_group(hex_buffer *out, const hex_shape *shape)
{
    hex_buffer_printf(out, "<g class=\"%s", hex_part_name(shape->part));
    if (shape->player >= 0) {
        hex_buffer_printf(out, " player-%d", shape->player + 1);
    }
    hex_buffer_text(out, "\">\n");
}

hex_status hex_svg_write(const hex_page *page, hex_buffer *out, hex_error *err)
{
    const hex_scene *scene = page->scene;
    add_header(out, page);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *shape = &scene->shapes[i];
        const hex_point *points = scene->points + shape->first;
        if (i == 0 || shape->part != shape[-1].part || shape->player != shape[-1].player) {
            hex_buffer_text(out, i > 0 ? "</g>\n" : "");
            open_group(out, shape);
        }
        if (shape->kind == HEX_SHAPE_TEXT) {
            add_text(out, &shape->type, *points, scene->texts.data + shape->text);
        } else {
            add_outline(out, shape, points);
        }
    }
    hex_buffer_text(out, scene->shape_count > 0 ? "</g>\n</svg>\n" : "</svg>\n");
    return out->failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}
