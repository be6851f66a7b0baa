/* A model as a camera sees it, which the parts of the solid view share. */
#ifndef RENDER_VIEWS_PROJECTION_H
#define RENDER_VIEWS_PROJECTION_H

#include "render/space/camera.h"
#include "render/views/bounding_box.h"

/* Points between the centres of two cells in a row. */
#define HEX_SOLID_PITCH (1.6 * HEX_PITCH)

typedef struct {
    hex_diagram *diagram;
    hex_model model;
    hex_camera camera;
    hex_bounding_box box;
} hex_projection;

/* The board of a 2D lattice, on the floor under its cubes. */
void hex_draw_shadows(const hex_projection *view);

/* The overlay's walk as tetrahedra: in the box, and then one by one below it. */
void hex_draw_simplices(const hex_projection *view);
void hex_draw_simplex_steps(const hex_projection *view);

#endif
