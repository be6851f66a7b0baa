#include "render/views/tile.h"

#include <string.h>

#include "render/diagram/pieces.h"

enum { MOST_SIDES = 6, NO_FACE = -1, PLATE_DIRECTIONS = 36 };

/* How much larger than a cell the band of a face reaches. */
static const double band_reach = 1.3;
static const double plate_reach = 1.6;

/* The steps to the neighbours in a slice, clockwise, for a skew of -1, 0 and 1. */
static const int neighbours[3][MOST_SIDES][2] = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}},
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}},
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}},
};

static int sides_of(const hex_tile *tile)
{
    return tile->skew ? 6 : 4;
}

static const int *step_of(const hex_tile *tile, int side)
{
    return neighbours[tile->skew + 1][(side + sides_of(tile)) % sides_of(tile)];
}

static hex_point vector_of(const hex_tile *tile, double across, double down)
{
    return hex_point_along(hex_point_along((hex_point){0}, tile->steps[0], across), tile->steps[1],
                           down);
}

/* Round a cell, from its centre: an even index gives a corner, an odd one the middle of a side. */
static hex_point outline_point(const hex_tile *tile, int index)
{
    const int *step = step_of(tile, index / 2);
    const int *before = step_of(tile, index / 2 - 1);
    if (index % 2) {
        return vector_of(tile, step[0] / 2.0, step[1] / 2.0);
    }
    double cells_at_corner = tile->skew ? 3 : 2;
    return vector_of(tile, (step[0] + before[0]) / cells_at_corner,
                     (step[1] + before[1]) / cells_at_corner);
}

hex_tile hex_tile_make(const hex_diagram *diagram, int skew, double pitch)
{
    const hex_draw_options *options = &diagram->options;
    hex_tile tile = {.diagram = diagram,
                     .axes = {options->slicing.across, options->slicing.down},
                     .steps = {{pitch, 0}, hex_point_rotate((hex_point){pitch, 0}, 90 - 30 * skew)},
                     .skew = skew,
                     .stacked = -1};
    double turn = options->rotation + (!options->diamond ? 0 : skew ? -30 * skew : -45);
    for (int i = 0; i < 2; i++) {
        tile.steps[i] = hex_point_rotate(tile.steps[i], turn);
        tile.steps[i].x *= options->mirror ? -1 : 1;
        tile.steps[i].y *= diagram->tilt;
    }
    return tile;
}

hex_point hex_tile_point(const hex_tile *tile, hex_point origin, double across, double down)
{
    const int *first = tile->diagram->first;
    return hex_point_add(
        origin, vector_of(tile, across - first[tile->axes[0]], down - first[tile->axes[1]]));
}

/* Half the room that the widest coordinate along a side takes. */
static hex_point coordinate_reach(const hex_tile *tile, int side)
{
    const hex_diagram *diagram = tile->diagram;
    int axis = tile->axes[side % 2];
    hex_name last = hex_coordinate_name(axis, diagram->first[axis] + diagram->count[axis] - 1);
    double size = hex_diagram_small_size(diagram);
    return (hex_point){0.34 * size * (double)strlen(last.text), 0.5 * size};
}

/* A coordinate stands clear of the band and of any path: square to its cell along a level or
 * upright edge, and elsewhere in line with its row or column. */
static hex_point coordinate_point(const hex_tile *tile, int side, int index)
{
    hex_point along = tile->steps[side % 2];
    hex_point inwards = tile->steps[1 - side % 2];
    hex_point start = {0};
    if (side >= 2) {
        start = hex_point_along(start, inwards, tile->diagram->count[tile->axes[1 - side % 2]] - 1);
    }
    inwards.x = fabs(along.y) < 1e-6 ? 0 : inwards.x;
    inwards.y = fabs(along.x) < 1e-6 ? 0 : inwards.y;
    hex_point normal = hex_point_normal(hex_point_unit(along));
    hex_point reach = coordinate_reach(tile, side);
    double clear = 2.2 + fabs(normal.x) * reach.x + fabs(normal.y) * reach.y;
    double out = (tile->skew ? 0.85 : 0.65) + (tile->stacked >= 0 ? 0.2 : 0) +
                 clear / fmax(fabs(hex_point_dot(inwards, normal)), 4);
    out += 1.4 * fmax(tile->diagram->overlay->overhang - 0.67, 0);
    return hex_point_along(hex_point_along(start, along, index), inwards, side >= 2 ? out : -out);
}

