/* An axis with ticks on round numbers. */
#ifndef RENDER_PLOT_AXIS_H
#define RENDER_PLOT_AXIS_H

/* The ticks are the multiples of `step` from `low` to `high`. */
typedef struct {
    double low, high;
    double step; /* 1, 2 or 5 times a power of ten. */
} hex_axis;

/* Spans the values, with about as many gaps between ticks as asked. */
hex_axis hex_axis_over(double low, double high, int gaps);

int hex_axis_tick_count(hex_axis axis);
double hex_axis_tick(hex_axis axis, int index);

/* Where a value lies: 0 at the low end, 1 at the high. */
double hex_axis_share(hex_axis axis, double value);

typedef struct {
    char text[48];
} hex_tick_label;

/* With as many decimals as the step has, and a point whatever the locale. */
hex_tick_label hex_axis_label(hex_axis axis, int index);

#endif
