#include "render/views/bounding_box.h"

#include "render/diagram/pieces.h"
#include "render/space/vector.h"

/* Below, `axis` counts the box's three. */
static int first_of(const hex_bounding_box *box, int axis)
{
    return box->diagram->first[box->board_axes[axis]];
}

static int count_of(const hex_bounding_box *box, int axis)
{
    return box->diagram->count[box->board_axes[axis]];
}

hex_place hex_bounding_box_locate(const void *view, const double *coordinates)
{
    const hex_bounding_box *box = view;
    hex_point at = box->origin;
    for (int axis = 0; axis < 3 && axis < box->diagram->dimensions; axis++) {
        at = hex_point_along(at, box->axes[axis], coordinates[box->board_axes[axis]]);
    }
    return (hex_place){at, 0};
}

static double end_of(const hex_bounding_box *box, int axis, bool high)
{
    return first_of(box, axis) +
           (high ? count_of(box, axis) - 1 + box->margins[axis] : -box->margins[axis]);
}

/* True when the high face of this axis is the nearer one. */
static bool high_is_near(const hex_bounding_box *box, int axis)
{
    const hex_point *axes = box->axes;
    hex_vector sight = hex_vector_cross((hex_vector){axes[0].x, axes[1].x, axes[2].x},
                                        (hex_vector){axes[0].y, axes[1].y, axes[2].y});
    double nearer =
        hex_vector_dot(sight, (hex_vector){box->depths[0], box->depths[1], box->depths[2]});
    return (axis == 0 ? sight.x : axis == 1 ? sight.y : sight.z) * nearer > 0;
}

/* A point of the box, by its coordinates along `axis` and along the two axes that follow it. */
static hex_point point_at(const hex_bounding_box *box, int axis, double along, double second,
                          double third)
{
    double coordinates[HEX_MAX_DIMENSIONS] = {0};
    coordinates[box->board_axes[axis]] = along;
    coordinates[box->board_axes[(axis + 1) % 3]] = second;
    coordinates[box->board_axes[(axis + 2) % 3]] = third;
    return hex_bounding_box_locate(box, coordinates).at;
}

/* A line for each coordinate, by which the eye can place a cell. */
static void rule_face(const hex_bounding_box *box, int axis, bool high, hex_colour colour)
{
    const hex_diagram *diagram = box->diagram;
    double along = end_of(box, axis, high);
    for (int side = 0; side < 2; side++) {
        int ruled = (axis + 1 + side) % 3;
        int other = (axis + 2 - side) % 3;
        for (int i = first_of(box, ruled); i < first_of(box, ruled) + count_of(box, ruled); i++) {
            hex_point ends[2];
            for (int end = 0; end < 2; end++) {
                double reach = end_of(box, other, end);
                ends[end] = point_at(box, axis, along, side ? reach : i, side ? i : reach);
            }
            hex_scene_line(diagram->scene, ends[0], ends[1],
                           (hex_paint){.stroke = colour, .width = 0.6});
        }
    }
}

/* Drawn a little inside the box's edges, so that two faces that meet show both their colours. */
static void draw_face(const hex_bounding_box *box, int axis, bool high, bool behind)
{
    const hex_diagram *diagram = box->diagram;
    const hex_palette *palette = diagram->palette;
    int edge = first_of(box, axis) + (high ? count_of(box, axis) - 1 : 0);
    bool real = edge == (high ? hex_board_extent(diagram->board, box->board_axes[axis]) - 1 : 0);
    int player = real ? hex_diagram_face_owner(diagram, box->board_axes[axis]) : HEX_NO_PLAYER;
    hex_point corners[4];
    for (int i = 0; i < 4; i++) {
        double ends[2];
        for (int j = 0; j < 2; j++) {
            int other = (axis + 1 + j) % 3;
            bool far_end = (i + 1 - j) & 2;
            double inset = 2.2 / fmax(hex_point_length(box->axes[other]), 12);
            ends[j] = end_of(box, other, far_end) + (far_end ? -inset : inset);
        }
        corners[i] = point_at(box, axis, end_of(box, axis, high), ends[0], ends[1]);
    }
    hex_colour colour = player == HEX_NO_PLAYER ? palette->grid : palette->players[player];
    hex_paint paint = {.stroke = hex_colour_faded(colour, behind ? 0.9 : 0.4), .width = 1};
    if (behind) {
        paint.fill = hex_colour_faded(colour, player == HEX_NO_PLAYER ? 0.06 : 0.12);
    }
    if (palette->grey) {
        paint.stroke = hex_colour_faded(palette->muted, behind ? 0.9 : 0.4);
        paint.width = 0.6;
    }
    hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
    hex_scene_polygon(diagram->scene, corners, 4, paint);
    if (behind) {
        rule_face(box, axis, high, hex_colour_faded(palette->grey ? palette->grid : colour, 0.28));
    }
}

