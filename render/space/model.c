#include "render/space/model.h"

#include <ndhex/geometry.h>
#include <stdlib.h>

#include "render/diagram/pieces.h"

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
    double back = tiling == HEX_TILING_PROJECTED_CUBES ? -2 : -1;
    return basis_of(hex_vector_along(sum, axes[0], back), hex_vector_along(sum, axes[1], back),
                    hex_vector_along(sum, axes[2], back));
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
        facet->step = hex_geometry_facet_step(geometry, i);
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

static hex_vector centre_at(const hex_vector *axes, const int *coordinates)
{
    hex_vector centre = {0};
    for (int axis = 0; axis < 3; axis++) {
        centre = hex_vector_along(centre, axes[axis], coordinates[axis]);
    }
    return centre;
}

bool hex_model_shows(const hex_diagram *diagram, hex_cell cell)
{
    if (diagram->options.show == HEX_SHOW_CHAIN) {
        return diagram->states[cell].in_chain;
    }
    return diagram->options.show == HEX_SHOW_ALL || hex_stone_colour(diagram, cell).alpha ||
           hex_cell_is_tinted(diagram, cell) || hex_diagram_note(diagram, cell)->outlined;
}

static hex_colour colour_of(const hex_diagram *diagram, hex_cell cell)
{
    hex_colour stone = hex_stone_colour(diagram, cell);
    if (stone.alpha) {
        return stone;
    }
    return hex_diagram_note(diagram, cell)->outlined ? diagram->palette->accent
                                                     : hex_cell_colour(diagram, cell);
}

/* Layers part from each other; cubes, which are one layer, part all round. */
static void add_board(hex_model *model, const hex_diagram *diagram)
{
    hex_vector home[3] = {model->axes[0], model->axes[1], model->axes[2]};
    for (int axis = 0; axis < 2 && diagram->dimensions == 2; axis++) {
        model->axes[axis] = hex_vector_along(home[axis], home[axis], diagram->options.explode);
    }
    model->axes[2].y *= 1 + diagram->options.explode;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        int coordinates[HEX_MAX_DIMENSIONS] = {0};
        hex_board_coordinates(diagram->board, cell, coordinates);
        if (hex_model_shows(diagram, cell)) {
            model->bodies[model->body_count++] =
                (hex_body){cell, centre_at(model->axes, coordinates), centre_at(home, coordinates),
                           colour_of(diagram, cell)};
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
        int coordinates[3];
        for (int axis = 0; axis < 3; axis++) {
            coordinates[axis] = (steps[i].up >> axis & 1) - (steps[i].down >> axis & 1);
        }
        bool shares_facet = false;
        for (size_t j = 0; j < model->shape.facet_count; j++) {
            hex_step step = model->shape.facets[j].step;
            shares_facet |= step.up == steps[i].up && step.down == steps[i].down;
        }
        hex_vector home = centre_at(model->axes, coordinates);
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
    if (diagram->dimensions == 3 ||
        (solid && diagram->dimensions == 2 && tiling == HEX_TILING_PROJECTED_CUBES)) {
        return HEX_OK;
    }
    if (!solid) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "only a 3D cell makes a mesh; draw this one as PNG, SVG or PDF");
    }
    return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                    "solids and meshes need a 3D board or a 2D lattice board; draw the slices of "
                    "this %dD %s board, as PNG, SVG or PDF",
                    diagram->dimensions, hex_board_kind(diagram->board));
}

hex_status hex_model_build(const hex_diagram *diagram, hex_model *model, hex_error *err)
{
    *model = (hex_model){0};
    HEX_TRY(check_board(diagram, err));
    if (diagram->dimensions == 2) {
        shape_cube(model);
    } else {
        hex_geometry *geometry = NULL;
        HEX_TRY(hex_geometry_create(diagram->board, &geometry, err));
        shape_cell(model, diagram, geometry);
        hex_geometry_free(geometry);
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
