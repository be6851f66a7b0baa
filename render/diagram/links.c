#include "render/diagram/links.h"

#include <stdlib.h>

#include "render/diagram/link_router.h"
#include "render/diagram/pieces.h"

static const double halo_width = 0.8;

static double head_length(double line_width)
{
    return 3.4 + 2.2 * line_width;
}

static void draw_head(const hex_diagram *diagram, hex_point tip, hex_point direction,
                      double line_width, hex_paint paint)
{
    double length = head_length(line_width);
    hex_point base = hex_point_along(tip, direction, -length);
    hex_point side = hex_point_normal(direction);
    hex_point corners[] = {tip, hex_point_along(base, side, 0.45 * length),
                           hex_point_along(base, direction, 0.2 * length),
                           hex_point_along(base, side, -0.45 * length)};
    hex_scene_polygon(diagram->scene, corners, 4, paint);
}

/* Drops what lies within `gap` of one end, and returns the new end, which `way` leads on from. */
static hex_point *trim(hex_point *end, const hex_point *other, int way, double gap)
{
    hex_point centre = *end;
    while (end + way != other && hex_point_length(hex_point_from(centre, end[way])) <= gap) {
        end += way;
    }
    hex_point heading = hex_point_unit(hex_point_from(*end, end[way]));
    hex_point offset = hex_point_from(centre, *end);
    double along = hex_point_dot(offset, heading);
    double rest = along * along + gap * gap - hex_point_dot(offset, offset);
    *end = hex_point_along(*end, heading, sqrt(fmax(rest, 0)) - along);
    return end;
}

/* Takes two points or more, and changes them. */
static void draw_line(const hex_diagram *diagram, hex_point *points, size_t count,
                      hex_line_style style)
{
    double width = style.paint.width;
    hex_point *first = trim(points, points + count - 1, 1, style.start_gap);
    hex_point *last = trim(points + count - 1, first, -1, style.end_gap);
    hex_point tip = *last;
    last = style.arrow ? trim(last, first, -1, 0.7 * head_length(width)) : last;
    hex_point arriving = hex_point_unit(hex_point_from(*last, tip));
    for (int halo = style.halo; halo >= 0; halo--) {
        hex_paint line = style.paint;
        hex_paint head = {.fill = line.stroke};
        if (halo) {
            line = (hex_paint){.stroke = hex_colour_faded(diagram->palette->ground, 0.85),
                               .width = width + 2 * halo_width};
            head = (hex_paint){.stroke = line.stroke, .width = 2 * halo_width};
        }
        hex_scene_polyline(diagram->scene, first, (size_t)(last - first) + 1, line);
        if (style.arrow) {
            draw_head(diagram, tip, arriving, width, head);
        }
    }
}

void hex_draw_straight(const hex_diagram *diagram, hex_point from, hex_point to,
                       hex_line_style style)
{
    draw_line(diagram, (hex_point[]){from, to}, 2, style);
}

void hex_draw_pointer(const hex_diagram *diagram, hex_point stone, hex_point towards,
                      hex_colour colour)
{
    hex_point heading = hex_point_unit(hex_point_from(stone, towards));
    hex_point side = hex_point_normal(heading);
    hex_point rim = {stone.x + heading.x * HEX_STONE_RADIUS,
                     stone.y + heading.y * HEX_STONE_RADIUS * diagram->tilt};
    hex_point base = hex_point_along(rim, heading, 0.6);
    hex_point corners[] = {hex_point_along(base, heading, 7), hex_point_along(base, side, 4.6),
                           hex_point_along(base, side, -4.6)};
    hex_scene_polygon(diagram->scene, corners, 3, (hex_paint){.fill = colour});
}

typedef struct {
    const hex_diagram *diagram;
    hex_link_router *router;
    bool tried; /* The router is made when a line first leaves its panel. */
} line_drawer;

/* Without a route, each end points to the other. */
static void draw_link(line_drawer *drawer, hex_place from, hex_place to, hex_line_style style)
{
    const hex_diagram *diagram = drawer->diagram;
    if (from.panel == to.panel) {
        hex_draw_straight(diagram, from.at, to.at, style);
        return;
    }
    if (!drawer->tried && !diagram->measuring) {
        drawer->router = hex_link_router_create(diagram);
        drawer->tried = true;
    }
    hex_point *corners = NULL;
    size_t count = hex_link_router_find(drawer->router, from.at, to.at, &corners);
    if (count > 0) {
        draw_line(diagram, corners, count, style);
    } else {
        hex_draw_pointer(diagram, from.at, to.at, style.paint.stroke);
        hex_draw_pointer(diagram, to.at, from.at, style.paint.stroke);
    }
}

static double gap_at(const hex_diagram *diagram, hex_cell cell, bool routed)
{
    if (!hex_cell_is_taken(diagram, cell)) {
        return 0.15 * HEX_STONE_RADIUS;
    }
    return (routed ? 1 : 0.72 * diagram->tilt) * HEX_STONE_RADIUS;
}

