#include "render/space/model.h"

#include <ndhex/geometry.h>
#include <stdlib.h>

#include "geometry/tilings.h"
#include "render/diagram/pieces.h"

static const double faded_opacity = 0.2;

/* The directions, in the geometry's coordinates, that become x, y and z. */
typedef struct {
    hex_vector x, y, z;
} basis;

static hex_vector vector_of(const double *point)
{
    return (hex_vector){point[0], point[1], point[2]};
}

static hex_vector stand(const basis *frame, hex_vector vector)
{
    return (hex_vector){hex_vector_dot(vector, frame->x), hex_vector_dot(vector, frame->y),
                        hex_vector_dot(vector, frame->z)};
}

static hex_vector axis_of(const hex_geometry *geometry, int axis)
{
    double coordinates[3] = {0};
    double origin[3] = {0};
    double point[3] = {0};
    hex_geometry_locate(geometry, coordinates, origin);
    coordinates[axis] = 1;
    hex_geometry_locate(geometry, coordinates, point);
    return hex_vector_along(vector_of(point), vector_of(origin), -1);
}

static hex_vector apart_from(hex_vector vector, hex_vector unit)
{
    return hex_vector_along(vector, unit, -hex_vector_dot(vector, unit));
}

/* From above, a layer then looks as it does in the slices view. */
static basis basis_of(hex_vector row, hex_vector column, hex_vector layer)
{
    basis frame = {.x = hex_vector_unit(column)};
    frame.z = hex_vector_unit(apart_from(row, frame.x));
    frame.y = hex_vector_unit(apart_from(apart_from(layer, frame.x), frame.z));
    return frame;
}

/* A basis may be a mirror image, which would turn the facets inside out. */
static void face_outwards(hex_polyhedron *shape, hex_facet *facet)
{
    hex_vector first = shape->vertices[facet->corners[0]];
    facet->normal = hex_vector_unit(
        hex_vector_cross(hex_vector_along(shape->vertices[facet->corners[1]], first, -1),
                         hex_vector_along(shape->vertices[facet->corners[2]], first, -1)));
    if (hex_vector_dot(facet->normal, first) > 0) {
        return;
    }
    facet->normal = hex_vector_along((hex_vector){0}, facet->normal, -1);
    for (size_t i = 0, j = facet->corner_count - 1; i < j; i++, j--) {
        size_t corner = facet->corners[i];
        facet->corners[i] = facet->corners[j];
        facet->corners[j] = corner;
    }
}

/* Both cells have the symmetry of a cube, and one that stands alone is set square to it. */
static basis upright_basis(const hex_vector axes[3], hex_tiling tiling)
{
    hex_vector sum = hex_vector_along(hex_vector_along(axes[0], axes[1], 1), axes[2], 1);
    double back = hex_shape_of(tiling)->first_coordinate - 1;
    return basis_of(hex_vector_along(sum, axes[0], back), hex_vector_along(sum, axes[1], back),
                    hex_vector_along(sum, axes[2], back));
}

/* A step of the model's three axes, as a step of the board. */
static hex_step board_step(const hex_model *model, const hex_board *board, hex_step own)
{
    hex_step step = {0};
    for (int i = 0; i < 3; i++) {
        int axis = model->board_axes[i];
        step.up |= (uint16_t)((own.up >> i & 1) << axis);
        step.down |= (uint16_t)((own.down >> i & 1) << axis);
        step.offset +=
            ((own.up >> i & 1) - (own.down >> i & 1)) * (int64_t)hex_board_stride(board, axis);
    }
    return step;
}

static void shape_cell(hex_model *model, const hex_diagram *diagram, const hex_geometry *geometry)
{
    hex_vector axes[] = {axis_of(geometry, 0), axis_of(geometry, 1), axis_of(geometry, 2)};
    basis frame = diagram->options.view == HEX_VIEW_CELL
                      ? upright_basis(axes, hex_board_tiling(diagram->board))
                      : basis_of(axes[0], axes[1], axes[2]);
    hex_polyhedron *shape = &model->shape;
    for (int axis = 0; axis < 3; axis++) {
        model->axes[axis] = stand(&frame, axes[axis]);
    }
    shape->vertex_count = hex_geometry_vertex_count(geometry);
    for (size_t i = 0; i < shape->vertex_count; i++) {
        double point[3];
        hex_geometry_vertex(geometry, i, point);
        shape->vertices[i] = stand(&frame, vector_of(point));
    }
    shape->facet_count = hex_geometry_facet_count(geometry);
    for (size_t i = 0; i < shape->facet_count; i++) {
        hex_facet *facet = &shape->facets[i];
        facet->step = board_step(model, diagram->board, hex_geometry_facet_step(geometry, i));
        facet->corner_count =
            hex_geometry_facet_vertices(geometry, i, facet->corners, HEX_MOST_CORNERS);
        face_outwards(shape, facet);
    }
}

