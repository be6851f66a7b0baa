#include <ndhex/fixed_point.h>

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "core/experiments/walk/matrix.h"
#include "core/experiments/walk/walker.h"

enum { FIRST_REACH = 4, LONGEST_NEWTON_REACH = 64, LONGEST_REACH = 1 << 28 };
enum { EVALUATIONS_BETWEEN_REPORTS = 64 };

/* Meshes are powers of two, so every grid point is exact and lies on all finer grids. */
#define FIRST_MESH 0.25
#define FINEST_MESH 0x1p-52
#define SHORTEST_SECANT 0x1p-40
#define ROUNDING 1e-9

typedef struct {
    hex_fixed_point_options options;
    hex_fixed_point_result best;
    double mesh;
    double centre[HEX_MAX_DIMENSIONS]; /* Where the last walk saw the map turn round. */
    bool over;
    hex_status status;
    hex_error *err;
} search;

static int longest_axis(const double *move, int dimensions)
{
    int longest = 0;
    for (int axis = 1; axis < dimensions; axis++) {
        longest = fabs(move[axis]) > fabs(move[longest]) ? axis : longest;
    }
    return longest;
}

/* Gives the vector from the point to its image. */
static void evaluate(search *job, const double *point, double *move)
{
    const hex_fixed_point_options *options = &job->options;
    double image[HEX_MAX_DIMENSIONS] = {0};
    options->map(options->context, point, image);
    job->best.evaluations++;
    for (int axis = 0; axis < options->dimensions; axis++) {
        if (!(image[axis] >= -ROUNDING && image[axis] <= 1 + ROUNDING)) {
            job->status = HEX_FAIL(job->err, HEX_ERR_ARGUMENT,
                                   "the map leaves the unit cube: image[%d] is %g where point[%d] "
                                   "is %g",
                                   axis, image[axis], axis, point[axis]);
            job->over = true;
            return;
        }
        move[axis] = fmin(fmax(image[axis], 0), 1) - point[axis];
    }
    double residual = fabs(move[longest_axis(move, options->dimensions)]);
    if (residual < job->best.residual) {
        job->best.residual = residual;
        job->best.converged = residual <= options->tolerance;
        memcpy(job->best.point, point, sizeof job->best.point);
    }
    bool report = options->progress && job->best.evaluations % EVALUATIONS_BETWEEN_REPORTS == 0;
    job->over = job->best.converged || job->best.evaluations >= options->max_evaluations ||
                (report && !options->progress(options->context, -1));
}

/* Plays Hex on the grid points within `reach` meshes of the centre, coloured by their moves as seen
 * through `inverse_jacobian`. True when two neighbours of one colour move opposite ways: the centre
 * is then one of them. False when a chain crosses the window without that. */
static bool walk_to_a_turn(search *job, int reach, const hex_matrix *inverse_jacobian)
{
    int dimensions = job->options.dimensions;
    double low[HEX_MAX_DIMENSIONS] = {0};
    int extents[HEX_MAX_DIMENSIONS] = {0};
    for (int axis = 0; axis < dimensions; axis++) {
        low[axis] = fmax(job->centre[axis] - reach * job->mesh, 0);
        double high = fmin(job->centre[axis] + reach * job->mesh, 1);
        extents[axis] = (int)((high - low[axis]) / job->mesh) + 1;
    }
    hex_triangulation cut = hex_gale_triangulation(dimensions);
    hex_walker walker = hex_walker_start(&cut, extents);
    int ways[HEX_MAX_DIMENSIONS] = {0}; /* How each colour's last point moves; 0 in the padding. */
    while (!job->over) {
        bool far = false;
        int colour = hex_walker_padding(&walker, &far);
        if (far) {
            return false;
        }
        int way = 0;
        if (colour == HEX_NO_PLAYER) {
            double point[HEX_MAX_DIMENSIONS] = {0};
            double move[HEX_MAX_DIMENSIONS] = {0};
            double seen[HEX_MAX_DIMENSIONS] = {0};
            for (int axis = 0; axis < dimensions; axis++) {
                point[axis] = low[axis] + walker.corners[walker.newest][axis] * job->mesh;
            }
            evaluate(job, point, move);
            hex_matrix_apply(inverse_jacobian, move, seen);
            colour = longest_axis(seen, dimensions);
            way = seen[colour] > 0 ? 1 : -1;
            if (way == -ways[colour]) {
                memcpy(job->centre, point, sizeof point);
                return true;
            }
        }
        ways[colour] = way;
        hex_walker_pivot(&walker, colour);
    }
    return false;
}

