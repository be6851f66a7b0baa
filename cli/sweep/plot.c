#include "cli/sweep/plot.h"

#include <math.h>
#include <stdio.h>

#include <ndhex/notation.h>
#include <ndhex/plot.h>

#include "cli/message.h"
#include "cli/outputs.h"

/* The plot's curves are smooth whatever --points says. */
enum { PLOTTED_POINTS = 301 };

static hex_status plot_curve(hex_plot *plot, const cli_sweep_results *results, size_t index,
                             hex_error *err)
{
    double x[PLOTTED_POINTS], y[PLOTTED_POINTS], low[PLOTTED_POINTS], high[PLOTTED_POINTS];
    const cli_sweep_args *args = &results->args;
    for (int i = 0; i < PLOTTED_POINTS; i++) {
        x[i] = args->from + (args->to - args->from) * i / (PLOTTED_POINTS - 1);
        cli_estimate crossing = cli_sweep_crossing(results->sweeps[index], x[i]);
        y[i] = crossing.value;
        low[i] = crossing.low;
        high[i] = crossing.high;
    }
    return hex_plot_curve(plot, hex_size_name(results->sizes.boards[index]).text, x, y, low, high,
                          PLOTTED_POINTS, err);
}

static hex_status build_plot(const cli_sweep_results *results, hex_plot **plot, hex_error *err)
{
    char title[128];
    snprintf(title, sizeof title, "Percolation on the %dD %s board",
             hex_board_dimensions(results->sizes.boards[0]),
             hex_board_kind(results->sizes.boards[0]));
    hex_plot_options options = HEX_INIT(hex_plot_options);
    options.title = results->args.title ? results->args.title : title;
    options.x_label = "Density of stones";
    options.y_label = "Crossing probability, with 95% band";
    hex_status status = hex_plot_create(&options, plot, err);
    for (size_t i = 0; status == HEX_OK && i < results->sweep_count; i++) {
        status = plot_curve(*plot, results, i, err);
    }
    hex_estimate threshold = results->threshold.threshold;
    if (status == HEX_OK && results->sweep_count > 1 && isfinite(threshold.error)) {
        char name[128];
        snprintf(name, sizeof name, "Threshold %s",
                 cli_estimate_format(cli_sweep_measure(threshold), "\u00b1").text);
        status = hex_plot_marker(*plot, name, threshold.value, threshold.error, err);
    }
    return status;
}

cli_exit cli_sweep_write_plot(const cli_sweep_results *results)
{
    hex_plot *plot = NULL;
    hex_bytes picture = {0};
    hex_error err;
    hex_status status = build_plot(results, &plot, &err);
    if (status == HEX_OK) {
        status = hex_plot_write(plot, &results->args.page.picture, &picture, &err);
    }
    hex_plot_free(plot);
    cli_page_warn(&results->args.page);
    return status == HEX_OK ? cli_write_output(results->args.plot, &picture)
                            : cli_report(status, &err);
}
