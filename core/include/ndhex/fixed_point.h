/* Brouwer's fixed-point theorem, from the game of Hex.
 *
 * Give each point of a grid the colour of the axis along which the map moves it furthest. Some
 * player has a chain across the cube, which Gale's walk (walk.h) finds. Its first point moves up
 * that axis and its last moves down, so two neighbours between them move opposite ways, and by
 * continuity hardly at all. The search repeats this on finer grids around the point found. */
#ifndef NDHEX_FIXED_POINT_H
#define NDHEX_FIXED_POINT_H

#include <ndhex/limits.h>
#include <ndhex/status.h>

HEX_BEGIN_DECLS

/* Writes the image of `point`. Both lie in the cube [0, 1]^d. */
typedef void (*hex_map_fn)(void *context, const double *point, double *image);

typedef struct {
    size_t struct_size;
    int dimensions; /* From 1 to HEX_MAX_DIMENSIONS. */
    hex_map_fn map;
    void *context;            /* For `map` and `progress`. */
    double tolerance;         /* The residual to reach. Default: 1e-9. */
    uint64_t max_evaluations; /* Default: ten million. */
    hex_progress_fn progress;
} hex_fixed_point_options;

typedef struct {
    size_t struct_size;
    double point[HEX_MAX_DIMENSIONS]; /* Of all that were tried, the one that moves least. */
    double residual;                  /* The furthest that the map moves it along any axis. */
    bool converged; /* False when the search was stopped, ran out of evaluations, or met a jump in
                       the map that the finest grid cannot resolve. */
    uint64_t evaluations;
} hex_fixed_point_result;

/* Needs no derivative, contraction or first guess, and no memory from the heap. A small residual
 * says that the point is almost fixed, not how near an exactly fixed point is. An image outside the
 * cube, by more than rounding, is HEX_ERR_ARGUMENT. */
hex_status hex_fixed_point(const hex_fixed_point_options *options, hex_fixed_point_result *result,
                           hex_error *err);

HEX_END_DECLS

#endif
