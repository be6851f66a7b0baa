/* A sweep's curves as a table and as a plot. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/notation.h>
#include <ndhex/plot.h>

#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/sweep/results.h"

/* A band holds the true curve at any one density with probability 0.95. */
#define BAND_ERRORS 1.96

/* The plot's curves are smooth whatever --points says. */
enum { PLOTTED_POINTS = 301 };

static void print_csv(FILE *out, const cli_sweep_results *results)
{
    fputs("size,fills,density,crossing,crossing_error\n", out);
    for (size_t i = 0; i < results->sweep_count; i++) {
        for (int point = 0; point < results->args.points; point++) {
            double density = cli_sweep_density(results, point);
            hex_estimate crossing = hex_sweep_crossing(results->sweeps[i], density);
            fprintf(out, "%s,%llu,%.12g,%.9g,", hex_size_name(results->boards[i]).text,
                    (unsigned long long)hex_sweep_fills(results->sweeps[i]), density,
                    crossing.value);
            if (isfinite(crossing.error)) {
                fprintf(out, "%.3g", crossing.error);
            }
            fputc('\n', out);
        }
    }
}

cli_exit cli_sweep_write_csv(const cli_sweep_results *results)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    bool whole = out != NULL;
    if (out) {
        print_csv(out, results);
        whole = !ferror(out);
        whole &= fclose(out) == 0;
    }
    hex_error err;
    cli_exit status = whole && text
                          ? cli_report(hex_file_write(results->args.csv, text, size, &err), &err)
                          : CLI_FAIL("out of memory");
    free(text);
    return status;
}

static hex_status plot_curve(hex_plot *plot, const cli_sweep_results *results, size_t index,
                             hex_error *err)
{
    double x[PLOTTED_POINTS], y[PLOTTED_POINTS], low[PLOTTED_POINTS], high[PLOTTED_POINTS];
    const cli_sweep_args *args = &results->args;
    for (int i = 0; i < PLOTTED_POINTS; i++) {
        x[i] = args->from + (args->to - args->from) * i / (PLOTTED_POINTS - 1);
        hex_estimate crossing = hex_sweep_crossing(results->sweeps[index], x[i]);
        y[i] = crossing.value;
        low[i] = fmax(crossing.value - BAND_ERRORS * crossing.error, 0);
        high[i] = fmin(crossing.value + BAND_ERRORS * crossing.error, 1);
    }
    return hex_plot_curve(plot, hex_size_name(results->boards[index]).text, x, y, low, high,
                          PLOTTED_POINTS, err);
}

static hex_status build_plot(const cli_sweep_results *results, hex_plot **plot, hex_error *err)
{
    char title[128];
    snprintf(title, sizeof title, "Percolation on the %dD %s board",
             hex_board_dimensions(results->boards[0]), hex_board_kind(results->boards[0]));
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
        snprintf(name, sizeof name, "Threshold %s", cli_estimate(threshold, "\u00b1").text);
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
        status = hex_plot_write(plot, &results->args.picture, &picture, &err);
    }
    hex_plot_free(plot);
    return status == HEX_OK ? cli_write_output(results->args.plot, &picture)
                            : cli_report(status, &err);
}
