/* Finite-size scaling. On a board of side L, both the width of the transition and the distance of
 * its mean from the threshold fall as L^(-1/nu). So the mean is nearly a straight line in the
 * width, and meets the threshold at width 0, whatever nu is. */
#include <math.h>
#include <stdlib.h>

#include <gsl/gsl_fit.h>

#include <ndhex/notation.h>

#include "base/error.h"
#include "core/experiments/sweep/sweep.h"

typedef struct {
    double side; /* Of the cube with as many cells. */
    hex_estimate mean;
    hex_estimate width;
} measured;

/* Weighted points. */
typedef struct {
    size_t count;
    double x[HEX_MAX_SWEEP_SIZES];
    double y[HEX_MAX_SWEEP_SIZES];
    double weights[HEX_MAX_SWEEP_SIZES];
} points;

typedef struct {
    hex_estimate intercept;
    hex_estimate slope;
    double chi_squared;
} line;

/* Corrections to scaling fade so slowly that a fit cannot see them all. On the three 3D boards,
 * with sides from 4 to 64, a line misses the published thresholds by about a third of the distance
 * that it extrapolates, and a parabola by about a fifth. */
#define LINE_DOUBT 0.5
#define PARABOLA_DOUBT 0.2

static int by_side(const void *a, const void *b)
{
    double first = ((const measured *)a)->side;
    double second = ((const measured *)b)->side;
    return (first > second) - (first < second);
}

static line fit_line(const points *data, const double *y)
{
    line fit;
    double covariance;
    gsl_fit_wlinear(data->x, 1, data->weights, 1, y, 1, data->count, &fit.intercept.value,
                    &fit.slope.value, &fit.intercept.error, &covariance, &fit.slope.error,
                    &fit.chi_squared);
    fit.intercept.error = sqrt(fit.intercept.error);
    fit.slope.error = sqrt(fit.slope.error);
    return fit;
}

/* Where points scatter more than their errors allow, a fit's errors grow by this factor. */
static double excess(double chi_squared, size_t count, size_t parameters)
{
    return count > parameters ? sqrt(fmax(chi_squared / (double)(count - parameters), 1)) : 1;
}

/* Takes the line out of both y and x^2, and fits what is left of one to the other. Unlike GSL's
 * general fit this needs no workspace, whose allocation could abort. */
static hex_estimate parabola_intercept(const points *data)
{
    double squares[HEX_MAX_SWEEP_SIZES] = {0};
    double rest[HEX_MAX_SWEEP_SIZES] = {0};
    for (size_t i = 0; i < data->count; i++) {
        squares[i] = data->x[i] * data->x[i];
    }
    line of_y = fit_line(data, data->y);
    line of_squares = fit_line(data, squares);
    for (size_t i = 0; i < data->count; i++) {
        rest[i] = data->y[i] - of_y.intercept.value - of_y.slope.value * data->x[i];
        squares[i] -= of_squares.intercept.value + of_squares.slope.value * data->x[i];
    }
    double bend, variance, chi_squared;
    gsl_fit_wmul(squares, 1, data->weights, 1, rest, 1, data->count, &bend, &variance,
                 &chi_squared);
    double error = hypot(of_y.intercept.error, sqrt(variance) * of_squares.intercept.value);
    return (hex_estimate){of_y.intercept.value - bend * of_squares.intercept.value,
                          error * excess(chi_squared, data->count, 3)};
}

/* The widths are measured too, so a second pass adds their errors, scaled by the slope. */
static points means_by_width(const measured *boards, size_t count)
{
    points data = {.count = count};
    for (int pass = 0; pass < 2; pass++) {
        double slope = pass == 0 ? 0 : fit_line(&data, data.y).slope.value;
        for (size_t i = 0; i < count; i++) {
            data.x[i] = boards[i].width.value;
            data.y[i] = boards[i].mean.value;
            data.weights[i] = pow(hypot(boards[i].mean.error, slope * boards[i].width.error), -2);
        }
    }
    return data;
}

static hex_estimate fit_nu(const measured *boards, size_t count)
{
    points data = {.count = count};
    for (size_t i = 0; i < count; i++) {
        data.x[i] = log(boards[i].side);
        data.y[i] = log(boards[i].width.value);
        data.weights[i] = pow(boards[i].width.value / boards[i].width.error, 2);
    }
    line fit = fit_line(&data, data.y);
    double nu = -1 / fit.slope.value;
    return (hex_estimate){nu, nu * nu * fit.slope.error * excess(fit.chi_squared, count, 2)};
}

