/* Lays a plot out as a scene. Lengths are in ems of its text, so that a narrow plot keeps its type
 * size and gives up room in the frame. The frame's top left corner is the origin. */
#include <stdlib.h>

#include "base/error.h"
#include "render/formats/page.h"
#include "render/plot/axis.h"
#include "render/plot/plot.h"

#define NATURAL_WIDTH 46.0
#define NARROWEST_FRAME 10.0
#define ASPECT (2.0 / 3)
#define GAP 0.65
#define KEY_WIDTH 2.4
#define LINE_PITCH 1.5
#define SYMBOL_RADIUS 0.29
#define SYMBOL_PITCH 8.0

enum { NATURAL_EM = 9, PRINTED_EM = 8 };

typedef struct {
    const hex_plot *plot;
    hex_scene *scene;
    const hex_palette *palette;
    double em;
    double width, height; /* Of the frame. */
    double left, right;   /* Of the whole picture. */
    hex_axis x, y;
} plot_layout;

static hex_point place(const plot_layout *page, double x, double y)
{
    return (hex_point){hex_axis_share(&page->x, x) * page->width,
                       (1 - hex_axis_share(&page->y, y)) * page->height};
}

static hex_type text_type(const plot_layout *page, hex_align align)
{
    return (hex_type){.size = page->em, .colour = page->palette->ink, .align = align};
}

static hex_box span_of(const hex_plot *plot, bool *has_points)
{
    hex_box span = HEX_EMPTY_BOX;
    for (size_t i = 0; i < plot->curve_count; i++) {
        const hex_plot_line *curve = &plot->curves[i];
        *has_points |= !curve->joined;
        for (size_t j = 0; j < curve->count; j++) {
            hex_plot_sample at = curve->samples[j];
            double low = fmin(at.y, fmin(at.low, at.high));
            span = hex_box_union(span, (hex_box){at.x, plot->log_y && low <= 0 ? at.y : low, at.x,
                                                 fmax(at.y, fmax(at.low, at.high))});
        }
    }
    if (plot->y_low < plot->y_high) {
        span.top = fmin(span.top, plot->y_low);
        span.bottom = fmax(span.bottom, plot->y_high);
    }
    return span;
}

static void fit_frame(plot_layout *page, double whole_width)
{
    const hex_plot *plot = page->plot;
    bool has_points = false;
    hex_box span = span_of(plot, &has_points);
    /* Room keeps a level curve, or a point, off the frame. */
    double above = 0.03 * hex_box_height(span);
    double beside = has_points ? 0.04 * hex_box_width(span) : 0;
    int gaps = whole_width < 34 * page->em ? 4 : 6;
    page->x = plot->log_x
                  ? hex_axis_logarithmic(span.left, span.right, gaps)
                  : hex_axis_over(span.left - beside, span.right + beside, gaps, plot->whole_x);
    page->y = plot->log_y ? hex_axis_logarithmic(span.top, span.bottom, 5)
                          : hex_axis_over(span.top - above, span.bottom + above, 5, 0);
    hex_type type = text_type(page, HEX_ALIGN_RIGHT);
    double widest = 0;
    for (int i = 0; i < page->y.tick_count; i++) {
        widest = fmax(widest, hex_scene_text_width(page->scene, page->y.ticks[i].label, type));
    }
    page->left = -widest - (GAP + (*plot->y_label.text ? GAP + 1.2 : 0)) * page->em;
    const char *last = page->x.tick_count ? page->x.ticks[page->x.tick_count - 1].label : "";
    double overhang = hex_scene_text_width(page->scene, last, type) / 2 + 0.1 * page->em;
    page->width = fmax(whole_width + page->left - overhang, NARROWEST_FRAME * page->em);
    page->height = ASPECT * page->width;
    page->right = page->width + overhang;
}

static void paint_axes(const plot_layout *page)
{
    hex_scene *scene = page->scene;
    const hex_palette *palette = page->palette;
    hex_paint grid = {.stroke = hex_colour_mix(palette->ground, palette->ink, 0.1), .width = 0.5};
    hex_paint rule = {.stroke = palette->ink, .width = 0.6};
    double gap = GAP * page->em;
    hex_scene_begin(scene, HEX_PART_AXIS, -1);
    for (int i = 0; i < page->x.tick_count; i++) {
        hex_point foot = {place(page, page->x.ticks[i].value, 0).x, page->height};
        hex_scene_line(scene, (hex_point){foot.x, 0}, foot, grid);
        hex_scene_line(scene, foot, (hex_point){foot.x, foot.y + gap / 2}, rule);
        hex_scene_text(scene, (hex_point){foot.x, foot.y + gap + page->em / 2},
                       page->x.ticks[i].label, text_type(page, HEX_ALIGN_CENTRE));
    }
    for (int i = 0; i < page->y.tick_count; i++) {
        double y = place(page, 0, page->y.ticks[i].value).y;
        hex_scene_line(scene, (hex_point){0, y}, (hex_point){page->width, y}, grid);
        hex_scene_line(scene, (hex_point){-gap / 2, y}, (hex_point){0, y}, rule);
        hex_scene_text(scene, (hex_point){-gap, y}, page->y.ticks[i].label,
                       text_type(page, HEX_ALIGN_RIGHT));
    }
    hex_scene_rectangle(scene, (hex_box){0, 0, page->width, page->height}, rule);
}

