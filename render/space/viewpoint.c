#include "render/space/viewpoint.h"

enum { MOST_SUBJECTS = 48, MOST_OBSTACLES = 512, AZIMUTH_STEP = 6 };

static const double usual_elevation = 23;

typedef struct {
    const hex_model *model;
    double room; /* What each subject needs around it, in steps along a row. */
    hex_vector subjects[MOST_SUBJECTS];
    size_t subject_count;
    hex_vector obstacles[MOST_OBSTACLES];
    size_t obstacle_count;
} sight_lines;

static void add_walk(sight_lines *sight, const hex_overlay_simplices *walk)
{
    size_t count = (size_t)walk->players + walk->steps;
    for (size_t i = 0; i < count; i += count / MOST_SUBJECTS + 1) {
        const int *at = walk->vertices[i].at;
        sight->subjects[sight->subject_count++] =
            hex_model_point(sight->model, (double[]){at[0], at[1], at[2]});
    }
    sight->room = 0.6;
}

/* Takes an even sample where there are too many. */
static void add_bodies(sight_lines *sight, const hex_diagram *diagram)
{
    const hex_model *model = sight->model;
    size_t marked = 0;
    for (size_t i = 0; i < model->body_count; i++) {
        marked += diagram->states[model->bodies[i].cell].in_chain;
    }
    for (size_t i = 0, seen = 0; i < model->body_count; i++) {
        const hex_cell_state *state = &diagram->states[model->bodies[i].cell];
        if (state->in_chain && seen++ % (marked / MOST_SUBJECTS + 1) == 0) {
            sight->subjects[sight->subject_count++] = model->bodies[i].centre;
        } else if (!state->in_chain && !state->faded && model->body_count <= MOST_OBSTACLES) {
            sight->obstacles[sight->obstacle_count++] = model->bodies[i].centre;
        }
    }
}

/* From 1 where two points fall on each other in the picture, to 0 where they are `room` apart. */
static double overlap(const hex_camera *camera, hex_vector a, hex_vector b, double room)
{
    hex_point apart = hex_camera_project(camera, hex_vector_along(a, b, -1));
    return fmax(0, 1 - hex_point_length(apart) / room);
}

static double subject_cost(const sight_lines *sight, const hex_camera *camera)
{
    double cost = 0;
    for (size_t i = 0; i < sight->subject_count; i++) {
        hex_vector subject = sight->subjects[i];
        for (size_t j = 0; j < i; j++) {
            double share = overlap(camera, subject, sight->subjects[j], sight->room);
            /* Past this their numbers would cover each other. */
            cost += share + 3 * share * share + 30 * fmax(0, share - 0.45);
        }
        double hidden = 0;
        for (size_t j = 0; j < sight->obstacle_count; j++) {
            hex_vector obstacle = sight->obstacles[j];
            if (hex_vector_dot(hex_vector_along(obstacle, subject, -1), camera->towards) > 0) {
                hidden = fmax(hidden, overlap(camera, subject, obstacle, 1));
            }
        }
        cost += 0.5 * hidden;
    }
    return cost / (double)sight->subject_count;
}

/* Grows as an axis is seen end on, or a face edge on. */
static double box_cost(const sight_lines *sight, const hex_camera *camera)
{
    double cost = 0;
    for (int axis = 0; axis < 3; axis++) {
        hex_point one = hex_camera_project(camera, sight->model->axes[axis]);
        hex_point other = hex_camera_project(camera, sight->model->axes[(axis + 1) % 3]);
        cost += 4 * fmax(0, 0.55 - hex_point_length(one));
        cost += 4 * fmax(0, 0.2 - fabs(hex_point_dot(hex_point_normal(one), other)));
    }
    return cost;
}

void hex_choose_viewpoint(hex_diagram *diagram, const hex_model *model)
{
    hex_figure_layout *layout = &diagram->layout;
    if (layout->has_camera) {
        return;
    }
    sight_lines sight = {.model = model, .room = 1};
    double pitch = sqrt(hex_vector_dot(model->axes[1], model->axes[1]));
    if (hex_diagram_shows_simplices(diagram)) {
        add_walk(&sight, &diagram->overlay->walk);
    } else {
        add_bodies(&sight, diagram);
    }
    /* Left to itself it looks a little to one side of the rows, however they slant. */
    double usual =
        30 - 34 * hex_vector_dot(hex_vector_unit(model->axes[0]), hex_vector_unit(model->axes[1]));
    usual = round(fmin(usual, 47));
    layout->has_camera = true;
    layout->azimuth = usual;
    layout->elevation = usual_elevation;
    /* Layers that are pulled apart are best seen from the side. */
    bool search =
        sight.subject_count > 1 && !diagram->options.set_camera && diagram->options.explode == 0;
    double least = INFINITY;
    for (int turn = -180; search && turn < 180; turn += AZIMUTH_STEP) {
        for (int rise = -9; rise <= 27; rise += 9) {
            hex_camera camera = hex_camera_at(usual + turn, usual_elevation + rise, 1 / pitch);
            double cost = subject_cost(&sight, &camera) + box_cost(&sight, &camera) +
                          0.0006 * fabs((double)turn) + 0.002 * fabs((double)rise);
            if (cost < least) {
                least = cost;
                layout->azimuth = usual + turn;
                layout->elevation = usual_elevation + rise;
            }
        }
    }
}
