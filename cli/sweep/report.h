/* A sweep's results on standard output, and in files. */
#ifndef CLI_SWEEP_REPORT_H
#define CLI_SWEEP_REPORT_H

#include "cli/sweep/results.h"

cli_exit cli_sweep_print(const cli_sweep_results *results);
cli_exit cli_sweep_print_json(const cli_sweep_results *results);

/* The CSV holds the curves, and the TeX the table that is printed. */
cli_exit cli_sweep_write_tables(const cli_call *call, const cli_sweep_results *results);

#endif
