#include <ndhex/geometry.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <gsl/gsl_linalg.h>

#include "base/error.h"
#include "geometry/steps.h"
#include "geometry/tilings.h"

enum { AMBIENT = HEX_MAX_DIMENSIONS + 1, MOST_FACETS = (2 << HEX_MAX_DIMENSIONS) - 2 };

struct hex_geometry {
    hex_board *board;
    const hex_cell_shape *shape;
    int dimensions;
    double basis[HEX_MAX_DIMENSIONS][AMBIENT];
    size_t facet_count;
    hex_step facets[MOST_FACETS];
};

/* Orthogonalises e_0 - e_1, e_1 - e_2, ... GSL works on views of the stack, so it cannot fail. */
static void find_basis(hex_geometry *geometry)
{
    size_t d = (size_t)geometry->dimensions;
    double roots[AMBIENT * HEX_MAX_DIMENSIONS] = {0};
    double reflections[HEX_MAX_DIMENSIONS];
    gsl_matrix_view qr = gsl_matrix_view_array(roots, d + 1, d);
    gsl_vector_view tau = gsl_vector_view_array(reflections, d);
    for (size_t i = 0; i < d; i++) {
        gsl_matrix_set(&qr.matrix, i, i, 1);
        gsl_matrix_set(&qr.matrix, i + 1, i, -1);
    }
    gsl_linalg_QR_decomp(&qr.matrix, &tau.vector);
    for (size_t i = 0; i < d; i++) {
        /* Column i of Q, with the sign that Gram-Schmidt would give it. */
        geometry->basis[i][i] = copysign(1, gsl_matrix_get(&qr.matrix, i, i));
        gsl_vector_view column = gsl_vector_view_array(geometry->basis[i], d + 1);
        gsl_linalg_QR_Qvec(&qr.matrix, &tau.vector, &column.vector);
    }
}

static void find_facets(hex_geometry *geometry)
{
    for (size_t code = 0, codes = hex_step_codes(geometry->dimensions); code < codes; code++) {
        hex_step step = hex_step_decode(geometry->board, code);
        if (hex_step_obeys(geometry->shape->facet_rule, step.up, step.down)) {
            geometry->facets[geometry->facet_count++] = step;
        }
    }
}

hex_status hex_geometry_create(const hex_board *board, hex_geometry **out, hex_error *err)
{
    hex_geometry *geometry = *out = calloc(1, sizeof *geometry);
    if (!geometry) {
        return HEX_FAIL_MEMORY(err);
    }
    geometry->board = hex_board_retain(board);
    geometry->shape = hex_shape_of(hex_board_tiling(board));
    geometry->dimensions = hex_board_dimensions(board);
    find_basis(geometry);
    if (geometry->shape) {
        find_facets(geometry);
    }
    return HEX_OK;
}

void hex_geometry_free(hex_geometry *geometry)
{
    if (geometry) {
        hex_board_free(geometry->board);
        free(geometry);
    }
}

