/* Checks and keeps the content of a plot. */
#include "render/plot/plot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static hex_status copy_text(hex_plot_text *copy, const char *text, const char *role, hex_error *err)
{
    size_t length = text ? strlen(text) : 0;
    if (length > HEX_MAX_PLOT_TEXT_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the plot's %s has %zu bytes; the limit is %d",
                        role, length, HEX_MAX_PLOT_TEXT_BYTES);
    }
    memcpy(copy->text, text ? text : "", length + 1);
    return HEX_OK;
}

static bool plottable(double value)
{
    return fabs(value) <= HEX_MAX_PLOT_VALUE;
}

hex_status hex_plot_create(const hex_plot_options *options, hex_plot **out, hex_error *err)
{
    *out = NULL;
    hex_plot_options own;
    hex_plot plot = {0};
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    HEX_TRY(copy_text(&plot.title, own.title, "title", err));
    HEX_TRY(copy_text(&plot.x_label, own.x_label, "x label", err));
    HEX_TRY(copy_text(&plot.y_label, own.y_label, "y label", err));
    if (!plottable(own.y_low) || !plottable(own.y_high) || own.y_low > own.y_high ||
        (own.log_y && own.y_low <= 0 && own.y_high > own.y_low)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the axis cannot run from %g to %g", own.y_low,
                        own.y_high);
    }
    plot.log_x = own.log_x;
    plot.log_y = own.log_y;
    plot.whole_x = own.whole_x;
    plot.y_low = own.y_low;
    plot.y_high = own.y_high;
    *out = malloc(sizeof plot);
    if (!*out) {
        return HEX_FAIL_MEMORY(err);
    }
    **out = plot;
    return HEX_OK;
}

void hex_plot_free(hex_plot *plot)
{
    for (size_t i = 0; plot && i < plot->curve_count; i++) {
        free(plot->curves[i].samples);
    }
    free(plot);
}

static hex_status check_point(const hex_plot *plot, hex_plot_sample at, hex_error *err)
{
    if (!plottable(at.x) || !plottable(at.y) || !plottable(at.low) || !plottable(at.high)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "not a number within %g of zero",
                        HEX_MAX_PLOT_VALUE);
    }
    if ((plot->log_x && at.x <= 0) || (plot->log_y && at.y <= 0)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a logarithmic axis takes only values above 0");
    }
    return HEX_OK;
}

static hex_status add_curve(hex_plot *plot, const char *name, const double *x, const double *y,
                            const double *low, const double *high, size_t count, bool joined,
                            hex_error *err)
{
    if (plot->curve_count == HEX_MAX_PLOT_CURVES || count > HEX_MAX_PLOT_POINTS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a plot holds at most %d curves of %d points",
                        HEX_MAX_PLOT_CURVES, HEX_MAX_PLOT_POINTS);
    }
    if (count < 1U + joined || !x || !y || !low != !high) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "a curve needs two points or more, and both sides of a band or neither");
    }
    hex_plot_line curve = {.count = count, .banded = low != NULL, .joined = joined};
    low = low ? low : y;
    high = high ? high : y;
    for (size_t i = 0; i < count; i++) {
        if (check_point(plot, (hex_plot_sample){x[i], y[i], low[i], high[i]}, err) != HEX_OK) {
            hex_error_prefix(err, "point %zu of the curve", i + 1);
            return HEX_ERR_ARGUMENT;
        }
    }
    HEX_TRY(copy_text(&curve.name, name, "name for a curve", err));
    curve.samples = malloc(count * sizeof *curve.samples);
    if (!curve.samples) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < count; i++) {
        curve.samples[i] = (hex_plot_sample){x[i], y[i], low[i], high[i]};
    }
    plot->curves[plot->curve_count++] = curve;
    return HEX_OK;
}

hex_status hex_plot_curve(hex_plot *plot, const char *name, const double *x, const double *y,
                          const double *low, const double *high, size_t count, hex_error *err)
{
    return add_curve(plot, name, x, y, low, high, count, true, err);
}

hex_status hex_plot_points(hex_plot *plot, const char *name, const double *x, const double *y,
                           const double *low, const double *high, size_t count, hex_error *err)
{
    return add_curve(plot, name, x, y, low, high, count, false, err);
}

hex_status hex_plot_label(hex_plot *plot, const char *label, double x, double y, hex_error *err)
{
    if (plot->note_count == HEX_MAX_PLOT_CURVES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a plot holds at most %d labels",
                        HEX_MAX_PLOT_CURVES);
    }
    hex_plot_note note = {.x = x, .y = y};
    HEX_TRY(check_point(plot, (hex_plot_sample){x, y, y, y}, err));
    HEX_TRY(copy_text(&note.text, label, "label", err));
    plot->notes[plot->note_count++] = note;
    return HEX_OK;
}

hex_status hex_plot_marker(hex_plot *plot, const char *name, double x, double spread,
                           hex_error *err)
{
    if (!plottable(x) || !plottable(spread) || spread < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "cannot mark %g with a spread of %g", x, spread);
    }
    HEX_TRY(copy_text(&plot->marker_name, name, "name for the marker", err));
    plot->marked = true;
    plot->marker = x;
    plot->marker_spread = spread;
    return HEX_OK;
}