/* The unit cubes of R^3, standing on a corner, whose shadows are the hexagons of a 2D board. */
static void shape_cube(hex_model *model)
{
    hex_vector row = {-1, 1, 0};
    hex_vector column = {-1, 0, 1};
    basis frame = basis_of(row, column, (hex_vector){1, 1, 1});
    model->axes[0] = stand(&frame, row);
    model->axes[1] = stand(&frame, column);
    hex_polyhedron *shape = &model->shape;
    shape->vertex_count = 8;
    for (int i = 0; i < 8; i++) {
        hex_vector corner = {i & 1 ? 0.5 : -0.5, i & 2 ? 0.5 : -0.5, i & 4 ? 0.5 : -0.5};
        shape->vertices[i] = stand(&frame, corner);
    }
    shape->facet_count = 6;
    for (size_t i = 0; i < 6; i++) {
        size_t base = i % 2 << i / 2;
        size_t one = (size_t)1 << (i / 2 + 1) % 3;
        size_t other = (size_t)1 << (i / 2 + 2) % 3;
        shape->facets[i] = (hex_facet){
            .corners = {base, base + one, base + one + other, base + other}, .corner_count = 4};
        face_outwards(shape, &shape->facets[i]);
    }
}

hex_vector hex_model_point(const hex_model *model, const double *coordinates)
{
    hex_vector point = {0};
    for (int axis = 0; axis < 3; axis++) {
        point = hex_vector_along(point, model->axes[axis], coordinates[model->board_axes[axis]]);
    }
    return point;
}

bool hex_model_shows(const hex_diagram *diagram, hex_cell cell)
{
    if (diagram->options.show == HEX_SHOW_CHAIN) {
        return diagram->states[cell].in_chain;
    }
    return diagram->options.show == HEX_SHOW_ALL || hex_stone_colour(diagram, cell).alpha ||
           hex_diagram_note(diagram, cell)->outlined ||
           (hex_cell_is_tinted(diagram, cell) && diagram->states[cell].side == HEX_REACH_NONE);
}

static hex_colour colour_of(const hex_diagram *diagram, hex_cell cell)
{
    hex_colour stone = hex_stone_colour(diagram, cell);
    if (stone.alpha) {
        return diagram->states[cell].faded ? hex_colour_faded(stone, faded_opacity) : stone;
    }
    return hex_diagram_note(diagram, cell)->outlined ? diagram->palette->accent
                                                     : hex_cell_colour(diagram, cell);
}

/* Layers part from each other; cubes, which are one layer, part all round. */
static void add_board(hex_model *model, const hex_diagram *diagram)
{
    hex_model whole = *model;
    for (int axis = 0; axis < 2 && diagram->dimensions == 2; axis++) {
        model->axes[axis] =
            hex_vector_along(whole.axes[axis], whole.axes[axis], diagram->options.explode);
    }
    model->axes[2].y *= 1 + diagram->options.explode;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        double coordinates[HEX_MAX_DIMENSIONS];
        hex_diagram_coordinates(diagram, cell, coordinates);
        if (hex_model_shows(diagram, cell)) {
            model->bodies[model->body_count++] =
                (hex_body){cell, hex_model_point(model, coordinates),
                           hex_model_point(&whole, coordinates), colour_of(diagram, cell)};
        }
    }
}

