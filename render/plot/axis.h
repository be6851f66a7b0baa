/* An axis with ticks on round numbers. */
#ifndef RENDER_PLOT_AXIS_H
#define RENDER_PLOT_AXIS_H

#include <stdbool.h>

enum { HEX_MOST_TICKS = 16 };

typedef struct {
    double value;
    char label[48]; /* With a decimal point whatever the locale. */
} hex_tick;

typedef struct {
    double low, high;
    bool logarithmic;
    hex_tick ticks[HEX_MOST_TICKS];
    int tick_count;
} hex_axis;

/* Spans the values, with about as many gaps between ticks as asked, at most 8. Ticks are the
 * multiples of 1, 2 or 5 times a power of ten, which is `least_step` or more. */
hex_axis hex_axis_over(double low, double high, int gaps, double least_step);

/* The same for values above 0. Ticks are powers of ten, with 2 and 5 times them if there is room.
 */
hex_axis hex_axis_logarithmic(double low, double high, int gaps);

/* Where a value lies: 0 at the low end, 1 at the high. Values beyond lie at the ends. */
double hex_axis_share(const hex_axis *axis, double value);

#endif