/* Where the map swirls or repels, a chain can cross a small window and pass the fixed point by.
 * Through the inverse of the map's slopes every move points at it instead, as in Newton's method.
 */
static bool invert_jacobian(search *job, hex_matrix *inverse_jacobian)
{
    hex_matrix slopes = {.size = job->options.dimensions};
    double here[HEX_MAX_DIMENSIONS] = {0};
    evaluate(job, job->centre, here);
    for (int axis = 0; axis < slopes.size && !job->over; axis++) {
        double step = fmax(job->mesh, SHORTEST_SECANT) * (job->centre[axis] < 0.5 ? 1 : -1);
        double point[HEX_MAX_DIMENSIONS];
        double there[HEX_MAX_DIMENSIONS] = {0};
        memcpy(point, job->centre, sizeof point);
        point[axis] += step;
        evaluate(job, point, there);
        for (int row = 0; row < slopes.size; row++) {
            slopes.rows[row][axis] = (here[row] - there[row]) / step;
        }
    }
    return hex_matrix_invert(slopes, inverse_jacobian);
}

static bool widen_to_a_turn(search *job, int longest_reach, const hex_matrix *inverse_jacobian)
{
    for (int reach = FIRST_REACH; reach <= longest_reach && !job->over; reach *= 2) {
        if (walk_to_a_turn(job, reach, inverse_jacobian)) {
            return true;
        }
    }
    return false;
}

/* The inverse Jacobian is only a short cut. Without it, a window that holds the whole cube has a
 * turn on every grid, since no point moves out of the cube. */
static void refine(search *job)
{
    hex_matrix plain = hex_matrix_identity(job->options.dimensions);
    hex_matrix inverse_jacobian;
    bool turned = widen_to_a_turn(job, LONGEST_REACH, &plain);
    while (turned && !job->over && job->mesh > FINEST_MESH) {
        job->mesh /= 2;
        turned = (invert_jacobian(job, &inverse_jacobian) &&
                  widen_to_a_turn(job, LONGEST_NEWTON_REACH, &inverse_jacobian)) ||
                 widen_to_a_turn(job, LONGEST_REACH, &plain);
    }
}

static hex_status read_options(hex_fixed_point_options *own, const hex_fixed_point_options *given,
                               hex_error *err)
{
    HEX_TRY(hex_struct_read(own, sizeof *own, given, err));
    if (own->dimensions < 1 || own->dimensions > HEX_MAX_DIMENSIONS) {
        return HEX_FAIL(err, own->dimensions < 1 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "a cube of %d dimensions; use 1 to %d", own->dimensions,
                        HEX_MAX_DIMENSIONS);
    }
    if (!own->map) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "no map was given");
    }
    if (!(own->tolerance >= 0 && isfinite(own->tolerance))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the tolerance is %g; use a number above 0",
                        own->tolerance);
    }
    own->tolerance = own->tolerance > 0 ? own->tolerance : 1e-9;
    own->max_evaluations = own->max_evaluations ? own->max_evaluations : 10000000;
    return HEX_OK;
}

hex_status hex_fixed_point(const hex_fixed_point_options *options, hex_fixed_point_result *result,
                           hex_error *err)
{
    search job = {.best.residual = INFINITY, .mesh = FIRST_MESH, .err = err};
    HEX_TRY(hex_struct_check(result, err));
    HEX_TRY(read_options(&job.options, options, err));
    refine(&job);
    hex_struct_write(result, &job.best, sizeof job.best);
    return job.status;
}
