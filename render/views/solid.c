/* A 3D board as polyhedra, and a 2D lattice board as cubes above their shadows. */
#include <stdio.h>

#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/space/camera.h"
#include "render/views/bounding_box.h"
#include "render/views/tile.h"
#include "render/views/views.h"

/* Points between the centres of two cells in a row. */
static const double solid_pitch = 1.6 * HEX_PITCH;
static const double sign_radius = 1.1 * HEX_STONE_RADIUS;

typedef struct {
    hex_diagram *diagram;
    hex_model model;
    hex_camera camera;
    hex_bounding_box box;
} solid_view;

static bool is_covered(const solid_view *view, hex_cell cell, hex_faces faces, hex_step step)
{
    const hex_diagram *diagram = view->diagram;
    bool parted = diagram->options.explode > 0 && (step.up | step.down) & 4;
    hex_cell next = hex_diagram_step(diagram, cell, faces, step);
    return step.offset != 0 && !parted && next != HEX_NO_CELL && hex_model_shows(diagram, next);
}

/* The outside of an empty cell is tinted where it lies on one face of the board. */
static hex_colour colour_of(const solid_view *view, const hex_body *body, hex_faces faces,
                            hex_step step)
{
    const hex_diagram *diagram = view->diagram;
    unsigned leaves = (step.up & faces.high) | (step.down & faces.low);
    if (hex_stone_colour(diagram, body->cell).alpha || hex_cell_is_tinted(diagram, body->cell) ||
        diagram->palette->grey || (leaves != 1 && leaves != 2 && leaves != 4)) {
        return body->colour;
    }
    int player = hex_diagram_face_owner(diagram, (int)leaves / 2);
    return player == HEX_NO_PLAYER
               ? body->colour
               : hex_colour_mix(body->colour, diagram->palette->players[player], 0.22);
}

/* A player's symbol lies flat on a facet, so that a cell in front hides it in a natural way. */
static void draw_symbol(const solid_view *view, const hex_body *body, const hex_facet *facet,
                        int player)
{
    const hex_camera *camera = &view->camera;
    hex_vector corner = view->model.shape.vertices[facet->corners[0]];
    hex_vector middle =
        hex_vector_along(body->centre, facet->normal, hex_vector_dot(corner, facet->normal));
    hex_vector right = hex_vector_unit(hex_vector_cross(camera->up, facet->normal));
    hex_vector down = hex_vector_cross(right, facet->normal);
    hex_camera radii = *camera;
    radii.scale = 0.36 * HEX_STONE_RADIUS;
    hex_colour ground = hex_camera_shade(camera, facet, body->colour);
    hex_scene_slanted_symbol(
        view->diagram->scene, player, hex_camera_project(camera, middle),
        hex_camera_project(&radii, right), hex_camera_project(&radii, down),
        (hex_paint){.fill = hex_colour_mix(ground, hex_colour_on(body->colour), 0.65)});
}

static void draw_body(const solid_view *view, const hex_body *body)
{
    const hex_diagram *diagram = view->diagram;
    const hex_polyhedron *shape = &view->model.shape;
    hex_faces faces = hex_board_faces(diagram->board, body->cell);
    bool plain = !hex_stone_colour(diagram, body->cell).alpha;
    hex_colour rim = plain ? diagram->palette->grid : hex_rim_colour(diagram, body->colour);
    if (diagram->palette->grey && hex_colour_luminance(body->colour) < 0.08) {
        rim = diagram->palette->grid;
    }
    const hex_facet *plainest = NULL;
    for (size_t i = 0; i < shape->facet_count; i++) {
        const hex_facet *facet = &shape->facets[i];
        if (hex_camera_sees(&view->camera, facet) &&
            !is_covered(view, body->cell, faces, facet->step)) {
            hex_colour colour = colour_of(view, body, faces, facet->step);
            hex_paint paint = {hex_camera_shade(&view->camera, facet, colour), rim, 0.7, 0};
            hex_camera_draw_facet(&view->camera, diagram->scene, shape, facet, body->centre, paint);
            if (!plainest || hex_vector_dot(facet->normal, view->camera.towards) >
                                 hex_vector_dot(plainest->normal, view->camera.towards)) {
                plainest = facet;
            }
        }
    }
    const hex_cell_state *state = &diagram->states[body->cell];
    int player = hex_game_stone(diagram->game, body->cell);
    bool threaded = state->in_chain && !diagram->options.hide_chain;
    if (plainest &&
        (hex_cell_has_sign(diagram, body->cell) || hex_is_last_move(diagram, body->cell))) {
        /* A plate keeps the body's edges from running through the sign. */
        hex_scene_circle(diagram->scene, state->place.at, 0.85 * sign_radius,
                         (hex_paint){.fill = body->colour});
        hex_draw_sign(diagram, body->cell, state->place.at, sign_radius, body->colour);
    } else if (plainest && player != HEX_NO_PLAYER && !threaded &&
               diagram->options.symbols == HEX_SYMBOLS_ON) {
        draw_symbol(view, body, plainest, player);
    }
}

