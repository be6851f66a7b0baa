/* Three axes of a board as polyhedra, and a 2D lattice board as cubes above their shadows. */
#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/space/viewpoint.h"
#include "render/views/projection.h"
#include "render/views/views.h"

static double sign_radius_of(const hex_diagram *diagram)
{
    return fmin(fmax(1.1 * HEX_STONE_RADIUS, 0.82 * hex_diagram_small_size(diagram)),
                0.4 * HEX_SOLID_PITCH);
}

static bool is_covered(const hex_projection *view, hex_cell cell, hex_faces faces, hex_step step)
{
    const hex_diagram *diagram = view->diagram;
    bool parted =
        diagram->options.explode > 0 && (step.up | step.down) >> view->model.board_axes[2] & 1;
    hex_cell next = hex_diagram_step(diagram, cell, faces, step);
    return step.offset != 0 && !parted && next != HEX_NO_CELL && hex_model_shows(diagram, next) &&
           !diagram->states[next].faded;
}

/* The outside of an empty cell is tinted where it lies on one face of the board. */
static hex_colour colour_of(const hex_projection *view, const hex_body *body, hex_faces faces,
                            hex_step step)
{
    const hex_diagram *diagram = view->diagram;
    unsigned leaves = (step.up & faces.high) | (step.down & faces.low);
    if (hex_stone_colour(diagram, body->cell).alpha || hex_cell_is_tinted(diagram, body->cell) ||
        diagram->palette->grey || __builtin_popcount(leaves) != 1) {
        return body->colour;
    }
    int player = hex_diagram_face_owner(diagram, __builtin_ctz(leaves));
    return player == HEX_NO_PLAYER
               ? body->colour
               : hex_colour_mix(body->colour, diagram->palette->players[player], 0.22);
}