hex_box hex_tile_coordinates_box(const hex_tile *tile, int side)
{
    hex_box box = HEX_EMPTY_BOX;
    hex_point reach = coordinate_reach(tile, side);
    for (int end = 0; end < 2 && !tile->diagram->options.hide_coordinates; end++) {
        int index = end * (tile->diagram->count[tile->axes[side % 2]] - 1);
        box = hex_box_union(
            box, hex_box_around(coordinate_point(tile, side, index), reach.x + 1, 1.25 * reach.y));
    }
    return box;
}

hex_box hex_tile_box(const hex_tile *tile, bool coordinates)
{
    const hex_diagram *diagram = tile->diagram;
    int last[2] = {diagram->count[tile->axes[0]] - 1, diagram->count[tile->axes[1]] - 1};
    double reach = fmax(band_reach, 2.1 * diagram->overlay->overhang);
    hex_box box = HEX_EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++) {
        hex_point centre = vector_of(tile, corner & 1 ? last[0] : 0, corner & 2 ? last[1] : 0);
        for (int side = 0; side < sides_of(tile); side++) {
            hex_point point = hex_point_along(centre, outline_point(tile, 2 * side), reach);
            box = hex_box_union(box, hex_box_around(point, 1, 1));
        }
    }
    for (int side = 0; side < 2 && coordinates; side++) {
        box = hex_box_union(box, hex_tile_coordinates_box(tile, side));
    }
    return box;
}

void hex_tile_draw_cell(const hex_tile *tile, hex_point centre, hex_paint paint)
{
    hex_point corners[MOST_SIDES];
    for (int side = 0; side < sides_of(tile); side++) {
        corners[side] = hex_point_add(centre, outline_point(tile, 2 * side));
    }
    hex_scene_polygon(tile->diagram->scene, corners, (size_t)sides_of(tile), paint);
}

/* The hull of the four corner cells, enlarged: their farthest corner in each direction. */
void hex_tile_draw_plate(const hex_tile *tile, hex_point origin, hex_paint paint)
{
    const int *count = tile->diagram->count;
    hex_point hull[PLATE_DIRECTIONS];
    size_t used = 0;
    for (int i = 0; i < PLATE_DIRECTIONS; i++) {
        hex_point direction =
            hex_point_rotate((hex_point){1, 0}, 360.0 * (i + 0.5) / PLATE_DIRECTIONS);
        double farthest = -INFINITY;
        for (int j = 0; j < 4 * sides_of(tile); j++) {
            hex_point centre = vector_of(tile, j & 1 ? count[tile->axes[0]] - 1 : 0,
                                         j & 2 ? count[tile->axes[1]] - 1 : 0);
            hex_point point = hex_point_add(
                origin, hex_point_along(centre, outline_point(tile, j / 4 * 2), plate_reach));
            if (hex_point_dot(point, direction) > farthest) {
                farthest = hex_point_dot(point, direction);
                hull[used] = point;
            }
        }
        used += used == 0 || hex_point_length(hex_point_from(hull[used - 1], hull[used])) > 0;
    }
    hex_scene_polygon(tile->diagram->scene, hull, used, paint);
}

/* The face that a half of a cell's side lies on: 0 and 1 for the two ends across, 2 and 3 down.
 * A side that leaves the board both ways, at a blunt corner, is split between the two. */