/* Cells without a body lie behind all that have one. */
static void draw_bodiless(const solid_view *view, bool signs)
{
    const hex_diagram *diagram = view->diagram;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_point at = diagram->states[cell].place.at;
        if (hex_model_shows(diagram, cell)) {
            continue;
        }
        if (signs && hex_game_stone(diagram->game, cell) == HEX_NO_PLAYER) {
            hex_draw_sign(diagram, cell, at, sign_radius, diagram->palette->ground);
        } else if (!signs && diagram->options.show == HEX_SHOW_STONES) {
            hex_scene_circle(diagram->scene, at, 1.3,
                             (hex_paint){.fill = hex_colour_faded(diagram->palette->grid, 0.8)});
        }
    }
}

/* True when a body that is no part of this cell's chain stands in front of its centre. */
static bool is_hidden(const solid_view *view, hex_cell cell)
{
    const hex_diagram *diagram = view->diagram;
    const int8_t *stones = hex_game_stones(diagram->game);
    const hex_body *bodies = view->model.bodies;
    for (size_t i = view->model.body_count; i-- > 0 && bodies[i].cell != cell;) {
        const hex_cell_state *other = &diagram->states[bodies[i].cell];
        hex_point apart = hex_point_from(other->place.at, diagram->states[cell].place.at);
        if (hex_point_dot(apart, apart) < 0.27 * solid_pitch * solid_pitch &&
            !(other->in_chain && stones[bodies[i].cell] == stones[cell])) {
            return true;
        }
    }
    return false;
}

/* A chain is a thread from centre to centre, dashed where it runs behind other cells. */
static void draw_thread(const solid_view *view, int player, bool casing)
{
    const hex_diagram *diagram = view->diagram;
    const hex_cells *chain = &diagram->chains[player];
    hex_colour own = diagram->palette->players[player];
    hex_colour colour = casing ? hex_colour_darker(own, 0.65) : hex_colour_lighter(own, 0.85);
    double rim = casing ? 2 : 0;
    bool was_hidden = false;
    for (size_t i = 0; i < chain->count; i++) {
        const hex_cell_state *state = &diagram->states[chain->cells[i]];
        const hex_cell_state *before = &diagram->states[chain->cells[i ? i - 1 : 0]];
        bool hidden = state->drawn && is_hidden(view, chain->cells[i]);
        bool bare = hidden || !hex_cell_has_sign(diagram, chain->cells[i]);
        bool behind = hidden || was_hidden;
        hex_line_style style = {.paint = {.stroke = colour,
                                          .width = (behind ? 1.2 : 2.2) + rim,
                                          .dash = behind ? 4 : 0},
                                .start_gap = i && !was_hidden &&
                                                     hex_cell_has_sign(diagram, chain->cells[i - 1])
                                                 ? sign_radius
                                                 : 0,
                                .end_gap = bare ? 0 : sign_radius};
        double length = hex_point_length(hex_point_from(before->place.at, state->place.at));
        if (state->drawn && before->drawn && length > style.start_gap + style.end_gap) {
            hex_draw_link(diagram, before->place, state->place, style);
        }
        if (state->drawn && bare) {
            bool symbols = diagram->options.symbols == HEX_SYMBOLS_ON;
            hex_scene_symbol(diagram->scene, symbols ? player : 0, state->place.at,
                             hidden ? 2.8 : 4.4, (hex_paint){colour, colour, rim, 0});
        }
        was_hidden = hidden;
    }
}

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
static void draw_shadows(const solid_view *view)
{
    const hex_diagram *diagram = view->diagram;
    const hex_vector *axes = view->model.axes;
    double depth = 0;
    hex_vector level = hex_vector_cross(view->camera.right, (hex_vector){0, 1, 0});
    for (int axis = 0; axis < 2; axis++) {
        depth += fabs(hex_vector_dot(axes[axis], level)) * (diagram->count[axis] - 1);
    }
    hex_point drop = hex_camera_project(&view->camera, (hex_vector){0, -0.8 * depth - 4.2, 0});
    hex_tile tile = {diagram, {1, 0}, {view->box.axes[1], view->box.axes[0]}, 1};
    hex_point origin = hex_point_add(diagram->states[diagram->cells[0]].place.at, drop);
    hex_tile_draw_faces(&tile, origin);
    hex_tile_draw_coordinates(&tile, origin, 0);
    hex_tile_draw_coordinates(&tile, origin, 1);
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
                          hex_box_around(head, 0.7 * solid_pitch, 0.7 * solid_pitch));
        draw_plumb_line(diagram, foot, head);
    }
}