static void paint_titles(const plot_layout *page)
{
    double em = page->em;
    hex_type type = text_type(page, HEX_ALIGN_CENTRE);
    type.from_user = true;
    hex_scene_text(page->scene, (hex_point){page->width / 2, page->height + (2 * GAP + 1.5) * em},
                   page->plot->x_label.text, type);
    type.angle = -90;
    hex_scene_text(page->scene, (hex_point){page->left + 0.7 * em, page->height / 2},
                   page->plot->y_label.text, type);
    hex_scene_begin(page->scene, HEX_PART_TITLE, -1);
    const char *title = page->plot->title.text;
    type = (hex_type){.size = 1.15 * em, .colour = type.colour, .bold = true, .from_user = true};
    double room = page->right - page->left;
    double width = hex_scene_text_width(page->scene, title, type);
    type.size *= width > room ? room / width : 1;
    double centre = fmin(page->width / 2, page->right - fmin(width, room) / 2);
    hex_scene_text(page->scene, (hex_point){centre, -(GAP + 0.8) * em}, title, type);
}

/* Symbols tell curves apart in grey, and dashes once the symbols run out. */
typedef struct {
    hex_paint line, band, symbol;
    int player; /* Negative for no symbols. */
    bool joined, banded;
} series_style;

static series_style style_of_curve(const plot_layout *page, size_t index)
{
    const hex_palette *palette = page->palette;
    int player = (int)(index % HEX_MAX_PLAYERS);
    size_t round = index / HEX_MAX_PLAYERS;
    hex_colour colour = palette->grey ? palette->ink : palette->players[player];
    bool joined = page->plot->curves[index].joined;
    return (series_style){
        .line = {.stroke = colour, .width = palette->grey ? 0.8 : 1.1, .dash = 2.5 * (double)round},
        .band = {.fill = hex_colour_faded(colour, palette->grey ? 0.15 : 0.25)},
        .symbol = {.fill = joined ? palette->ground : colour, .stroke = colour, .width = 0.8},
        .player = player,
        .joined = joined,
        .banded = page->plot->curves[index].banded,
    };
}

static series_style style_of_marker(const plot_layout *page)
{
    return (series_style){.line = {.stroke = page->palette->ink, .width = 0.7, .dash = 3},
                          .band = {.fill = hex_colour_faded(page->palette->ink, 0.12)},
                          .player = -1,
                          .joined = true,
                          .banded = page->plot->marker_spread > 0};
}

static void paint_symbol(const plot_layout *page, hex_point at, series_style style)
{
    hex_scene_symbol(page->scene, style.player, at, SYMBOL_RADIUS * page->em, style.symbol);
}

static void paint_marker(const plot_layout *page)
{
    const hex_plot *plot = page->plot;
    series_style style = style_of_marker(page);
    double x = place(page, plot->marker, 0).x;
    hex_box band = {place(page, plot->marker - plot->marker_spread, 0).x, 0,
                    place(page, plot->marker + plot->marker_spread, 0).x, page->height};
    hex_scene_begin(page->scene, HEX_PART_SERIES, -1);
    hex_scene_rectangle(page->scene, band, style.band);
    hex_scene_line(page->scene, (hex_point){x, 0}, (hex_point){x, page->height}, style.line);
}

/* Symbols are spaced by length along the curve, so that a steep one gets its share. */
static void paint_symbols(const plot_layout *page, const hex_point *points, size_t count,
                          series_style style)
{
    double pitch = SYMBOL_PITCH * page->em;
    double to_next = pitch * fmod(0.2 + 0.382 * style.player, 1);
    for (size_t i = 1; i < count; i++) {
        to_next -= hex_point_length(hex_point_from(points[i - 1], points[i]));
        if (to_next <= 0) {
            paint_symbol(page, points[i], style);
            to_next = pitch + fmod(to_next, pitch);
        }
    }
}

static void paint_line(const plot_layout *page, const hex_plot_line *curve, series_style style)
{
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
    paint_symbols(page, points, curve->count, style);
    free(points);
}

static void paint_points(const plot_layout *page, const hex_plot_line *curve, series_style style)
{
    for (size_t i = 0; i < curve->count; i++) {
        hex_plot_sample at = curve->samples[i];
        if (at.low != at.high) {
            hex_scene_line(page->scene, place(page, at.x, at.low), place(page, at.x, at.high),
                           (hex_paint){.stroke = style.line.stroke, .width = 0.8});
        }
        paint_symbol(page, place(page, at.x, at.y), style);
    }
}

/* A label goes towards the middle of the frame, and further that way while it would meet another.
 */
