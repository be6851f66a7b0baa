#include "render/diagram/pieces.h"
#include "render/views/projection.h"
#include "render/views/tile.h"

/* An upright line, which breaks off where it would run through a label. */
static void draw_plumb_line(const hex_diagram *diagram, hex_point foot, hex_point head)
{
    hex_paint paint = {.stroke = diagram->palette->muted, .width = 0.8, .dash = 3};
    hex_box gap = HEX_EMPTY_BOX;
    hex_box text;
    for (size_t cursor = 0; hex_scene_next_text(diagram->scene, &cursor, &text);) {
        if (text.left - 1 < foot.x && foot.x < text.right + 1 && head.y < text.top &&
            text.bottom < foot.y) {
            gap = hex_box_union(gap, text);
        }
    }
    if (gap.top < gap.bottom) {
        hex_scene_line(diagram->scene, foot, (hex_point){foot.x, gap.bottom}, paint);
        foot.y = gap.top;
    }
    hex_scene_line(diagram->scene, foot, head, paint);
}

/* The board lies on the floor, far enough below the cubes to be seen. */
void hex_draw_shadows(const hex_projection *view)
{
    const hex_diagram *diagram = view->diagram;
    const hex_vector *axes = view->model.axes;
    double depth = 0;
    hex_vector level = hex_vector_cross(view->camera.right, (hex_vector){0, 1, 0});
    for (int axis = 0; axis < 2; axis++) {
        depth += fabs(hex_vector_dot(axes[axis], level)) * (diagram->count[axis] - 1);
    }
    hex_point drop = hex_camera_project(&view->camera, (hex_vector){0, -0.8 * depth - 4.2, 0});
    hex_tile tile = {diagram, {1, 0}, {view->box.axes[1], view->box.axes[0]}, 1, -1, {0, 0}};
    hex_point origin = hex_point_add(diagram->states[diagram->cells[0]].place.at, drop);
    hex_tile_draw_faces(&tile, origin);
    hex_tile_draw_coordinates(&tile, origin, 0);
    hex_tile_draw_coordinates(&tile, origin, 1);
    hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_colour stone = hex_stone_colour(diagram, cell);
        hex_colour cell_colour = hex_cell_colour(diagram, cell);
        hex_paint paint = {stone.alpha ? hex_colour_mix(cell_colour, stone, 0.55) : cell_colour,
                           diagram->palette->grid, 0.7, 0};
        hex_tile_draw_cell(&tile, hex_point_add(diagram->states[cell].place.at, drop), paint);
    }
    for (int corner = 0; corner < 4; corner++) {
        hex_point foot = hex_tile_point(
            &tile, origin, diagram->first[1] + (corner & 1 ? diagram->count[1] - 1 : 0),
            diagram->first[0] + (corner & 2 ? diagram->count[0] - 1 : 0));
        hex_point head = hex_point_along(foot, drop, -1);
        hex_scene_include(diagram->scene,
                          hex_box_around(head, 0.7 * HEX_SOLID_PITCH, 0.7 * HEX_SOLID_PITCH));
        draw_plumb_line(diagram, foot, head);
    }
}
