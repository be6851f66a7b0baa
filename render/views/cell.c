/* The shape of one cell: a hexagon, a polyhedron, or the projected edges of a polytope. */
#include <ndhex/geometry.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/diagram/pieces.h"
#include "render/space/camera.h"
#include "render/views/tile.h"
#include "render/views/views.h"

enum { MOST_VERTICES = 10000 };

static const double cell_radius = 130;

static void draw_hexagons(const hex_diagram *diagram)
{
    int skew = hex_slice_skew(diagram->board, diagram->options.slicing);
    bool ring = diagram->options.with_neighbours;
    hex_tile tile = hex_tile_make(diagram, skew, ring ? 0.65 * cell_radius : 1.3 * cell_radius);
    const hex_step *steps = hex_board_steps(diagram->board);
    for (size_t i = 0; ring && i < hex_board_step_count(diagram->board); i++) {
        hex_point at = {0};
        for (int side = 0; side < 2; side++) {
            int axis = tile.axes[side];
            at = hex_point_along(at, tile.steps[side],
                                 (steps[i].up >> axis & 1) - (steps[i].down >> axis & 1));
        }
        hex_tile_draw_cell(&tile, at,
                           (hex_paint){diagram->palette->cell, diagram->palette->grid, 1.2, 0});
        if (!diagram->options.hide_coordinates) {
            hex_scene_text(diagram->scene, at, hex_step_name(diagram->board, steps[i]).text,
                           (hex_type){.size = 14, .colour = diagram->palette->muted});
        }
    }
    hex_colour colour = diagram->palette->players[0];
    hex_tile_draw_cell(&tile, (hex_point){0},
                       (hex_paint){colour, hex_rim_colour(diagram, colour), 1.6, 0});
}

/* A lone cell is glass: the edges at its back show through. */
static void draw_polyhedron(const hex_diagram *diagram, const hex_camera *camera,
                            const hex_polyhedron *shape, const hex_body *body, bool glass)
{
    hex_colour rim = glass ? hex_player_ink(diagram, 0) : hex_colour_darker(body->colour, 0.4);
    if (!glass && hex_colour_luminance(body->colour) < 0.08) {
        rim = diagram->palette->grid;
    }
    for (int front = !glass; front <= 1; front++) {
        for (size_t i = 0; i < shape->facet_count; i++) {
            const hex_facet *facet = &shape->facets[i];
            hex_colour colour = glass ? hex_colour_lighter(body->colour, 0.35) : body->colour;
            hex_paint paint = {.stroke = rim, .width = glass && front ? 1.8 : 0.9};
            if (front) {
                paint.fill =
                    hex_colour_faded(hex_camera_shade(camera, facet, colour), glass ? 0.72 : 1);
            }
            if (hex_camera_sees(camera, facet) == front) {
                hex_camera_draw_facet(camera, diagram->scene, shape, facet, body->centre, paint);
            }
        }
    }
}

static hex_status draw_polyhedra(const hex_diagram *diagram, hex_model *model, hex_error *err)
{
    bool alone = model->body_count == 1;
    double radius = 0;
    for (size_t i = 0; i < model->shape.vertex_count; i++) {
        hex_vector vertex = model->shape.vertices[i];
        radius = fmax(radius, sqrt(hex_vector_dot(vertex, vertex)));
    }
    hex_camera camera = hex_camera_make(diagram, 24, 16, (alone ? 1 : 0.33) * cell_radius / radius);
    if (!hex_camera_sort(&camera, model)) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < model->body_count; i++) {
        const hex_body *body = &model->bodies[i];
        hex_point centre = hex_camera_project(&camera, body->centre);
        hex_paint spoke = {.stroke = diagram->palette->muted, .width = 0.9};
        /* Spokes run from surface to surface, so they lie between their two bodies. */
        double gap = sqrt(hex_vector_dot(body->home, body->home) /
                          fmax(hex_vector_dot(body->centre, body->centre), 1e-9)) /
                     2;
        hex_point near_end = hex_point_between((hex_point){0}, centre, gap);
        hex_point far_end = hex_point_between(centre, (hex_point){0}, gap);
        bool before = hex_vector_dot(body->home, camera.towards) > 0;
        if (gap > 0 && before) {
            hex_scene_line(diagram->scene, near_end, far_end, spoke);
        }
        draw_polyhedron(diagram, &camera, &model->shape, body, alone);
        if (gap > 0 && !before) {
            hex_scene_line(diagram->scene, near_end, far_end, spoke);
        }
    }
    return HEX_OK;
}

/* Three directions in the board's space. In the plane of the first two, the d + 1 projected axes
 * point to corners of a regular polygon. A prime number of corners keeps vertices from falling
 * on each other. Where d + 1 is prime itself, this is the Coxeter plane. */
typedef struct {
    double directions[3][HEX_MAX_DIMENSIONS];
    int dimensions;
    hex_camera camera;
} projection;

static projection projection_of(const hex_diagram *diagram, const hex_geometry *geometry)
{
    projection view = {.dimensions = diagram->dimensions,
                       .camera = hex_camera_make(diagram, 0, 0, 1)};
    int corners = view.dimensions < 5 ? 5 : view.dimensions < 7 ? 7 : 11;
    for (int i = 0; i < 3; i++) {
        double ambient[HEX_MAX_DIMENSIONS + 1];
        for (int k = 0; k <= view.dimensions; k++) {
            double angle = 2 * M_PI * (k - view.dimensions / 2.0) / corners;
            ambient[k] = i == 0 ? sin(angle) : cos(i * angle);
        }
        hex_geometry_project(geometry, ambient, view.directions[i]);
        double length = 0;
        for (int axis = 0; axis < view.dimensions; axis++) {
            length = hypot(length, view.directions[i][axis]);
        }
        for (int axis = 0; axis < view.dimensions; axis++) {
            view.directions[i][axis] /= length;
        }
    }
    return view;
}

