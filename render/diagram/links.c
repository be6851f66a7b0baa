#include "render/diagram/links.h"

#include <stdlib.h>

#include "render/diagram/pieces.h"
#include "render/diagram/route.h"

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

void hex_draw_link(const hex_diagram *diagram, hex_place from, hex_place to, hex_line_style style)
{
    hex_point points[4];
    hex_route(diagram, from, to, style.arrow, points);
    hex_point leaving = hex_point_unit(hex_point_from(points[0], points[1]));
    hex_point arriving = hex_point_unit(hex_point_from(points[2], points[3]));
    hex_point tip = hex_point_along(to.at, arriving, -style.end_gap);
    double width = style.paint.width;
    points[0] = hex_point_along(from.at, leaving, style.start_gap);
    points[3] = hex_point_along(tip, arriving, style.arrow ? -0.7 * head_length(width) : 0);
    for (int halo = style.halo; halo >= 0; halo--) {
        hex_paint line = style.paint;
        hex_paint head = {.fill = line.stroke};
        if (halo) {
            line.stroke = hex_colour_faded(diagram->palette->ground, 0.85);
            line.width += 2 * halo_width;
            head = (hex_paint){.stroke = line.stroke, .width = 2 * halo_width};
        }
        if (from.panel == to.panel) {
            hex_scene_line(diagram->scene, points[0], points[3], line);
        } else {
            hex_scene_curve(diagram->scene, points, line);
        }
        if (style.arrow) {
            draw_head(diagram, tip, arriving, width, head);
        }
    }
}

void hex_draw_chain_jumps(const hex_diagram *diagram)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        const hex_cells *chain = &diagram->chains[player];
        hex_line_style style = {.paint = {.stroke = hex_player_ink(diagram, player), .width = 1.8},
                                .start_gap = HEX_STONE_RADIUS + 2.5,
                                .end_gap = HEX_STONE_RADIUS + 2,
                                .arrow = true,
                                .halo = true};
        hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
        for (size_t i = 1; i < chain->count; i++) {
            const hex_cell_state *from = &diagram->states[chain->cells[i - 1]];
            const hex_cell_state *to = &diagram->states[chain->cells[i]];
            if (from->drawn && to->drawn && from->place.panel != to->place.panel) {
                hex_draw_link(diagram, from->place, to->place, style);
            }
        }
    }
}

static double gap_at(const hex_diagram *diagram, hex_cell cell)
{
    return (hex_cell_is_taken(diagram, cell) ? 0.72 : 0.15) * HEX_STONE_RADIUS;
}

static void draw_overlay_link(const hex_diagram *diagram, const hex_overlay_arc *link)
{
    if (!diagram->states[link->from].drawn || !diagram->states[link->to].drawn) {
        return;
    }
    hex_line_style style = {.paint = {.stroke = hex_player_ink(diagram, link->player),
                                      .width = 1.7,
                                      .dash = link->link == HEX_LINK_DASHED ? 3.6 : 0},
                            .start_gap = gap_at(diagram, link->from),
                            .end_gap = gap_at(diagram, link->to),
                            .arrow = link->link == HEX_LINK_ARROW,
                            .halo = true};
    hex_scene_begin(diagram->scene, HEX_PART_LINK, link->player);
    hex_draw_link(diagram, diagram->states[link->from].place, diagram->states[link->to].place,
                  style);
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

static void draw_path(const hex_diagram *diagram, const hex_overlay_line *path, hex_point *points,
                      hex_locate_fn locate, const void *view)
{
    hex_paint line = {.stroke = hex_player_ink(diagram, path->player), .width = 2.2};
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
                hex_draw_link(diagram, before, place, jump);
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

void hex_draw_overlay_lines(const hex_diagram *diagram, hex_locate_fn locate, const void *view)
{
    const hex_overlay *overlay = diagram->overlay;
    for (size_t i = 0; i < overlay->path_count; i++) {
        hex_point *points = calloc(overlay->paths[i].count, sizeof *points);
        if (!points) {
            hex_scene_out_of_memory(diagram->scene);
            return;
        }
        hex_scene_begin(diagram->scene, HEX_PART_WALK, overlay->paths[i].player);
        draw_path(diagram, &overlay->paths[i], points, locate, view);
        free(points);
    }
    for (size_t i = 0; i < overlay->link_count; i++) {
        draw_overlay_link(diagram, &overlay->links[i]);
    }
}
