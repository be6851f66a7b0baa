/* One run of `sweep`: its options, its boards and what they showed. */
#ifndef CLI_SWEEP_RESULTS_H
#define CLI_SWEEP_RESULTS_H

#include <ndhex/picture.h>
#include <ndhex/sweep.h>

#include "cli/command.h"

typedef struct {
    const char *sizes;
    uint64_t fills;
    uint64_t seed;
    int player; /* Counted from 1. */
    int threads;
    double density;
    double from, to;
    int points;
    const char *csv;
    const char *plot;
    const char *title;
    hex_picture_options picture;
} cli_sweep_args;

typedef struct {
    cli_sweep_args args; /* `from` and `to` are filled in once the fills are done. */
    bool has_density;
    hex_board *boards[HEX_MAX_SWEEP_SIZES];
    size_t board_count;
    hex_sweep *sweeps[HEX_MAX_SWEEP_SIZES];
    size_t sweep_count; /* Fewer than the boards after Ctrl-C. */
    hex_threshold threshold;
    double seconds;
} cli_sweep_results;

cli_exit cli_sweep_run(const cli_call *call, const void *args);

/* Density number `point` of the curves. */
double cli_sweep_density(const cli_sweep_results *results, int point);

/* "0.1759 +- 0.0008", with the digits that the error leaves meaningful. */
typedef struct {
    char text[80];
} cli_estimate_text;

cli_estimate_text cli_estimate(hex_estimate estimate, const char *sign);

void cli_sweep_print(const cli_sweep_results *results);
cli_exit cli_sweep_print_json(const cli_sweep_results *results);
cli_exit cli_sweep_write_csv(const cli_sweep_results *results);
cli_exit cli_sweep_write_plot(const cli_sweep_results *results);

#endif
