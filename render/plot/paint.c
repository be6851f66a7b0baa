/* Lays a plot out as a scene. */
#include <stdlib.h>

#include "base/error.h"
#include "render/plot/axis.h"
#include "render/plot/plot.h"
#include "render/scene/scene.h"

/* In points. The frame's top left corner is the origin. */
#define WIDTH 360.0
#define HEIGHT 240.0
#define TEXT_SIZE 9.0
#define GAP 6.0
#define KEY_WIDTH 22.0
#define KEY_PITCH 14.0
#define SYMBOL_RADIUS 2.6
#define SYMBOL_PITCH 70.0

enum { LEGEND_ROWS = 17 };

typedef struct {
    const hex_plot *plot;
    hex_scene *scene;
    const hex_palette *palette;
    hex_axis x, y;
} sheet;

static hex_point place(const sheet *page, double x, double y)
{
    return (hex_point){hex_axis_share(page->x, x) * WIDTH,
                       (1 - hex_axis_share(page->y, y)) * HEIGHT};
}

static void fit_axes(sheet *page)
{
    hex_box span = HEX_EMPTY_BOX;
    for (size_t i = 0; i < page->plot->curve_count; i++) {
        const hex_plot_line *curve = &page->plot->curves[i];
        for (size_t j = 0; j < curve->count; j++) {
            hex_plot_sample at = curve->samples[j];
            span = hex_box_union(span, (hex_box){at.x, fmin(at.y, fmin(at.low, at.high)), at.x,
                                                 fmax(at.y, fmax(at.low, at.high))});
        }
    }
    /* Room above and below keeps a level curve off the frame. */
    double room = 0.03 * hex_box_height(span);
    page->x = hex_axis_over(span.left, span.right, 6);
    page->y = hex_axis_over(span.top - room, span.bottom + room, 5);
}

static void paint_axes(const sheet *page)
{
    hex_scene *scene = page->scene;
    const hex_palette *palette = page->palette;
    hex_paint grid = {.stroke = hex_colour_mix(palette->ground, palette->ink, 0.1), .width = 0.5};
    hex_paint rule = {.stroke = palette->ink, .width = 0.6};
    hex_type type = {.size = TEXT_SIZE, .colour = palette->ink};
    for (int i = 0; i < hex_axis_tick_count(page->x); i++) {
        double x = place(page, hex_axis_tick(page->x, i), 0).x;
        hex_scene_line(scene, (hex_point){x, 0}, (hex_point){x, HEIGHT}, grid);
        hex_scene_line(scene, (hex_point){x, HEIGHT}, (hex_point){x, HEIGHT + GAP / 2}, rule);
        hex_scene_text(scene, (hex_point){x, HEIGHT + GAP + TEXT_SIZE / 2},
                       hex_axis_label(page->x, i).text, type);
    }
    type.align = HEX_ALIGN_RIGHT;
    for (int i = 0; i < hex_axis_tick_count(page->y); i++) {
        double y = place(page, 0, hex_axis_tick(page->y, i)).y;
        hex_scene_line(scene, (hex_point){0, y}, (hex_point){WIDTH, y}, grid);
        hex_scene_line(scene, (hex_point){-GAP / 2, y}, (hex_point){0, y}, rule);
        hex_scene_text(scene, (hex_point){-GAP, y}, hex_axis_label(page->y, i).text, type);
    }
    hex_scene_rectangle(scene, (hex_box){0, 0, WIDTH, HEIGHT}, rule);
}

static void paint_labels(const sheet *page)
{
    hex_box ticks = hex_scene_bounds(page->scene);
    hex_type type = {.size = TEXT_SIZE + 1, .colour = page->palette->ink};
    hex_scene_text(page->scene, (hex_point){WIDTH / 2, ticks.bottom + GAP + TEXT_SIZE / 2},
                   page->plot->x_label.text, type);
    type.angle = -90;
    hex_scene_text(page->scene, (hex_point){ticks.left - GAP - TEXT_SIZE / 2, HEIGHT / 2},
                   page->plot->y_label.text, type);
    hex_scene_text(page->scene, (hex_point){WIDTH / 2, -GAP - TEXT_SIZE}, page->plot->title.text,
                   (hex_type){.size = TEXT_SIZE + 2, .colour = page->palette->ink, .bold = true});
}

/* Where colour cannot tell curves apart, dashes and symbols do. */
typedef struct {
    hex_paint line, band, symbol;
    int symbol_index;
    bool has_symbols;
} look;

static look look_of_curve(const sheet *page, size_t index)
{
    const hex_palette *palette = page->palette;
    int slot = (int)(index % HEX_MAX_PLAYERS);
    size_t round = index / HEX_MAX_PLAYERS;
    hex_colour colour = palette->grey ? palette->ink : palette->players[slot];
    return (look){
        .line = {.stroke = colour, .width = palette->grey ? 0.8 : 1.1, .dash = 2.5 * (double)round},
        .band = {.fill = hex_colour_faded(colour, palette->grey ? 0.15 : 0.25)},
        .symbol = {.fill = palette->ground, .stroke = colour, .width = 0.8},
        .symbol_index = slot,
        .has_symbols = palette->grey,
    };
}