void hex_bounding_box_draw_back(const hex_bounding_box *box)
{
    for (int axis = 0; axis < 3; axis++) {
        draw_face(box, axis, !high_is_near(box, axis), true);
    }
}

void hex_bounding_box_draw_front(const hex_bounding_box *box)
{
    for (int axis = 0; axis < 3; axis++) {
        draw_face(box, axis, high_is_near(box, axis), false);
    }
}

/* A double arrow in the player's colour runs from face to face, with the player's stone on it. */
static void draw_goal(const hex_bounding_box *box, int player, hex_point from, hex_point to)
{
    const hex_diagram *diagram = box->diagram;
    hex_paint line = {.stroke = hex_player_ink(diagram, player), .width = 1.8};
    hex_point along = hex_point_unit(hex_point_from(from, to));
    hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
    hex_scene_line(diagram->scene, from, to, line);
    for (int end = -1; end <= 1; end += 2) {
        hex_point tip = end < 0 ? from : to;
        hex_point base = hex_point_along(tip, along, -6.0 * end);
        hex_point head[] = {hex_point_along(base, hex_point_normal(along), 3.6), tip,
                            hex_point_along(base, hex_point_normal(along), -3.6)};
        hex_scene_polyline(diagram->scene, head, 3, line);
    }
    hex_draw_sample(diagram, hex_point_between(from, to, 0.5),
                    fmax(7, 0.6 * hex_diagram_small_size(diagram)), player);
}

static void draw_ruler(const hex_bounding_box *box, int axis, hex_point start, hex_point outwards)
{
    const hex_diagram *diagram = box->diagram;
    double spacing = hex_point_length(box->axes[axis]);
    bool numbered = !diagram->options.hide_coordinates;
    hex_type type = {.size = fmax(1.15 * HEX_COORDINATE_SIZE, hex_diagram_small_size(diagram)),
                     .colour = diagram->palette->muted};
    /* The walk's vertices stand on the box's edges. */
    start = hex_point_along(start, outwards, hex_diagram_shows_simplices(diagram) ? 7 : 0);
    int stride = (int)ceil(1.4 * type.size / spacing);
    hex_scene_begin(diagram->scene, HEX_PART_COORDINATE, HEX_NO_PLAYER);
    for (int i = 0; numbered && i < count_of(box, axis); i += stride) {
        int coordinate = first_of(box, axis) + i;
        hex_point at = hex_point_along(start, box->axes[axis], coordinate);
        hex_scene_text(diagram->scene, hex_point_along(at, outwards, 1.05 * type.size),
                       hex_coordinate_name(box->board_axes[axis], coordinate).text, type);
    }
    int player = hex_diagram_face_owner(diagram, box->board_axes[axis]);
    bool whole = count_of(box, axis) == hex_board_extent(diagram->board, box->board_axes[axis]);
    hex_point line = hex_point_along(start, outwards, (numbered ? 2.5 : 1.15) * type.size);
    hex_point from = hex_point_along(line, box->axes[axis], end_of(box, axis, false));
    hex_point to = hex_point_along(line, box->axes[axis], end_of(box, axis, true));
    if (player != HEX_NO_PLAYER && whole && hex_point_length(hex_point_from(from, to)) > 32) {
        draw_goal(box, player, from, to);
    }
}

void hex_bounding_box_draw_coordinates(const hex_bounding_box *box)
{
    for (int corner = 0; corner < 8; corner++) {
        hex_point at = point_at(box, 0, end_of(box, 0, corner & 1), end_of(box, 1, corner & 2),
                                end_of(box, 2, corner & 4));
        hex_scene_include(box->diagram->scene, hex_box_around(at, 2, 2));
    }
    for (int axis = 0; axis < 3; axis++) {
        if (hex_point_length(box->axes[axis]) < 3) {
            continue;
        }
        /* Of the four edges along this axis, take the one farthest down and to the left. */
        hex_point outwards = hex_point_normal(hex_point_unit(box->axes[axis]));
        if (outwards.y - 0.5 * outwards.x < 0) {
            outwards = (hex_point){-outwards.x, -outwards.y};
        }
        int second = (axis + 1) % 3;
        int third = (axis + 2) % 3;
        hex_point start = point_at(
            box, axis, 0, end_of(box, second, hex_point_dot(box->axes[second], outwards) > 0),
            end_of(box, third, hex_point_dot(box->axes[third], outwards) > 0));
        draw_ruler(box, axis, start, outwards);
    }
}
