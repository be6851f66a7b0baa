#include "cli/sweep/results.h"

#include <math.h>

/* An interval of so many errors holds the truth with probability 0.95. */
#define INTERVAL_ERRORS 1.96

double cli_sweep_density(const cli_sweep_results *results, int point)
{
    const cli_sweep_args *args = &results->args;
    double density = args->from + (args->to - args->from) * point / (args->points - 1);
    return round(density * 1e12) / 1e12;
}

cli_estimate cli_sweep_measure(hex_estimate estimate)
{
    return (cli_estimate){CLI_VALUE_ESTIMATED, estimate.value, estimate.error, NAN, NAN};
}

cli_estimate cli_sweep_crossing(const hex_sweep *sweep, double density)
{
    hex_estimate found = hex_sweep_crossing(sweep, density);
    return (cli_estimate){found.error == 0 ? CLI_VALUE_EXACT : CLI_VALUE_ESTIMATED, found.value,
                          found.error, fmax(found.value - INTERVAL_ERRORS * found.error, 0),
                          fmin(found.value + INTERVAL_ERRORS * found.error, 1)};
}