static int face_at(const hex_tile *tile, const int cell[2], int half)
{
    const int *step = step_of(tile, half / 2);
    const int *beside = step_of(tile, half / 2 + (half % 2 ? 1 : -1));
    int face = NO_FACE;
    for (int i = 0; i < 2; i++) {
        int next = cell[i] + step[i];
        bool outside = next < 0 || next >= hex_board_extent(tile->diagram->board, tile->axes[i]);
        if (outside && (face == NO_FACE || beside[i] != 0)) {
            face = 2 * i + (next >= 0);
        }
    }
    return face;
}

/* Each run of sides on one face gives a fan, cut from a larger copy of the cell. */
static void draw_bands(const hex_tile *tile, hex_point origin, const int cell[2], bool rim)
{
    const hex_diagram *diagram = tile->diagram;
    int halves = 2 * sides_of(tile);
    hex_point fan[2 * MOST_SIDES + 2] = {hex_tile_point(tile, origin, cell[0], cell[1])};
    for (int start = 0; start < halves; start++) {
        int face = face_at(tile, cell, start);
        if (face == NO_FACE || face == face_at(tile, cell, (start + halves - 1) % halves)) {
            continue;
        }
        int player = hex_diagram_face_owner(diagram, tile->axes[face / 2]);
        size_t count = 1;
        bool more = player != HEX_NO_PLAYER;
        for (int half = start; more; half++) {
            more = face_at(tile, cell, half % halves) == face;
            if (half % 2 == 0 || half == start || !more) {
                fan[count++] = hex_point_along(fan[0], outline_point(tile, half), band_reach);
            }
        }
        if (count > 1) {
            hex_colour colour = rim ? diagram->palette->ink : diagram->palette->players[player];
            hex_paint paint = {colour, colour, rim ? 1.7 : tile->skew ? 0 : 0.4, 0};
            hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
            hex_scene_polygon(diagram->scene, fan, count, paint);
        }
    }
}

void hex_tile_draw_faces(const hex_tile *tile, hex_point origin)
{
    const hex_diagram *diagram = tile->diagram;
    int columns = diagram->count[tile->axes[0]];
    int rows = diagram->count[tile->axes[1]];
    /* A white band needs a rim to be seen. */
    for (int rim = diagram->palette->grey; rim >= 0; rim--) {
        for (int row = 0; row < rows; row++) {
            int stride = row == 0 || row == rows - 1 || columns == 1 ? 1 : columns - 1;
            for (int column = 0; column < columns; column += stride) {
                int cell[2] = {diagram->first[tile->axes[0]] + column,
                               diagram->first[tile->axes[1]] + row};
                draw_bands(tile, origin, cell, rim);
            }
        }
    }
}

/* Where they would collide, only every second, third or further one is written. */
void hex_tile_draw_coordinates(const hex_tile *tile, hex_point origin, int side)
{
    const hex_diagram *diagram = tile->diagram;
    int axis = tile->axes[side % 2];
    hex_type type = {.size = hex_diagram_small_size(diagram), .colour = diagram->palette->muted};
    hex_point reach = coordinate_reach(tile, side);
    hex_point step = tile->steps[side % 2];
    double crowding = fmin(2.4 * reach.x / fabs(step.x), 2 * reach.y / fabs(step.y));
    int stride = (int)fmax(ceil(crowding), 1);
    hex_scene_begin(diagram->scene, HEX_PART_COORDINATE, HEX_NO_PLAYER);
    for (int i = 0; i < diagram->count[axis] && !diagram->options.hide_coordinates; i += stride) {
        hex_scene_text(diagram->scene, hex_point_add(origin, coordinate_point(tile, side, i)),
                       hex_coordinate_name(axis, diagram->first[axis] + i).text, type);
    }
}

void hex_tile_name_axes(const hex_tile *tile, hex_diagram *diagram)
{
    if (diagram->dimensions > 2 && (tile->axes[0] > 1 || tile->axes[1] > 1)) {
        hex_diagram_remark(diagram, "In each slice: %s across, %s down.",
                           hex_axis_name(tile->axes[0]).text, hex_axis_name(tile->axes[1]).text);
    }
}
