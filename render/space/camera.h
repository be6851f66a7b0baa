/* A parallel view of space, lit from over the viewer's left shoulder. */
#ifndef RENDER_SPACE_CAMERA_H
#define RENDER_SPACE_CAMERA_H

#include "render/space/model.h"

typedef struct {
    hex_vector right, up, towards;
    double scale; /* Points to a unit of space. */
} hex_camera;

hex_camera hex_camera_at(double azimuth, double elevation, double scale);

/* The angles are the view's own, and give way to the options'. */
hex_camera hex_camera_make(const hex_diagram *diagram, double azimuth, double elevation,
                           double scale);

hex_point hex_camera_project(const hex_camera *camera, hex_vector vector);
bool hex_camera_sees(const hex_camera *camera, const hex_facet *facet);

/* A colour, as the light shows it on a facet. */
hex_colour hex_camera_shade(const hex_camera *camera, const hex_facet *facet, hex_colour colour);

void hex_camera_draw_facet(const hex_camera *camera, hex_scene *scene, const hex_polyhedron *shape,
                           const hex_facet *facet, hex_vector centre, hex_paint paint);

/* Orders the bodies from back to front. Each lies in the Voronoi cell of its home, so a plane
 * halfway between two homes parts any two bodies, and this order hides exactly what it should. */
bool hex_camera_sort(const hex_camera *camera, hex_model *model);

#endif
