/* From the options to the boards, the fills and the threshold. */
#ifndef CLI_SWEEP_RUN_H
#define CLI_SWEEP_RUN_H

#include "cli/sweep/results.h"

cli_exit cli_sweep_run(const cli_call *call, const void *args);

#endif
