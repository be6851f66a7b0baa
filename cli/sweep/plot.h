/* A sweep's curves as a plot. */
#ifndef CLI_SWEEP_PLOT_H
#define CLI_SWEEP_PLOT_H

#include "cli/sweep/results.h"

cli_exit cli_sweep_write_plot(const cli_sweep_results *results);

#endif
