#include "render/plot/axis.h"

#include <math.h>
#include <stdio.h>

/* A value this share of a step beyond a tick is on it. */
#define ROUNDING 1e-6

hex_axis hex_axis_over(double low, double high, int gaps)
{
    double size = fmax(fabs(low), fabs(high));
    if (high - low < fmax(size * 1e-7, 1e-12)) {
        double margin = size > 1e-9 ? size * 0.05 : 1;
        low -= margin;
        high += margin;
    }
    double rough = (high - low) / gaps;
    double power = pow(10, floor(log10(rough)));
    double digit = rough / power;
    double step = power * (digit < 1.5 ? 1 : digit < 3.5 ? 2 : digit < 7.5 ? 5 : 10);
    return (hex_axis){low, high, step};
}

static double first_multiple(hex_axis axis)
{
    return ceil(axis.low / axis.step - ROUNDING);
}

int hex_axis_tick_count(hex_axis axis)
{
    return (int)(floor(axis.high / axis.step + ROUNDING) - first_multiple(axis)) + 1;
}

double hex_axis_tick(hex_axis axis, int index)
{
    return (first_multiple(axis) + index) * axis.step;
}

double hex_axis_share(hex_axis axis, double value)
{
    return (value - axis.low) / (axis.high - axis.low);
}

hex_tick_label hex_axis_label(hex_axis axis, int index)
{
    int decimals = (int)fmax(ceil(-log10(axis.step) - ROUNDING), 0);
    long long unit = llround(pow(10, decimals));
    double value = hex_axis_tick(axis, index);
    long long digits = llround(fabs(value) * (double)unit);
    const char *sign = value < 0 && digits > 0 ? "\u2212" : "";
    hex_tick_label label;
    if (decimals == 0) {
        snprintf(label.text, sizeof label.text, "%s%lld", sign, digits);
    } else {
        snprintf(label.text, sizeof label.text, "%s%lld.%0*lld", sign, digits / unit,
                 decimals < 18 ? decimals : 18, digits % unit);
    }
    return label;
}