/* A player's symbol lies flat on a facet, so that a cell in front hides it in a natural way. */
static void draw_symbol(const hex_projection *view, const hex_body *body, const hex_facet *facet,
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

/* A faded stone shrinks to a bead, which hides little. */
static void draw_bead(const hex_diagram *diagram, hex_cell cell)
{
    hex_point at = diagram->states[cell].place.at;
    hex_colour colour = hex_stone_colour(diagram, cell);
    double radius = hex_cell_has_sign(diagram, cell) ? 0.85 * sign_radius_of(diagram) : 5.5;
    hex_scene_circle(diagram->scene, at, radius,
                     (hex_paint){colour, hex_rim_colour(diagram, colour), 0.6, 0});
    hex_draw_sign(diagram, cell, at, 1.15 * radius, colour);
}

/* A plate keeps the body's edges from running through the sign. */
static void draw_plate(const hex_diagram *diagram, hex_cell cell, hex_colour colour, hex_colour rim)
{
    hex_point at = diagram->states[cell].place.at;
    double radius = sign_radius_of(diagram);
    hex_scene_circle(diagram->scene, at, (rim.alpha ? 0.95 : 0.85) * radius,
                     (hex_paint){colour, rim, 1.3, 0});
    hex_draw_sign(diagram, cell, at, radius, colour);
}

static void draw_body(const hex_projection *view, const hex_body *body)
{
    const hex_diagram *diagram = view->diagram;
    int player = hex_game_stone(diagram->game, body->cell);
    hex_scene_begin(diagram->scene, player == HEX_NO_PLAYER ? HEX_PART_BOARD : HEX_PART_STONE,
                    player);
    if (diagram->states[body->cell].faded) {
        draw_bead(diagram, body->cell);
        return;
    }
    const hex_polyhedron *shape = &view->model.shape;
    hex_faces faces = hex_board_faces(diagram->board, body->cell);
    bool plain = !hex_stone_colour(diagram, body->cell).alpha;
    hex_colour rim = plain ? diagram->palette->grid : hex_rim_colour(diagram, body->colour);
    if (hex_colour_luminance(body->colour) < 0.04 && !plain) {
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
    bool threaded = player != HEX_NO_PLAYER && diagram->states[body->cell].in_chain &&
                    diagram->chains[player].count > 0 && !diagram->options.hide_chain;
    if (!plainest || threaded) {
        return;
    }
    if (hex_cell_has_sign(diagram, body->cell) || hex_is_last_move(diagram, body->cell)) {
        draw_plate(diagram, body->cell, body->colour, (hex_colour){0});
    } else if (player != HEX_NO_PLAYER && diagram->options.symbols == HEX_SYMBOLS_ON) {
        draw_symbol(view, body, plainest, player);
    }
}

/* Cells without a body lie behind all that have one. */
static void draw_bodiless(const hex_projection *view, bool signs)
{
    const hex_diagram *diagram = view->diagram;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_point at = diagram->states[cell].place.at;
        if (hex_model_shows(diagram, cell)) {
            continue;
        }
        if (signs && hex_game_stone(diagram->game, cell) == HEX_NO_PLAYER) {
            hex_draw_sign(diagram, cell, at, sign_radius_of(diagram), diagram->palette->ground);
        } else if (!signs && diagram->options.show == HEX_SHOW_STONES) {
            bool tinted = hex_cell_is_tinted(diagram, cell);
            hex_colour colour = hex_colour_faded(diagram->palette->grid, 0.8);
            hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
            hex_scene_circle(diagram->scene, at, tinted ? 4 : 1.3,
                             (hex_paint){tinted ? hex_cell_colour(diagram, cell) : colour, colour,
                                         tinted ? 0.6 : 0, 0});
        }
    }
}

/* True when a body that is no part of this cell's chain stands in front of its centre. */
static bool is_hidden(const hex_projection *view, hex_cell cell)
{
    const hex_diagram *diagram = view->diagram;
    const int8_t *stones = hex_game_stones(diagram->game);
    const hex_body *bodies = view->model.bodies;
    for (size_t i = view->model.body_count; i-- > 0 && bodies[i].cell != cell;) {
        const hex_cell_state *other = &diagram->states[bodies[i].cell];
        hex_point apart = hex_point_from(other->place.at, diagram->states[cell].place.at);
        if (hex_point_dot(apart, apart) < 0.27 * HEX_SOLID_PITCH * HEX_SOLID_PITCH &&
            !other->faded && !(other->in_chain && stones[bodies[i].cell] == stones[cell])) {
            return true;
        }
    }
    return false;
}

/* A chain is a thread from centre to centre, dashed where it runs behind other cells. */
static void draw_thread(const hex_projection *view, int player, bool casing)
{
    const hex_diagram *diagram = view->diagram;
    const hex_cells *chain = &diagram->chains[player];
    hex_colour own = diagram->palette->players[player];
    hex_colour colour = casing ? hex_colour_darker(own, 0.65) : hex_colour_lighter(own, 0.85);
    double rim = casing ? 2 : 0;
    bool was_hidden = false;
    hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
    for (size_t i = 0; i < chain->count; i++) {
        const hex_cell_state *state = &diagram->states[chain->cells[i]];
        const hex_cell_state *before = &diagram->states[chain->cells[i ? i - 1 : 0]];
        bool hidden = state->drawn && is_hidden(view, chain->cells[i]);
        bool behind = hidden || was_hidden;
        if (i > 0 && state->drawn && before->drawn) {
            hex_paint paint = {
                .stroke = colour, .width = (behind ? 1.2 : 2.2) + rim, .dash = behind ? 4 : 0};
            hex_scene_line(diagram->scene, before->place.at, state->place.at, paint);
        }
        if (state->drawn && !hex_cell_has_sign(diagram, chain->cells[i])) {
            bool symbols = diagram->options.symbols == HEX_SYMBOLS_ON;
            hex_scene_symbol(diagram->scene, symbols ? player : 0, state->place.at,
                             hidden ? 2.8 : 4.4, (hex_paint){colour, colour, rim, 0});
        }
        was_hidden = hidden;
    }
}

/* The signs of the chains lie on top of all, so that each can be read. */
static void draw_threads(const hex_projection *view)
{
    const hex_diagram *diagram = view->diagram;
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        draw_thread(view, player, true);
        draw_thread(view, player, false);
    }
    for (size_t i = 0; i < view->model.body_count; i++) {
        hex_cell cell = view->model.bodies[i].cell;
        int player = hex_game_stone(diagram->game, cell);
        if (diagram->states[cell].in_chain && player != HEX_NO_PLAYER &&
            diagram->chains[player].count > 0 && hex_cell_has_sign(diagram, cell)) {
            hex_colour own = diagram->palette->players[player];
            hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
            draw_plate(diagram, cell, hex_colour_lighter(own, 0.85), hex_colour_darker(own, 0.65));
        }
    }
}

/* The box stands just clear of the outermost cells, and its centre stays put when it turns. */
static void fit_box(hex_projection *view)
{
    const hex_diagram *diagram = view->diagram;
    const hex_vector *axes = view->model.axes;
    const hex_polyhedron *shape = &view->model.shape;
    hex_bounding_box *box = &view->box;
    box->diagram = diagram;
    hex_vector middle = {0};
    for (int axis = 0; axis < 3 && axis < diagram->dimensions; axis++) {
        int on_board = box->board_axes[axis] = view->model.board_axes[axis];
        box->axes[axis] = hex_camera_project(&view->camera, axes[axis]);
        box->depths[axis] = hex_vector_dot(axes[axis], view->camera.towards);
        middle = hex_vector_along(middle, axes[axis],
                                  diagram->first[on_board] + (diagram->count[on_board] - 1) / 2.0);
        hex_vector across = hex_vector_cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
        for (size_t i = 0; i < shape->vertex_count && diagram->dimensions > 2; i++) {
            double steps =
                hex_vector_dot(shape->vertices[i], across) / hex_vector_dot(axes[axis], across);
            box->margins[axis] = fmax(box->margins[axis], steps);
        }
        box->margins[axis] = hex_diagram_shows_simplices(diagram) ? 1 : box->margins[axis];
    }
    box->origin = hex_point_from(hex_camera_project(&view->camera, middle), (hex_point){0});
    for (size_t i = 0; i < view->model.body_count; i++) {
        view->model.bodies[i].centre = hex_vector_along(view->model.bodies[i].centre, middle, -1);
    }
}

