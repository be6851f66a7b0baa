#include "render/diagram/route.h"

#include "render/diagram/pieces.h"

enum { MOST_CELLS_TO_AVOID = 2048 };

/* An arch of 1 is the usual one: upwards, or to the right when the line runs down the page. */
static void route(hex_place from, hex_place to, double arch, hex_point points[4])
{
    hex_point span = hex_point_from(from.at, to.at);
    hex_point side = hex_point_normal(hex_point_unit(span));
    double bulge =
        from.panel == to.panel ? 0 : arch * fmin(0.22 * hex_point_length(span), 1.7 * HEX_PITCH);
    if (side.y - 0.2 * side.x > 0) {
        bulge = -bulge;
    }
    points[0] = from.at;
    points[1] = hex_point_along(hex_point_between(from.at, to.at, 0.3), side, bulge);
    points[2] = hex_point_along(hex_point_between(from.at, to.at, 0.7), side, bulge);
    points[3] = to.at;
}

/* The curve's point at `share`, which is also about that share of the way along its chord. */
static hex_point curve_point(const hex_point points[4], double share)
{
    hex_point middle = hex_point_between(points[1], points[2], share);
    hex_point first =
        hex_point_between(hex_point_between(points[0], points[1], share), middle, share);
    hex_point second =
        hex_point_between(middle, hex_point_between(points[2], points[3], share), share);
    return hex_point_between(first, second, share);
}

/* From 1 where the curve runs through `at`, to 0 where it keeps `room` away. */
static double nearness(const hex_point points[4], hex_point at, double room)
{
    hex_point span = hex_point_from(points[0], points[3]);
    double share = hex_point_dot(hex_point_from(points[0], at), span) / hex_point_dot(span, span);
    if (share <= 0.01 || share >= 0.99) {
        return 0;
    }
    return fmax(0, 1 - hex_point_length(hex_point_from(at, curve_point(points, share))) / room);
}

/* How much a curve covers of stones, signs and labels, most of all at their centres. */
static double clutter_of(const hex_diagram *diagram, const hex_point points[4])
{
    hex_box bounds = hex_scene_bounds(diagram->scene);
    hex_point top = curve_point(points, 0.5);
    if (top.x < bounds.left + 4 || top.x > bounds.right - 4 || top.y < bounds.top + 4 ||
        top.y > bounds.bottom - 4) {
        return INFINITY;
    }
    double clutter = 0;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        if (hex_cell_is_taken(diagram, cell)) {
            clutter += nearness(points, diagram->states[cell].place.at, HEX_STONE_RADIUS + 3);
        }
    }
    hex_box text;
    for (size_t cursor = 0; hex_scene_next_text(diagram->scene, &cursor, &text);) {
        clutter += nearness(points, hex_box_centre(text), HEX_COORDINATE_SIZE);
    }
    return clutter;
}

void hex_route(const hex_diagram *diagram, hex_place from, hex_place to, bool avoid,
               hex_point points[4])
{
    static const double arches[] = {1, 1.4, 0.6, -1, 1.8, -0.6, -1.4, 0.3, -1.8};
    bool choose = avoid && from.panel != to.panel && diagram->cell_count <= MOST_CELLS_TO_AVOID;
    double best = 1;
    double least = INFINITY;
    for (size_t i = 0; choose && i < sizeof arches / sizeof arches[0] && least > 0; i++) {
        route(from, to, arches[i], points);
        double clutter = clutter_of(diagram, points);
        if (clutter < least - 0.25) {
            least = clutter;
            best = arches[i];
        }
    }
    route(from, to, best, points);
}
