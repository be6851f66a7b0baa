/* Plots of curves with error bands, in the formats and themes of the diagrams. */
#ifndef NDHEX_PLOT_H
#define NDHEX_PLOT_H

#include <ndhex/picture.h>

HEX_BEGIN_DECLS

#define HEX_MAX_PLOT_CURVES 32
#define HEX_MAX_PLOT_POINTS 100000 /* In one curve. */
#define HEX_MAX_PLOT_TEXT_BYTES 255
#define HEX_MAX_PLOT_VALUE 1e12 /* Either way from zero. */

/* Holds a copy of all that it is given. Its axes span the curves, and curve i has the colour and
 * symbol of player i. */
typedef struct hex_plot hex_plot;

/* Each text is UTF-8, or NULL for none. */
typedef struct {
    size_t struct_size;
    const char *title;
    const char *x_label;
    const char *y_label;
    bool log_x, log_y;    /* Values must then be above 0, but a band or bar may reach down to it. */
    bool whole_x;         /* Ticks on whole numbers only. */
    double y_low, y_high; /* When they differ, the axis spans them as well as the curves. */
} hex_plot_options;

/* `options` may be NULL. */
hex_status hex_plot_create(const hex_plot_options *options, hex_plot **out, hex_error *err);
void hex_plot_free(hex_plot *plot);

/* A line through at least two points, in a band from `low` to `high`. Pass NULL for both to have no
 * band, and for `name` to leave the curve out of the legend. */
hex_status hex_plot_curve(hex_plot *plot, const char *name, const double *x, const double *y,
                          const double *low, const double *high, size_t count, hex_error *err);

/* A curve that is only its points, at least one, with error bars in place of a band. */
hex_status hex_plot_points(hex_plot *plot, const char *name, const double *x, const double *y,
                           const double *low, const double *high, size_t count, hex_error *err);

/* Rings one point and writes a short label beside it. A plot holds HEX_MAX_PLOT_CURVES of them. */
hex_status hex_plot_label(hex_plot *plot, const char *label, double x, double y, hex_error *err);

/* Marks one value of x with a dashed line, in a band of `spread` either way. It replaces an earlier
 * one, and does not show if it lies outside the axis. */
hex_status hex_plot_marker(hex_plot *plot, const char *name, double x, double spread,
                           hex_error *err);

/* `picture` may be NULL. The plot needs a curve. Release *out with hex_bytes_free. */
hex_status hex_plot_write(const hex_plot *plot, const hex_picture_options *picture, hex_bytes *out,
                          hex_error *err);

HEX_END_DECLS

#endif
