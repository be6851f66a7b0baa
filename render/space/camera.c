#include "render/space/camera.h"

#include <stdlib.h>

hex_camera hex_camera_make(const hex_diagram *diagram, double azimuth, double elevation,
                           double scale)
{
    const hex_draw_options *options = &diagram->options;
    double turn = options->motion == HEX_MOTION_TURN ? (double)(options->frame % 360) : 0;
    return hex_camera_at(turn + (options->set_camera ? options->azimuth : azimuth),
                         options->set_camera ? options->elevation : elevation, scale);
}

hex_camera hex_camera_at(double azimuth, double elevation, double scale)
{
    double around = hex_radians(azimuth);
    double above = hex_radians(elevation);
    hex_camera camera = {
        .right = {cos(around), 0, -sin(around)},
        .towards = {sin(around) * cos(above), sin(above), cos(around) * cos(above)},
        .scale = scale};
    camera.up = hex_vector_cross(camera.towards, camera.right);
    return camera;
}

hex_point hex_camera_project(const hex_camera *camera, hex_vector vector)
{
    return (hex_point){camera->scale * hex_vector_dot(vector, camera->right),
                       -camera->scale * hex_vector_dot(vector, camera->up)};
}

bool hex_camera_sees(const hex_camera *camera, const hex_facet *facet)
{
    return hex_vector_dot(facet->normal, camera->towards) > 1e-9;
}

hex_colour hex_camera_shade(const hex_camera *camera, const hex_facet *facet, hex_colour colour)
{
    hex_vector light = hex_vector_unit(hex_vector_along(
        hex_vector_along(camera->towards, camera->up, 0.95), camera->right, -0.55));
    /* At this much light a facet has the colour itself. */
    double lit = hex_vector_dot(facet->normal, light) - 0.6;
    return lit > 0 ? hex_colour_lighter(colour, 0.62 * lit)
                   : hex_colour_darker(colour, -0.34 * lit);
}

void hex_camera_draw_facet(const hex_camera *camera, hex_scene *scene, const hex_polyhedron *shape,
                           const hex_facet *facet, hex_vector centre, hex_paint paint)
{
    hex_point points[HEX_MOST_CORNERS];
    for (size_t i = 0; i < facet->corner_count; i++) {
        points[i] = hex_camera_project(
            camera, hex_vector_along(centre, shape->vertices[facet->corners[i]], 1));
    }
    hex_scene_polygon(scene, points, facet->corner_count, paint);
}

typedef struct {
    double depth;
    size_t index;
    hex_body body;
} ranked_body;

static int by_depth(const void *left, const void *right)
{
    const ranked_body *a = left;
    const ranked_body *b = right;
    if (a->depth != b->depth) {
        return a->depth < b->depth ? -1 : 1;
    }
    return a->index < b->index ? -1 : a->index > b->index;
}

bool hex_camera_sort(const hex_camera *camera, hex_model *model)
{
    ranked_body *ranks = calloc(model->body_count + 1, sizeof *ranks);
    if (!ranks) {
        return false;
    }
    for (size_t i = 0; i < model->body_count; i++) {
        hex_body body = model->bodies[i];
        ranks[i] = (ranked_body){hex_vector_dot(body.home, camera->towards), i, body};
    }
    qsort(ranks, model->body_count, sizeof *ranks, by_depth);
    for (size_t i = 0; i < model->body_count; i++) {
        model->bodies[i] = ranks[i].body;
    }
    free(ranks);
    return true;
}
