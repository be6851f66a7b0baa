/* One run of `sweep`: its options, its boards and what they showed. */
#ifndef CLI_SWEEP_RESULTS_H
#define CLI_SWEEP_RESULTS_H

#include <ndhex/sweep.h>

#include "cli/page.h"
#include "cli/sizes.h"
#include "cli/table.h"

typedef struct {
    const char *sizes;
    uint64_t fills;
    uint64_t seed;
    int player; /* Counted from 1. */
    int threads;
    double density;
    double from, to;
    int points;
    const char *csv, *tex;
    const char *plot;
    const char *title;
    cli_page page;
} cli_sweep_args;

typedef struct {
    cli_sweep_args args; /* `from` and `to` are filled in once the fills are done. */
    bool has_density;
    cli_sizes sizes;
    hex_sweep *sweeps[HEX_MAX_SWEEP_SIZES];
    size_t sweep_count; /* Fewer than the boards after Ctrl-C. */
    hex_threshold threshold;
    double seconds;
} cli_sweep_results;

/* Density number `point` of the curves. */
double cli_sweep_density(const cli_sweep_results *results, int point);

/* A quantity without limits, and a crossing probability with its 95% interval. */
cli_estimate cli_sweep_measure(hex_estimate estimate);
cli_estimate cli_sweep_crossing(const hex_sweep *sweep, double density);

#endif