static hex_point flatten(const projection *view, const double *point)
{
    double parts[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (int axis = 0; axis < view->dimensions; axis++) {
            parts[i] += view->directions[i][axis] * point[axis];
        }
    }
    return hex_camera_project(&view->camera, (hex_vector){parts[0], parts[1], parts[2]});
}

static hex_point vertex_at(const projection *view, const hex_geometry *geometry, size_t vertex)
{
    double point[HEX_MAX_DIMENSIONS];
    hex_geometry_vertex(geometry, vertex, point);
    return flatten(view, point);
}

static void draw_neighbour_centres(const hex_diagram *diagram, const hex_geometry *geometry,
                                   const projection *view, double radius)
{
    const hex_step *steps = hex_board_steps(diagram->board);
    double point[HEX_MAX_DIMENSIONS];
    hex_geometry_locate(geometry, (double[HEX_MAX_DIMENSIONS]){0}, point);
    hex_point origin = flatten(view, point);
    for (size_t i = 0; i < hex_board_step_count(diagram->board); i++) {
        double coordinates[HEX_MAX_DIMENSIONS];
        for (int axis = 0; axis < diagram->dimensions; axis++) {
            coordinates[axis] = (steps[i].up >> axis & 1) - (steps[i].down >> axis & 1);
        }
        hex_geometry_locate(geometry, coordinates, point);
        hex_colour colour = diagram->palette->players[1];
        hex_scene_circle(diagram->scene, hex_point_from(origin, flatten(view, point)), radius,
                         (hex_paint){colour, hex_rim_colour(diagram, colour), 0.2 * radius, 0});
    }
}

static void draw_wireframe(const hex_diagram *diagram, const hex_geometry *geometry)
{
    size_t vertices = hex_geometry_vertex_count(geometry);
    projection view = projection_of(diagram, geometry);
    double reach = 0;
    for (size_t i = 0; i < vertices; i++) {
        reach = fmax(reach, hex_point_length(vertex_at(&view, geometry, i)));
    }
    view.camera.scale = (diagram->options.with_neighbours ? 0.9 : 1.3) * cell_radius / reach;
    double width = fmin(1.5, 9 / sqrt((double)vertices));
    hex_paint line = {.stroke = hex_player_ink(diagram, 0), .width = width};
    for (size_t i = 0; i < vertices; i++) {
        size_t others[HEX_MAX_DIMENSIONS + 1];
        size_t count = hex_geometry_vertex_neighbours(geometry, i, others);
        for (size_t j = 0; j < count; j++) {
            if (others[j] > i) {
                hex_scene_line(diagram->scene, vertex_at(&view, geometry, i),
                               vertex_at(&view, geometry, others[j]), line);
            }
        }
    }
    for (size_t i = 0; i < vertices; i++) {
        hex_scene_circle(diagram->scene, vertex_at(&view, geometry, i), 2.2 * width,
                         (hex_paint){.fill = diagram->palette->ink});
    }
    if (diagram->options.with_neighbours) {
        draw_neighbour_centres(diagram, geometry, &view, 3.4 * width);
    }
}

static void describe(hex_diagram *diagram, const hex_geometry *geometry)
{
    const char *name = hex_cell_shape_name(diagram->board);
    int dimensions = diagram->dimensions;
    size_t facets = hex_geometry_facet_count(geometry);
    size_t neighbours = hex_board_step_count(diagram->board);
    char around[100] = "";
    if (diagram->options.with_neighbours && neighbours > facets) {
        snprintf(around, sizeof around, "\n%zu neighbours, %zu without a shared facet", neighbours,
                 neighbours - facets);
    } else if (diagram->options.with_neighbours) {
        snprintf(around, sizeof around, ", %zu neighbours", neighbours);
    }
    if (name) {
        hex_diagram_remark(diagram, "%c%s in %dD\n%zu vertices, %zu %s%s", *name - 'a' + 'A',
                           name + 1, dimensions, hex_geometry_vertex_count(geometry), facets,
                           dimensions == 2 ? "sides" : "facets", around);
    }
}

static hex_status draw_cell(hex_diagram *diagram, const hex_geometry *geometry, hex_error *err)
{
    size_t vertices = hex_geometry_vertex_count(geometry);
    if (vertices > MOST_VERTICES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "this cell has %zu vertices, and a wireframe shows at most %d; --dim 6 "
                        "or --board lattice would fit",
                        vertices, MOST_VERTICES);
    }
    describe(diagram, geometry);
    if (diagram->dimensions == 2 && vertices > 0) {
        draw_hexagons(diagram);
        return HEX_OK;
    }
    if (diagram->dimensions > 3 && vertices > 0) {
        draw_wireframe(diagram, geometry);
        return HEX_OK;
    }
    hex_model model;
    hex_status status = hex_model_build(diagram, &model, err);
    if (status == HEX_OK) {
        status = draw_polyhedra(diagram, &model, err);
    }
    hex_model_free(&model);
    return status;
}

hex_status hex_view_cell(hex_diagram *diagram, hex_error *err)
{
    hex_geometry *geometry = NULL;
    HEX_TRY(hex_geometry_create(diagram->board, &geometry, err));
    hex_status status = draw_cell(diagram, geometry, err);
    hex_geometry_free(geometry);
    return status;
}