static void join_cells(line_drawer *drawer, const hex_overlay_arc *link)
{
    const hex_diagram *diagram = drawer->diagram;
    const hex_cell_state *from = &diagram->states[link->from];
    const hex_cell_state *to = &diagram->states[link->to];
    if (!from->drawn || !to->drawn) {
        return;
    }
    bool routed = from->place.panel != to->place.panel;
    hex_line_style style = {.paint = {.stroke = hex_player_ink(diagram, link->player),
                                      .width = fmax(1.7, 1.05 * fmin(diagram->layout.unit, 2.1)),
                                      .dash = link->link == HEX_LINK_DASHED ? 4.4 : 0},
                            .start_gap = gap_at(diagram, link->from, routed),
                            .end_gap = gap_at(diagram, link->to, routed),
                            .arrow = link->link == HEX_LINK_ARROW,
                            .halo = true};
    hex_scene_begin(diagram->scene, HEX_PART_LINK, link->player);
    draw_link(drawer, from->place, to->place, style);
}

static bool near_drawn_part(const hex_diagram *diagram, const double *coordinates)
{
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        double low = diagram->first[axis];
        double high = low + diagram->count[axis] - 1;
        if (coordinates[axis] < low - (low == 0 ? 1 : 0.5) ||
            coordinates[axis] >
                high + (high == hex_board_extent(diagram->board, axis) - 1 ? 1 : 0.5)) {
            return false;
        }
    }
    return true;
}

/* A stretch of a path within one panel. */
static void draw_stretch(const hex_diagram *diagram, const hex_point *points, size_t count,
                         hex_paint line)
{
    hex_paint halo = {.stroke = diagram->palette->ground, .width = line.width + 2 * halo_width};
    hex_scene_polyline(diagram->scene, points, count, halo);
    hex_scene_polyline(diagram->scene, points, count, line);
}

static void trace_path(line_drawer *drawer, const hex_overlay_line *path, hex_colour colour,
                       hex_point *points, hex_locate_fn locate, const void *view)
{
    const hex_diagram *diagram = drawer->diagram;
    hex_paint line = {.stroke = colour, .width = 2.2};
    hex_line_style jump = {.paint = {.stroke = line.stroke, .width = 1}, .arrow = true};
    hex_place before = {0};
    hex_point heading = {0};
    size_t count = 0;
    for (size_t i = 0; i < path->count; i++) {
        const double *coordinates = path->coordinates + i * (size_t)diagram->dimensions;
        bool shown = near_drawn_part(diagram, coordinates);
        hex_place place = shown ? locate(view, coordinates) : before;
        if (count > 0 && (!shown || place.panel != before.panel)) {
            draw_stretch(diagram, points, count, line);
            if (shown) {
                draw_link(drawer, before, place, jump);
            }
            count = 0;
            heading = (hex_point){0};
        }
        if (shown && i == 0) {
            hex_scene_circle(diagram->scene, place.at, 4, (hex_paint){.fill = line.stroke});
        }
        if (count > 0 && hex_point_length(hex_point_from(before.at, place.at)) > 0) {
            heading = hex_point_unit(hex_point_from(before.at, place.at));
        }
        points[count] = place.at;
        count += shown;
        before = place;
    }
    draw_stretch(diagram, points, count, line);
    if (hex_point_length(heading) > 0) {
        draw_head(diagram, hex_point_along(before.at, heading, 0.7 * head_length(3)), heading, 3,
                  (hex_paint){.fill = line.stroke});
    }
}

static void draw_path(line_drawer *drawer, hex_overlay_line path, hex_colour colour,
                      hex_locate_fn locate, const void *view)
{
    hex_point *points = calloc(path.count, sizeof *points);
    hex_scene_begin(drawer->diagram->scene, HEX_PART_WALK, path.player);
    if (points) {
        trace_path(drawer, &path, colour, points, locate, view);
    } else {
        hex_scene_out_of_memory(drawer->diagram->scene);
    }
    free(points);
}

void hex_draw_overlay_lines(const hex_diagram *diagram, hex_locate_fn locate, const void *view)
{
    const hex_overlay *overlay = diagram->overlay;
    line_drawer drawer = {.diagram = diagram};
    if (diagram->walk_steps > 0 && !hex_diagram_shows_simplices(diagram)) {
        hex_overlay_line so_far = overlay->walk.centres;
        so_far.count = diagram->walk_steps;
        draw_path(&drawer, so_far, hex_walk_colour(diagram), locate, view);
    }
    for (size_t i = 0; i < overlay->path_count; i++) {
        draw_path(&drawer, overlay->paths[i], hex_player_ink(diagram, overlay->paths[i].player),
                  locate, view);
    }
    for (size_t i = 0; i + 1 < diagram->contacts.count; i += 2) {
        const hex_cell *pair = diagram->contacts.cells + i;
        join_cells(&drawer, &(hex_overlay_arc){pair[0], pair[1], HEX_LINK_DASHED, HEX_NO_PLAYER});
    }
    for (size_t i = 0; i < overlay->link_count; i++) {
        join_cells(&drawer, &overlay->links[i]);
    }
    hex_link_router_free(drawer.router);
}
