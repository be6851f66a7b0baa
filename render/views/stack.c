/* The layers as tilted sheets, one above another, so that a chain's links are short and straight.
 */
#include "render/diagram/pieces.h"
#include "render/views/heading.h"
#include "render/views/slices.h"
#include "render/views/views.h"

static const double sheet_gap = 8;

/* The first further axis that has more than one cell, or else the first of all. */
static int axis_to_stack(const hex_tile *tile)
{
    const hex_diagram *diagram = tile->diagram;
    int chosen = 0;
    while (chosen == tile->axes[0] || chosen == tile->axes[1]) {
        chosen++;
    }
    for (int axis = chosen; axis < diagram->dimensions; axis++) {
        if (axis != tile->axes[0] && axis != tile->axes[1] && diagram->count[axis] > 1) {
            return axis;
        }
    }
    return chosen;
}

/* A cell lies under the middle of its neighbours in the next layer, as it does in the lattice. */
static double layer_offset(const hex_tile *tile)
{
    const hex_board *board = tile->diagram->board;
    unsigned plane = 1U << tile->axes[0] | 1U << tile->axes[1];
    double sum = 0;
    int count = 0;
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        if ((step.up & ~plane) == 1U << tile->stacked && !(step.down & ~plane)) {
            for (int side = 0; side < 2; side++) {
                int axis = tile->axes[side];
                sum += tile->steps[side].x * ((step.up >> axis & 1) - (step.down >> axis & 1));
            }
            count++;
        }
    }
    return count ? -sum / count : 0;
}

static bool stands_alone(const hex_tile *tile)
{
    const hex_diagram *diagram = tile->diagram;
    size_t cells = (size_t)diagram->count[tile->axes[0]] * (size_t)diagram->count[tile->axes[1]] *
                   (size_t)diagram->count[tile->stacked];
    return cells == diagram->cell_count && diagram->layout.explanation != HEX_EXPLAIN_REACH;
}

static hex_point top_layer(const hex_tile *tile)
{
    return hex_point_along((hex_point){0}, tile->rise, tile->diagram->count[tile->stacked] - 1);
}

/* Links run between the layers, so coordinates keep to the outer edges of the two outer layers. */
static int row_side(const hex_tile *tile, bool top)
{
    return (tile->steps[1].x * tile->steps[0].x >= 0) == top ? 3 : 1;
}

/* In a row of stacks only the first has row numbers, which hang out to its left unless a
 * heading may stand there. */
static bool numbers_rows(const hex_tile *tile, bool top, bool leads)
{
    return stands_alone(tile) || (leads && row_side(tile, top) == 1);
}

static hex_box stack_box(const hex_tile *tile, bool leads)
{
    hex_box box = HEX_EMPTY_BOX;
    for (int top = 0; top <= 1; top++) {
        hex_box sheet = hex_box_union(hex_box_grown(hex_tile_box(tile, false), 2),
                                      hex_tile_coordinates_box(tile, top ? 0 : 2));
        if (numbers_rows(tile, top, leads)) {
            sheet = hex_box_union(sheet, hex_tile_coordinates_box(tile, row_side(tile, top)));
        }
        box = hex_box_union(box, hex_box_moved(sheet, top ? top_layer(tile) : (hex_point){0}));
    }
    return box;
}

/* The names of the layers stand left of all else, and upright where several stacks need the room.
 */
static void name_layers(const hex_tile *tile, hex_point origin)
{
    const hex_diagram *diagram = tile->diagram;
    double thickness = hex_heading_thickness(diagram, (hex_point){0});
    double length = hex_heading_length(diagram, tile->stacked, thickness);
    bool upright = !stands_alone(tile) && length < fabs(tile->rise.y) - 2;
    hex_point half = {(upright ? thickness : length) / 2, (upright ? length : thickness) / 2};
    hex_point centre = {fmin(origin.x + stack_box(tile, true).left, 0) - 3 - half.x,
                        origin.y + hex_box_centre(hex_tile_box(tile, false)).y};
    for (int layer = 0; layer < diagram->count[tile->stacked]; layer++) {
        hex_draw_heading(diagram, tile->stacked, layer, hex_box_around(centre, half.x, half.y),
                         upright);
        centre.y += tile->rise.y;
    }
}

static void draw_stack(const hex_tile *tile, hex_point origin, bool leads)
{
    const hex_diagram *diagram = tile->diagram;
    const hex_palette *palette = diagram->palette;
    for (int layer = 0; layer < diagram->count[tile->stacked]; layer++) {
        hex_point at = hex_point_along(origin, tile->rise, layer);
        int player = hex_heading_player(diagram, tile->stacked, layer);
        if (player != HEX_NO_PLAYER) {
            hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
            hex_tile_draw_plate(
                tile, at,
                (hex_paint){hex_colour_mix(palette->ground, palette->players[player], 0.22),
                            hex_player_ink(diagram, player), 1, 0});
        }
        hex_tile_draw_faces(tile, at);
    }
    for (int top = 0; top <= 1; top++) {
        hex_point at = top ? hex_point_add(origin, top_layer(tile)) : origin;
        hex_tile_draw_coordinates(tile, at, top ? 0 : 2);
        if (numbers_rows(tile, top, leads)) {
            hex_tile_draw_coordinates(tile, at, row_side(tile, top));
        }
    }
    if (leads) {
        name_layers(tile, origin);
    }
}

hex_status hex_view_stack(hex_diagram *diagram, hex_error *err)
{
    if (diagram->dimensions == 2) {
        return hex_view_slices(diagram, err);
    }
    /* Small sheets can afford to tilt less. */
    diagram->tilt = diagram->count[diagram->options.slicing.down] <= 3 ? 0.8 : 0.58;
    int skew = hex_slice_skew(diagram->board, diagram->options.slicing);
    hex_tile tile = hex_tile_make(diagram, skew, HEX_PITCH);
    tile.stacked = axis_to_stack(&tile);
    tile.rise =
        (hex_point){layer_offset(&tile), -hex_box_height(hex_tile_box(&tile, false)) - sheet_gap};
    hex_draw_slices(diagram, tile, stack_box(&tile, diagram->dimensions > 4), draw_stack);
    return HEX_OK;
}
