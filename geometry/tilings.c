#include "geometry/tilings.h"

#include <ndhex/geometry.h>

/* A vertex of the projected cube is a corner of the cube, numbered by its bits less one. The two
 * corners on the main diagonal fall on the centre. */
static size_t cube_vertex_count(int dimensions)
{
    return ((size_t)2 << dimensions) - 2;
}

static void cube_vertex(int dimensions, size_t vertex, double *ambient)
{
    for (int i = 0; i <= dimensions; i++) {
        ambient[i] = (double)((vertex + 1) >> i & 1);
    }
}

static size_t cube_vertex_neighbours(int dimensions, size_t vertex, size_t *out)
{
    size_t count = 0;
    for (int i = 0; i <= dimensions; i++) {
        size_t corner = (vertex + 1) ^ (size_t)1 << i;
        if (corner >= 1 && corner <= cube_vertex_count(dimensions)) {
            out[count++] = corner - 1;
        }
    }
    return count;
}

/* A vertex of the permutohedron is a permutation of 0..d, numbered in dictionary order. */
static size_t permutation_count(int dimensions)
{
    size_t count = 1;
    for (int i = 2; i <= dimensions + 1; i++) {
        count *= (size_t)i;
    }
    return count;
}

static void permutation_of(int dimensions, size_t number, int *values)
{
    for (int i = dimensions; i >= 0; i--) {
        size_t choices = (size_t)(dimensions - i) + 1;
        values[i] = (int)(number % choices);
        number /= choices;
        for (int later = i + 1; later <= dimensions; later++) {
            values[later] += values[later] >= values[i];
        }
    }
}

static size_t number_of(int dimensions, const int *values)
{
    size_t number = 0;
    for (int i = 0; i <= dimensions; i++) {
        number *= (size_t)(dimensions - i) + 1;
        for (int later = i + 1; later <= dimensions; later++) {
            number += values[later] < values[i];
        }
    }
    return number;
}

static void permutohedron_vertex(int dimensions, size_t vertex, double *ambient)
{
    int values[HEX_MAX_DIMENSIONS + 1];
    permutation_of(dimensions, vertex, values);
    for (int i = 0; i <= dimensions; i++) {
        ambient[i] = values[i] / (dimensions + 1.0);
    }
}

/* An edge exchanges two consecutive values. */
static size_t permutohedron_vertex_neighbours(int dimensions, size_t vertex, size_t *out)
{
    for (int low = 0; low < dimensions; low++) {
        int values[HEX_MAX_DIMENSIONS + 1];
        permutation_of(dimensions, vertex, values);
        for (int i = 0; i <= dimensions; i++) {
            values[i] += (values[i] == low) - (values[i] == low + 1);
        }
        out[low] = number_of(dimensions, values);
    }
    return (size_t)dimensions;
}

const hex_cell_shape *hex_shape_of(hex_tiling tiling)
{
    static const hex_cell_shape shapes[] = {
        [HEX_TILING_PROJECTED_CUBES] = {-1, "rhombic dodecahedron", "projected cube", "lattice",
                                        true, hex_cubes_share_facet, cube_vertex_count, cube_vertex,
                                        cube_vertex_neighbours},
        [HEX_TILING_PERMUTOHEDRA] = {0, "truncated octahedron", "permutohedron", "gale", false,
                                     hex_gale_adjacent, permutation_count, permutohedron_vertex,
                                     permutohedron_vertex_neighbours},
    };
    return tiling == HEX_TILING_NONE ? NULL : &shapes[tiling];
}

const char *hex_cell_shape_name(const hex_board *board)
{
    const hex_cell_shape *shape = hex_shape_of(hex_board_tiling(board));
    int dimensions = hex_board_dimensions(board);
    if (!shape || dimensions == 2) {
        return shape ? "hexagon" : NULL;
    }
    return dimensions == 3 ? shape->name_in_3d : shape->name;
}