/* Makes room for the box at every azimuth. */
static void include_turning(const hex_projection *view)
{
    const hex_bounding_box *box = &view->box;
    hex_point reach = {0};
    for (int corner = 0; corner < 8; corner++) {
        hex_vector at = {0};
        for (int axis = 0; axis < 3; axis++) {
            double half =
                (view->diagram->count[box->board_axes[axis]] - 1) / 2.0 + box->margins[axis];
            at = hex_vector_along(at, view->model.axes[axis], corner >> axis & 1 ? half : -half);
        }
        double radius = hypot(at.x, at.z);
        reach.x = fmax(reach.x, radius);
        reach.y =
            fmax(reach.y, fabs(at.y * view->camera.up.y) + radius * fabs(view->camera.towards.y));
    }
    double rulers = 4 * hex_diagram_small_size(view->diagram);
    hex_scene_set_bounds(view->diagram->scene,
                         hex_box_around((hex_point){0}, view->camera.scale * reach.x + rulers,
                                        view->camera.scale * reach.y + rulers));
}

static void name_section(hex_diagram *diagram, const int shown[3])
{
    if (diagram->dimensions <= 3) {
        return;
    }
    hex_diagram_remark(diagram, "The section where");
    for (int axis = 0, left = diagram->dimensions - 3; axis < diagram->dimensions; axis++) {
        if (axis != shown[0] && axis != shown[1] && axis != shown[2]) {
            hex_diagram_remark(diagram, "%s = %s%s", hex_axis_name(axis).text,
                               hex_coordinate_name(axis, diagram->first[axis]).text,
                               --left ? "," : ".");
        }
    }
}

static void draw_cells(const hex_projection *view)
{
    draw_bodiless(view, false);
    for (size_t i = 0; i < view->model.body_count; i++) {
        draw_body(view, &view->model.bodies[i]);
    }
}

static hex_status draw_solid(hex_projection *view, hex_error *err)
{
    hex_diagram *diagram = view->diagram;
    bool cubes = diagram->dimensions == 2;
    bool walk = hex_diagram_shows_simplices(diagram);
    double scale = HEX_SOLID_PITCH / sqrt(hex_vector_dot(view->model.axes[1], view->model.axes[1]));
    if (cubes) {
        view->camera =
            hex_camera_make(diagram, -52, 40, 0.85 * scale * (1 + diagram->options.explode));
    } else {
        hex_choose_viewpoint(diagram, &view->model);
        view->camera = hex_camera_make(diagram, diagram->layout.azimuth, diagram->layout.elevation,
                                       walk ? 1.9 * scale : scale);
    }
    if (!hex_camera_sort(&view->camera, &view->model)) {
        return HEX_FAIL_MEMORY(err);
    }
    fit_box(view);
    hex_diagram_place(diagram, hex_bounding_box_locate, &view->box);
    name_section(diagram, view->model.board_axes);
    bool boxed = !cubes && diagram->options.show != HEX_SHOW_ALL;
    if (cubes) {
        hex_draw_shadows(view);
    } else {
        hex_bounding_box_draw_coordinates(&view->box);
    }
    if (boxed) {
        hex_bounding_box_draw_back(&view->box);
    }
    (walk ? hex_draw_simplices : draw_cells)(view);
    if (boxed) {
        hex_bounding_box_draw_front(&view->box);
    }
    if (!walk) {
        draw_bodiless(view, true);
    }
    if (!walk && !diagram->options.hide_chain) {
        draw_threads(view);
    }
    hex_draw_overlay_lines(diagram, hex_bounding_box_locate, &view->box);
    if (diagram->options.motion == HEX_MOTION_TURN && !cubes) {
        include_turning(view);
    } else if (walk) {
        hex_draw_simplex_steps(view);
    }
    return HEX_OK;
}

hex_status hex_view_solid(hex_diagram *diagram, hex_error *err)
{
    hex_projection view = {.diagram = diagram};
    hex_status status = hex_model_build(diagram, &view.model, err);
    if (status == HEX_OK) {
        status = draw_solid(&view, err);
    }
    hex_model_free(&view.model);
    return status;
}