static void paint_notes(const plot_layout *page)
{
    double em = page->em;
    hex_box taken[HEX_MAX_PLOT_CURVES];
    hex_paint rule = {.stroke = page->palette->ink, .width = 0.7};
    hex_type type = text_type(page, HEX_ALIGN_CENTRE);
    hex_scene_begin(page->scene, HEX_PART_LABEL, -1);
    for (size_t i = 0; i < page->plot->note_count; i++) {
        const hex_plot_note *note = &page->plot->notes[i];
        hex_point at = place(page, note->x, note->y);
        double half = hex_scene_text_width(page->scene, note->text.text, type) / 2 + 0.2 * em;
        double down = at.y < page->height / 2 ? em : -em;
        hex_point centre = {fmax(half, fmin(at.x, page->width - half)), at.y + 1.6 * down};
        for (size_t other = 0; other < i;) {
            bool meets = centre.x + half > taken[other].left &&
                         centre.x - half < taken[other].right &&
                         fabs(centre.y - hex_box_centre(taken[other]).y) < 1.25 * em;
            centre.y += meets ? 0.3 * down : 0;
            other = meets ? 0 : other + 1;
        }
        taken[i] = hex_box_around(centre, half, 0.6 * em);
        hex_scene_circle(page->scene, at, 0.45 * em, rule);
        hex_scene_line(page->scene, (hex_point){at.x, at.y + 0.45 * down},
                       (hex_point){at.x, centre.y - 0.6 * down}, rule);
    }
    for (size_t i = 0; i < page->plot->note_count; i++) {
        hex_scene_rectangle(page->scene, taken[i],
                            (hex_paint){.fill = hex_colour_faded(page->palette->ground, 0.85)});
        hex_scene_text(page->scene, hex_box_centre(taken[i]), page->plot->notes[i].text.text, type);
    }
}

/* The legend runs in lines under the frame, where it can cover no curve. */
static void paint_key(const plot_layout *page, hex_point *next, const char *name,
                      series_style style)
{
    if (name[0] == '\0') {
        return;
    }
    double em = page->em;
    hex_type type = text_type(page, HEX_ALIGN_LEFT);
    type.from_user = true;
    double width = (KEY_WIDTH + GAP) * em + hex_scene_text_width(page->scene, name, type);
    if (next->x + width > page->right) {
        *next = (hex_point){fmax(page->left, fmin(0, page->right - width)),
                            next->y + (next->x > 0 ? LINE_PITCH * em : 0)};
    }
    hex_point centre = {next->x + KEY_WIDTH / 2 * em, next->y};
    hex_box box = hex_box_around(centre, KEY_WIDTH / 2 * em, 0.4 * em);
    hex_scene_begin(page->scene, HEX_PART_LEGEND, style.player);
    if (style.joined && style.banded) {
        hex_scene_rectangle(page->scene, box, style.band);
    }
    if (style.joined) {
        hex_scene_line(page->scene, (hex_point){box.left, centre.y},
                       (hex_point){box.right, centre.y}, style.line);
    }
    if (style.player >= 0) {
        paint_symbol(page, centre, style);
    }
    hex_scene_begin(page->scene, HEX_PART_LEGEND, -1);
    hex_scene_text(page->scene, (hex_point){box.right + GAP * em, centre.y}, name, type);
    next->x += width + 2 * GAP * em;
}

static void paint_plot(plot_layout *page, const hex_picture_options *picture)
{
    const hex_plot *plot = page->plot;
    bool printed = picture->width_points > 0;
    page->em = picture->font_points > 0 ? picture->font_points : printed ? PRINTED_EM : NATURAL_EM;
    fit_frame(page, printed ? picture->width_points / (1 + 2 * HEX_PRINTED_MARGIN)
                            : NATURAL_WIDTH * page->em);
    hex_scene_include(page->scene, (hex_box){page->left, 0, page->right, page->height});
    paint_axes(page);
    paint_titles(page);
    hex_point next_key = {0, hex_scene_bounds(page->scene).bottom + (GAP + 0.5) * page->em};
    for (size_t i = 0; i < plot->curve_count; i++) {
        series_style style = style_of_curve(page, i);
        hex_scene_begin(page->scene, HEX_PART_SERIES, style.player);
        (style.joined ? paint_line : paint_points)(page, &plot->curves[i], style);
        paint_key(page, &next_key, plot->curves[i].name.text, style);
    }
    if (plot->marked && plot->marker >= page->x.low && plot->marker <= page->x.high) {
        paint_marker(page);
        paint_key(page, &next_key, plot->marker_name.text, style_of_marker(page));
    }
    paint_notes(page);
}

hex_status hex_plot_write(const hex_plot *plot, const hex_picture_options *picture, hex_bytes *out,
                          hex_error *err)
{
    *out = (hex_bytes){0};
    if (plot->curve_count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the plot has no curve");
    }
    plot_layout page = {.plot = plot};
    HEX_TRY(hex_scene_create(picture, &page.scene, err));
    page.palette = hex_scene_palette(page.scene);
    paint_plot(&page, &page.scene->picture);
    hex_status status =
        hex_scene_write(page.scene, plot->title.text[0] ? plot->title.text : NULL, NULL, out, err);
    hex_scene_free(page.scene);
    return status;
}
