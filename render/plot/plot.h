/* What a plot holds. */
#ifndef RENDER_PLOT_PLOT_H
#define RENDER_PLOT_PLOT_H

#include <ndhex/plot.h>

typedef struct {
    char text[HEX_MAX_PLOT_TEXT_BYTES + 1];
} hex_plot_text;

typedef struct {
    double x, y, low, high;
} hex_plot_sample;

typedef struct {
    hex_plot_text name;
    hex_plot_sample *samples;
    size_t count;
    bool banded;
    bool joined; /* Else the samples stand alone. */
} hex_plot_line;

typedef struct {
    hex_plot_text text;
    double x, y;
} hex_plot_note;

struct hex_plot {
    hex_plot_text title, x_label, y_label;
    hex_plot_line curves[HEX_MAX_PLOT_CURVES];
    size_t curve_count;
    hex_plot_note notes[HEX_MAX_PLOT_CURVES];
    size_t note_count;
    bool log_x, log_y, whole_x;
    double y_low, y_high;
    bool marked;
    hex_plot_text marker_name;
    double marker, marker_spread;
};

#endif