static void add_one_cell(hex_model *model, const hex_diagram *diagram)
{
    const hex_colour *colours = diagram->palette->players;
    model->bodies[model->body_count++] = (hex_body){.cell = HEX_NO_CELL, .colour = colours[0]};
    const hex_step *steps = hex_board_steps(diagram->board);
    size_t count = diagram->options.with_neighbours ? hex_board_step_count(diagram->board) : 0;
    double spread = 1 + (diagram->options.explode > 0 ? diagram->options.explode : 1.2);
    for (size_t i = 0; i < count; i++) {
        double coordinates[3];
        for (int axis = 0; axis < 3; axis++) {
            coordinates[axis] = (steps[i].up >> axis & 1) - (steps[i].down >> axis & 1);
        }
        bool shares_facet = false;
        for (size_t j = 0; j < model->shape.facet_count; j++) {
            hex_step step = model->shape.facets[j].step;
            shares_facet |= step.up == steps[i].up && step.down == steps[i].down;
        }
        hex_vector home = hex_model_point(model, coordinates);
        model->bodies[model->body_count++] = (hex_body){
            HEX_NO_CELL, hex_vector_along((hex_vector){0}, home, spread), home,
            shares_facet ? diagram->palette->cell : colours[diagram->palette->grey ? 2 : 1]};
    }
}

static hex_status check_board(const hex_diagram *diagram, hex_error *err)
{
    hex_tiling tiling = hex_board_tiling(diagram->board);
    bool solid = diagram->options.view == HEX_VIEW_SOLID;
    if (!solid && diagram->options.view != HEX_VIEW_CELL) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "a mesh holds the solid view or the cell view");
    }
    if (tiling == HEX_TILING_NONE) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "the cells of a custom board have no shape; draw the graph view, as PNG, "
                        "SVG or PDF");
    }
    if (!solid && diagram->dimensions != 3) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "only a 3D cell makes a mesh; draw this one as PNG, SVG or PDF");
    }
    if (diagram->dimensions == 2 && !hex_shape_of(tiling)->cube_shadow) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "in 2D only a lattice board makes a solid; draw the slices of this %s "
                        "board, as PNG, SVG or PDF",
                        hex_board_kind(diagram->board));
    }
    return HEX_OK;
}

/* Keeps the axes along which more than one cell is drawn, and then the first of the others. */
static hex_status choose_axes(hex_model *model, const hex_diagram *diagram, hex_error *err)
{
    int spare = 3;
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        spare -= diagram->count[axis] > 1;
    }
    if (spare < 0) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "a solid or mesh has three axes, so fix %d more of this board's %d, as "
                        "with --slice %d=1",
                        -spare, diagram->dimensions, diagram->dimensions);
    }
    for (int axis = 0, chosen = 0; chosen < 3; axis++) {
        if (diagram->count[axis] > 1 || spare-- > 0) {
            model->board_axes[chosen++] = axis;
        }
    }
    return HEX_OK;
}

/* Three axes of a board, with the others fixed, are the 3D board of its kind. */
static hex_status shape_section(hex_model *model, const hex_diagram *diagram, hex_error *err)
{
    hex_board_options options = {
        sizeof options, hex_board_kind(diagram->board), 3, {1, 1, 1}, NULL};
    hex_board *board = NULL;
    HEX_TRY(hex_board_create(&options, &board, err));
    hex_geometry *geometry = NULL;
    hex_status status = hex_geometry_create(board, &geometry, err);
    if (status == HEX_OK) {
        shape_cell(model, diagram, geometry);
    }
    hex_geometry_free(geometry);
    hex_board_free(board);
    return status;
}

hex_status hex_model_build(const hex_diagram *diagram, hex_model *model, hex_error *err)
{
    *model = (hex_model){0};
    HEX_TRY(check_board(diagram, err));
    HEX_TRY(choose_axes(model, diagram, err));
    if (diagram->dimensions == 2) {
        shape_cube(model);
    } else {
        HEX_TRY(shape_section(model, diagram, err));
    }
    model->bodies =
        calloc(diagram->cell_count + hex_board_step_count(diagram->board), sizeof *model->bodies);
    if (!model->bodies) {
        return HEX_FAIL_MEMORY(err);
    }
    if (diagram->options.view == HEX_VIEW_SOLID) {
        add_board(model, diagram);
    } else {
        add_one_cell(model, diagram);
    }
    return HEX_OK;
}

void hex_model_free(hex_model *model)
{
    free(model->bodies);
}
