#include "render/plot/axis.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A value this share of a step beyond a tick is on it. */
#define ROUNDING 1e-6

/* `step` decides the number of decimals. */
static void add_tick(hex_axis *axis, double value, double step)
{
    if (axis->tick_count == HEX_MOST_TICKS) {
        return;
    }
    hex_tick *tick = &axis->ticks[axis->tick_count++];
    tick->value = value;
    int decimals = (int)fmax(ceil(-log10(step) - ROUNDING), 0);
    long long unit = llround(pow(10, decimals));
    long long digits = llround(fabs(value) * (double)unit);
    const char *sign = value < 0 && digits > 0 ? "\u2212" : "";
    if (decimals == 0) {
        snprintf(tick->label, sizeof tick->label, "%s%lld", sign, digits);
    } else {
        snprintf(tick->label, sizeof tick->label, "%s%lld.%0*lld", sign, digits / unit,
                 decimals < 18 ? decimals : 18, digits % unit);
    }
}

static double round_step(double rough)
{
    double power = pow(10, floor(log10(rough)));
    double digit = rough / power;
    return power * (digit < 1.5 ? 1 : digit < 3.5 ? 2 : digit < 7.5 ? 5 : 10);
}

hex_axis hex_axis_over(double low, double high, int gaps, double least_step)
{
    double size = fmax(fabs(low), fabs(high));
    if (high - low < fmax(size * 1e-7, 1e-12)) {
        double margin = size > 1e-9 ? size * 0.05 : 1;
        low -= margin;
        high += margin;
    }
    double step = fmax(round_step((high - low) / gaps), least_step);
    double first = ceil(low / step - ROUNDING);
    hex_axis axis = {.low = low, .high = high};
    for (int i = 0; i <= (int)(floor(high / step + ROUNDING) - first); i++) {
        add_tick(&axis, (first + i) * step, step);
    }
    return axis;
}

static void add_power(hex_axis *axis, int exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    int size = abs(exponent);
    hex_tick *tick = &axis->ticks[axis->tick_count++];
    tick->value = pow(10, exponent);
    snprintf(tick->label, sizeof tick->label, exponent == 0 ? "1" : "10%s%s%s%s",
             exponent < 0 ? "⁻" : "", size >= 100 ? raised[size / 100] : "",
             size >= 10 ? raised[size / 10 % 10] : "", raised[size % 10]);
}

hex_axis hex_axis_logarithmic(double low, double high, int gaps)
{
    /* Room at both ends, and at least two ticks. */
    double decades = log10(high) - log10(low);
    double room = pow(10, fmax(0.04 * decades, (0.75 - decades) / 2));
    hex_axis axis = {.low = fmax(low / room, DBL_MIN), .high = high * room, .logarithmic = true};
    int first = (int)floor(log10(axis.low));
    int last = (int)floor(log10(axis.high));
    bool plain = decades < 2.5 && first >= -6 && last <= 6;
    int step = (int)fmax(1, round_step((last - first + 1.0) / gaps));
    for (int exponent = first; exponent <= last; exponent++) {
        static const double multiples[] = {1, 2, 5};
        for (int i = 0; plain && i < 3; i++) {
            double value = multiples[i] * pow(10, exponent);
            if (value >= axis.low && value <= axis.high) {
                add_tick(&axis, value, value);
            }
        }
        if (!plain && exponent % step == 0 && axis.tick_count < HEX_MOST_TICKS) {
            add_power(&axis, exponent);
        }
    }
    if (!plain) {
        axis.low = fmin(axis.low, axis.ticks[0].value);
    }
    return axis;
}

double hex_axis_share(const hex_axis *axis, double value)
{
    value = fmin(fmax(value, axis->low), axis->high);
    return axis->logarithmic ? (log(value) - log(axis->low)) / (log(axis->high) - log(axis->low))
                             : (value - axis->low) / (axis->high - axis->low);
}
