/* Where cells lie in space, and their shape.
 *
 * A point has d orthonormal coordinates on the hyperplane of R^(d+1) whose coordinates sum to zero.
 * All cells are translates of one polytope. Its vertices and facets are computed from their number
 * when asked for, since a 10-dimensional permutohedron has 39,916,800 vertices. */
#ifndef NDHEX_GEOMETRY_H
#define NDHEX_GEOMETRY_H

#include <ndhex/board.h>

HEX_BEGIN_DECLS

/* Such as "rhombic dodecahedron". NULL for a board without a tiling. */
const char *hex_cell_shape_name(const hex_board *board);

/* Never changes once created. Holds its own reference to the board. */
typedef struct hex_geometry hex_geometry;

/* A board without a tiling gets the plain grid for centres, and no vertices or facets. */
hex_status hex_geometry_create(const hex_board *board, hex_geometry **out, hex_error *err);
void hex_geometry_free(hex_geometry *geometry);

/* Projects d + 1 coordinates onto the hyperplane. */
void hex_geometry_project(const hex_geometry *geometry, const double *ambient, double *point);

/* The point at d board coordinates, which may be fractions or lie outside the box. */
void hex_geometry_locate(const hex_geometry *geometry, const double *coordinates, double *point);
void hex_geometry_centre(const hex_geometry *geometry, hex_cell cell, double *point);

/* The volume that the lattice of centres leaves for each cell. */
double hex_geometry_cell_volume(const hex_geometry *geometry);

/* Vertices, relative to the cell's centre. */
size_t hex_geometry_vertex_count(const hex_geometry *geometry);
void hex_geometry_vertex(const hex_geometry *geometry, size_t vertex, double *point);

/* Writes the vertices that share an edge with `vertex`, and returns their number.
 * `out` holds d + 1 entries. */
size_t hex_geometry_vertex_neighbours(const hex_geometry *geometry, size_t vertex, size_t *out);

/* Facets. Each lies halfway to the neighbour that its step leads to. */
size_t hex_geometry_facet_count(const hex_geometry *geometry);
hex_step hex_geometry_facet_step(const hex_geometry *geometry, size_t facet);

/* Writes the outward unit normal, and returns the facet's distance from the centre. */
double hex_geometry_facet_plane(const hex_geometry *geometry, size_t facet, double *normal);

/* Returns the number of vertices on a facet, and writes them if `capacity` holds them all. In 3D
 * they run counter-clockwise as seen from outside. Takes time in proportion to all vertices. */
size_t hex_geometry_facet_vertices(const hex_geometry *geometry, size_t facet, size_t *out,
                                   size_t capacity);

HEX_END_DECLS

#endif