static look look_of_marker(const sheet *page)
{
    return (look){.line = {.stroke = page->palette->ink, .width = 0.7, .dash = 3},
                  .band = {.fill = hex_colour_faded(page->palette->ink, 0.12)}};
}

static bool marker_shows(const sheet *page)
{
    return page->plot->marked && page->plot->marker >= page->x.low &&
           page->plot->marker <= page->x.high;
}

static void paint_marker(const sheet *page)
{
    const hex_plot *plot = page->plot;
    look style = look_of_marker(page);
    double x = place(page, plot->marker, 0).x;
    double left = fmax(place(page, plot->marker - plot->marker_spread, 0).x, 0);
    double right = fmin(place(page, plot->marker + plot->marker_spread, 0).x, WIDTH);
    hex_scene_rectangle(page->scene, (hex_box){left, 0, right, HEIGHT}, style.band);
    hex_scene_line(page->scene, (hex_point){x, 0}, (hex_point){x, HEIGHT}, style.line);
}

/* Symbols are spaced by length along the curve, so that a steep one gets its share. */
static void paint_symbols(const sheet *page, const hex_point *points, size_t count, look style)
{
    double to_next = SYMBOL_PITCH * fmod(0.2 + 0.382 * style.symbol_index, 1);
    for (size_t i = 1; i < count; i++) {
        to_next -= hex_point_length(hex_point_from(points[i - 1], points[i]));
        if (to_next <= 0) {
            hex_scene_symbol(page->scene, style.symbol_index, points[i], SYMBOL_RADIUS,
                             style.symbol);
            to_next = SYMBOL_PITCH + fmod(to_next, SYMBOL_PITCH);
        }
    }
}

static void paint_curve(const sheet *page, size_t index)
{
    const hex_plot_line *curve = &page->plot->curves[index];
    look style = look_of_curve(page, index);
    hex_point *points = calloc(2 * curve->count, sizeof *points);
    if (!points) {
        hex_scene_out_of_memory(page->scene);
        return;
    }
    if (curve->banded) {
        for (size_t i = 0; i < curve->count; i++) {
            hex_plot_sample at = curve->samples[i];
            points[i] = place(page, at.x, at.high);
            points[2 * curve->count - 1 - i] = place(page, at.x, at.low);
        }
        hex_scene_polygon(page->scene, points, 2 * curve->count, style.band);
    }
    for (size_t i = 0; i < curve->count; i++) {
        points[i] = place(page, curve->samples[i].x, curve->samples[i].y);
    }
    hex_scene_polyline(page->scene, points, curve->count, style.line);
    if (style.has_symbols) {
        paint_symbols(page, points, curve->count, style);
    }
    free(points);
}

/* The legend stands to the right of the frame, where it can cover no curve. */
typedef struct {
    double left;
    int row;
} legend;

static void paint_key(const sheet *page, legend *keys, const char *name, look style, bool banded)
{
    if (name[0] == '\0') {
        return;
    }
    if (keys->row == LEGEND_ROWS) {
        *keys = (legend){hex_scene_bounds(page->scene).right + 2 * GAP, 0};
    }
    hex_point centre = {keys->left + KEY_WIDTH / 2, (keys->row++ + 0.5) * KEY_PITCH};
    hex_box box = hex_box_around(centre, KEY_WIDTH / 2, 3.5);
    if (banded) {
        hex_scene_rectangle(page->scene, box, style.band);
    }
    hex_scene_line(page->scene, (hex_point){box.left, centre.y}, (hex_point){box.right, centre.y},
                   style.line);
    if (style.has_symbols) {
        hex_scene_symbol(page->scene, style.symbol_index, centre, SYMBOL_RADIUS, style.symbol);
    }
    hex_scene_text(
        page->scene, (hex_point){box.right + GAP, centre.y}, name,
        (hex_type){.size = TEXT_SIZE, .colour = page->palette->ink, .align = HEX_ALIGN_LEFT});
}

hex_status hex_plot_write(const hex_plot *plot, const hex_picture_options *picture, hex_bytes *out,
                          hex_error *err)
{
    *out = (hex_bytes){0};
    if (plot->curve_count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the plot has no curve");
    }
    sheet page = {.plot = plot};
    HEX_TRY(hex_scene_create(picture, &page.scene, err));
    page.palette = hex_scene_palette(page.scene);
    fit_axes(&page);
    paint_axes(&page);
    paint_labels(&page);
    legend keys = {.left = WIDTH + 2 * GAP};
    for (size_t i = 0; i < plot->curve_count; i++) {
        const hex_plot_line *curve = &plot->curves[i];
        paint_curve(&page, i);
        paint_key(&page, &keys, curve->name.text, look_of_curve(&page, i), curve->banded);
    }
    if (marker_shows(&page)) {
        paint_marker(&page);
        paint_key(&page, &keys, plot->marker_name.text, look_of_marker(&page),
                  plot->marker_spread > 0);
    }
    hex_status status =
        hex_scene_write(page.scene, plot->title.text[0] ? plot->title.text : NULL, NULL, out, err);
    hex_scene_free(page.scene);
    return status;
}
