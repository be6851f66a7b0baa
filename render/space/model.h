/* A position as copies of one polyhedron, which the solid views paint and the meshes write out.
 * Lengths are those of the geometry module. Rows and columns lie level, and layers rise. */
#ifndef RENDER_SPACE_MODEL_H
#define RENDER_SPACE_MODEL_H

#include "render/diagram/diagram.h"
#include "render/space/vector.h"

/* The truncated octahedron has the most of each. */
enum { HEX_MOST_VERTICES = 24, HEX_MOST_FACETS = 14, HEX_MOST_CORNERS = 6 };

typedef struct {
    size_t corners[HEX_MOST_CORNERS]; /* Counter-clockwise, as seen from outside. */
    size_t corner_count;
    hex_vector normal;
    hex_step step; /* To the cell behind it; no step for a cube. */
} hex_facet;

typedef struct {
    hex_vector vertices[HEX_MOST_VERTICES];
    size_t vertex_count;
    hex_facet facets[HEX_MOST_FACETS];
    size_t facet_count;
} hex_polyhedron;

typedef struct {
    hex_cell cell; /* HEX_NO_CELL in the cell view. */
    hex_vector centre;
    hex_vector home; /* Its centre before the model was exploded. */
    hex_colour colour;
} hex_body;

typedef struct {
    hex_polyhedron shape;
    int board_axes[3];  /* The axes that it shows, in rising order. The others are cut to one cell.
                         */
    hex_vector axes[3]; /* One step along each, exploded. */
    hex_body *bodies;
    size_t body_count;
} hex_model;

/* The model of the diagram's view, which is solid or cell. Free it in either case. */
hex_status hex_model_build(const hex_diagram *diagram, hex_model *model, hex_error *err);
void hex_model_free(hex_model *model);

/* The point at these board coordinates, one for each axis of the board. */
hex_vector hex_model_point(const hex_model *model, const double *coordinates);

/* True when the solid view gives this cell a body. */
bool hex_model_shows(const hex_diagram *diagram, hex_cell cell);

#endif