/* The box stands just clear of the outermost cells. */
static void fit_box(solid_view *view)
{
    const hex_vector *axes = view->model.axes;
    const hex_polyhedron *shape = &view->model.shape;
    view->box.diagram = view->diagram;
    for (int axis = 0; axis < view->diagram->dimensions; axis++) {
        view->box.axes[axis] = hex_camera_project(&view->camera, axes[axis]);
        view->box.depths[axis] = hex_vector_dot(axes[axis], view->camera.towards);
        hex_vector across = hex_vector_cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
        for (size_t i = 0; i < shape->vertex_count && view->diagram->dimensions == 3; i++) {
            double steps =
                hex_vector_dot(shape->vertices[i], across) / hex_vector_dot(axes[axis], across);
            view->box.margins[axis] = fmax(view->box.margins[axis], steps);
        }
    }
}

static hex_status draw_solid(solid_view *view, hex_error *err)
{
    hex_diagram *diagram = view->diagram;
    bool cubes = diagram->dimensions == 2;
    bool gale = hex_board_tiling(diagram->board) == HEX_TILING_PERMUTOHEDRA;
    double pitch = sqrt(hex_vector_dot(view->model.axes[1], view->model.axes[1])) /
                   (cubes ? 1 + diagram->options.explode : 1);
    view->camera = hex_camera_make(diagram,
                                   cubes  ? -52
                                   : gale ? 47
                                          : 13,
                                   cubes ? 40 : 23, (cubes ? 0.85 : 1) * solid_pitch / pitch);
    if (!hex_camera_sort(&view->camera, &view->model)) {
        return HEX_FAIL_MEMORY(err);
    }
    fit_box(view);
    hex_diagram_place(diagram, hex_bounding_box_locate, &view->box);
    bool boxed = !cubes && diagram->options.show != HEX_SHOW_ALL;
    if (cubes) {
        draw_shadows(view);
    } else {
        hex_bounding_box_draw_coordinates(&view->box);
    }
    if (boxed) {
        hex_bounding_box_draw_back(&view->box);
    }
    draw_bodiless(view, false);
    for (size_t i = 0; i < view->model.body_count; i++) {
        draw_body(view, &view->model.bodies[i]);
    }
    if (boxed) {
        hex_bounding_box_draw_front(&view->box);
    }
    draw_bodiless(view, true);
    for (int player = 0; player < HEX_MAX_PLAYERS && !diagram->options.hide_chain; player++) {
        draw_thread(view, player, true);
        draw_thread(view, player, false);
    }
    hex_draw_overlay_lines(diagram, hex_bounding_box_locate, &view->box);
    return HEX_OK;
}

hex_status hex_view_solid(hex_diagram *diagram, hex_error *err)
{
    solid_view view = {.diagram = diagram};
    hex_status status = hex_model_build(diagram, &view.model, err);
    if (status == HEX_OK) {
        status = draw_solid(&view, err);
    }
    hex_model_free(&view.model);
    return status;
}