/* Keeps an estimate if its whole error is the smallest so far. */
static void consider(hex_threshold *best, hex_estimate fit, double systematic_error)
{
    double error = hypot(fit.error, systematic_error);
    if (isfinite(error) && !(error >= best->threshold.error)) {
        best->threshold = (hex_estimate){fit.value, error};
        best->statistical_error = fit.error;
        best->systematic_error = systematic_error;
    }
}

static void extrapolate(const measured *boards, size_t count, hex_threshold *best)
{
    points data = means_by_width(boards, count);
    double from = boards[count - 1].mean.value;
    line straight = fit_line(&data, data.y);
    hex_estimate first = straight.intercept;
    first.error *= excess(straight.chi_squared, count, 2);
    consider(best, first, LINE_DOUBT * fabs(first.value - from));
    if (count > 2) {
        hex_estimate bent = parabola_intercept(&data);
        consider(best, bent,
                 fmax(PARABOLA_DOUBT * fabs(bent.value - from), fabs(bent.value - first.value)));
    }
    best->nu = fit_nu(boards, count);
}

static double side_of(const hex_board *board)
{
    return pow((double)hex_board_cells(board), 1.0 / hex_board_dimensions(board));
}

/* To within a tenth along every axis, since whole numbers cannot keep every ratio. */
static bool same_shape(const hex_board *a, const hex_board *b)
{
    bool same = true;
    for (int axis = 0; axis < hex_board_dimensions(a); axis++) {
        double stretch = (double)hex_board_extent(a, axis) / hex_board_extent(b, axis);
        same &= fabs(log(stretch * side_of(b) / side_of(a))) < 0.1;
    }
    return same;
}

static bool same_adjacency(const hex_board *a, const hex_board *b)
{
    bool same = hex_board_dimensions(a) == hex_board_dimensions(b) &&
                hex_board_step_count(a) == hex_board_step_count(b);
    for (size_t i = 0; same && i < hex_board_step_count(a); i++) {
        same = hex_board_has_step(b, hex_board_steps(a)[i].up, hex_board_steps(a)[i].down);
    }
    return same;
}

static hex_status check_series(const hex_sweep *const *sweeps, size_t count, hex_error *err)
{
    if (count < 1 || count > HEX_MAX_SWEEP_SIZES) {
        return HEX_FAIL(err, count < 1 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "%zu sizes; use 1 to %d", count, HEX_MAX_SWEEP_SIZES);
    }
    for (size_t i = 1; i < count; i++) {
        const hex_board *board = sweeps[i]->board;
        if (!same_adjacency(sweeps[0]->board, board) || sweeps[i]->player != sweeps[0]->player) {
            return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "the sweeps differ in their steps or player");
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            const hex_board *other = sweeps[earlier]->board;
            if (!same_shape(other, board) || hex_board_cells(other) == hex_board_cells(board)) {
                return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                                "%s and %s are not one shape in different sizes",
                                hex_size_name(other).text, hex_size_name(board).text);
            }
        }
    }
    return HEX_OK;
}

hex_status hex_sweep_threshold(const hex_sweep *const *sweeps, size_t count, hex_threshold *result,
                               hex_error *err)
{
    HEX_TRY(hex_struct_check(result, err));
    HEX_TRY(check_series(sweeps, count, err));
    measured boards[HEX_MAX_SWEEP_SIZES];
    for (size_t i = 0; i < count; i++) {
        boards[i] = (measured){side_of(sweeps[i]->board), hex_sweep_mean(sweeps[i]),
                               hex_sweep_width(sweeps[i])};
    }
    qsort(boards, count, sizeof *boards, by_side);
    measured largest = boards[count - 1];

    /* Fills that all agree, as on a tiny board, give no error to weigh the board by. */
    size_t usable = 0;
    for (size_t i = 0; i < count; i++) {
        if (boards[i].mean.error > 0 && boards[i].width.error > 0) {
            boards[usable++] = boards[i];
        }
    }
    hex_threshold best = {
        .struct_size = sizeof best,
        .threshold = {largest.mean.value, hypot(largest.mean.error, largest.width.value)},
        .statistical_error = largest.mean.error,
        .systematic_error = largest.width.value,
        .nu = {NAN, NAN},
    };
    if (usable > 1) {
        extrapolate(boards, usable, &best);
    }
    hex_struct_write(result, &best, sizeof best);
    return HEX_OK;
}