static double dot(const double *a, const double *b, int length)
{
    double sum = 0;
    for (int i = 0; i < length; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

void hex_geometry_project(const hex_geometry *geometry, const double *ambient, double *point)
{
    for (int i = 0; i < geometry->dimensions; i++) {
        point[i] = dot(geometry->basis[i], ambient, geometry->dimensions + 1);
    }
}

void hex_geometry_locate(const hex_geometry *geometry, const double *coordinates, double *point)
{
    if (!geometry->shape) {
        memmove(point, coordinates, (size_t)geometry->dimensions * sizeof *point);
        return;
    }
    double ambient[AMBIENT] = {0};
    for (int axis = 0; axis < geometry->dimensions; axis++) {
        ambient[0] += geometry->shape->first_coordinate * coordinates[axis];
        ambient[axis + 1] = coordinates[axis];
    }
    hex_geometry_project(geometry, ambient, point);
}

void hex_geometry_centre(const hex_geometry *geometry, hex_cell cell, double *point)
{
    int at[HEX_MAX_DIMENSIONS];
    double coordinates[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(geometry->board, cell, at);
    for (int axis = 0; axis < geometry->dimensions; axis++) {
        coordinates[axis] = at[axis];
    }
    hex_geometry_locate(geometry, coordinates, point);
}

double hex_geometry_cell_volume(const hex_geometry *geometry)
{
    size_t d = (size_t)geometry->dimensions;
    double edges[HEX_MAX_DIMENSIONS * HEX_MAX_DIMENSIONS];
    double reflections[HEX_MAX_DIMENSIONS];
    for (size_t axis = 0; axis < d; axis++) {
        double unit[HEX_MAX_DIMENSIONS] = {0};
        unit[axis] = 1;
        hex_geometry_locate(geometry, unit, &edges[axis * d]);
    }
    gsl_matrix_view qr = gsl_matrix_view_array(edges, d, d);
    gsl_vector_view tau = gsl_vector_view_array(reflections, d);
    gsl_linalg_QR_decomp(&qr.matrix, &tau.vector);
    double determinant = 1;
    for (size_t i = 0; i < d; i++) {
        determinant *= gsl_matrix_get(&qr.matrix, i, i);
    }
    return fabs(determinant);
}

size_t hex_geometry_vertex_count(const hex_geometry *geometry)
{
    return geometry->shape ? geometry->shape->vertex_count(geometry->dimensions) : 0;
}

void hex_geometry_vertex(const hex_geometry *geometry, size_t vertex, double *point)
{
    double ambient[AMBIENT];
    geometry->shape->vertex(geometry->dimensions, vertex, ambient);
    hex_geometry_project(geometry, ambient, point);
}

size_t hex_geometry_vertex_neighbours(const hex_geometry *geometry, size_t vertex, size_t *out)
{
    return geometry->shape->vertex_neighbours(geometry->dimensions, vertex, out);
}

size_t hex_geometry_facet_count(const hex_geometry *geometry)
{
    return geometry->facet_count;
}

hex_step hex_geometry_facet_step(const hex_geometry *geometry, size_t facet)
{
    return geometry->facets[facet];
}

double hex_geometry_facet_plane(const hex_geometry *geometry, size_t facet, double *normal)
{
    double step[HEX_MAX_DIMENSIONS];
    for (int axis = 0; axis < geometry->dimensions; axis++) {
        step[axis] = hex_step_along(geometry->facets[facet], axis);
    }
    hex_geometry_locate(geometry, step, normal);
    double length = sqrt(dot(normal, normal, geometry->dimensions));
    for (int i = 0; i < geometry->dimensions; i++) {
        normal[i] /= length;
    }
    return length / 2;
}

/* Positive when a, b, c turn counter-clockwise as seen from where `normal` points. */
static double turn(const hex_geometry *geometry, const double *normal, size_t a, size_t b, size_t c)
{
    double p[HEX_MAX_DIMENSIONS] = {0};
    double q[HEX_MAX_DIMENSIONS] = {0};
    double r[HEX_MAX_DIMENSIONS] = {0};
    hex_geometry_vertex(geometry, a, p);
    hex_geometry_vertex(geometry, b, q);
    hex_geometry_vertex(geometry, c, r);
    double volume = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        volume += normal[i] * ((q[j] - p[j]) * (r[k] - p[k]) - (q[k] - p[k]) * (r[j] - p[j]));
    }
    return volume;
}

/* Sorts a convex polygon's corners by their direction from the first. */
static void order_polygon(const hex_geometry *geometry, const double *normal, size_t *corners,
                          size_t count)
{
    for (size_t i = 1; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            if (turn(geometry, normal, corners[0], corners[i], corners[j]) < 0) {
                size_t earlier = corners[j];
                corners[j] = corners[i];
                corners[i] = earlier;
            }
        }
    }
}

size_t hex_geometry_facet_vertices(const hex_geometry *geometry, size_t facet, size_t *out,
                                   size_t capacity)
{
    double normal[HEX_MAX_DIMENSIONS] = {0};
    double distance = hex_geometry_facet_plane(geometry, facet, normal);
    size_t count = 0;
    for (size_t vertex = 0, all = hex_geometry_vertex_count(geometry); vertex < all; vertex++) {
        double point[HEX_MAX_DIMENSIONS];
        hex_geometry_vertex(geometry, vertex, point);
        if (dot(point, normal, geometry->dimensions) > distance - 1e-9) {
            if (count < capacity) {
                out[count] = vertex;
            }
            count++;
        }
    }
    if (geometry->dimensions == 3 && count <= capacity) {
        order_polygon(geometry, normal, out, count);
    }
    return count;
}
