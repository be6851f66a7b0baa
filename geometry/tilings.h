/* The shapes of cells, described in R^(d+1) before it is projected. */
#ifndef GEOMETRY_TILINGS_H
#define GEOMETRY_TILINGS_H

#include "geometry/kinds.h"

typedef struct {
    /* A cell's centre is (x_0, x_1, ..., x_d), with x_0 this multiple of x_1 + ... + x_d. */
    double first_coordinate;
    const char *name_in_3d;
    const char *name;
    const char *touching_kind; /* The board on which cells that touch are neighbours. */
    bool cube_shadow;          /* A cell is the shadow of a unit cube. */
    hex_step_rule facet_rule;
    size_t (*vertex_count)(int dimensions);
    void (*vertex)(int dimensions, size_t vertex, double *ambient);
    size_t (*vertex_neighbours)(int dimensions, size_t vertex, size_t *out);
} hex_cell_shape;

/* NULL for HEX_TILING_NONE. */
const hex_cell_shape *hex_shape_of(hex_tiling tiling);

#endif
