#include "cli/sweep/run.h"

#include <math.h>
#include <stdio.h>

#include "base/deadline.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/sweep/plot.h"
#include "cli/sweep/report.h"

/* The curves reach this many widths to either side of their means. */
#define WIDTHS_SHOWN 3.5

_Static_assert(CLI_MAX_SIZES <= HEX_MAX_SWEEP_SIZES, "every size needs a sweep");

static const char *const usual_sizes[] = {"32,64,128", "8,16,32", "6,9,14", "4,6,8",
                                          "3,4,6",     "2,3,4",   NULL};

static hex_sweep_options options_of(const cli_sweep_args *args)
{
    hex_sweep_options options = HEX_INIT(hex_sweep_options);
    options.player = args->player - 1;
    options.fills = args->fills;
    options.seed = args->seed;
    options.threads = args->threads;
    return options;
}

static cli_exit check_request(const cli_call *call, cli_sweep_results *results)
{
    cli_sweep_args *args = &results->args;
    if (args->from >= (cli_given(call, "to") ? args->to : 1)) {
        return CLI_USAGE(call, "--from must be below --to, and below 1");
    }
    cli_exit status = cli_page_open(call, args->plot, false, &args->page);
    status = status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
    hex_sweep_options options = options_of(args);
    for (size_t i = 0; status == CLI_EXIT_OK && i < results->sizes.count; i++) {
        hex_error err;
        status = cli_report(hex_sweep_check(results->sizes.boards[i], &options, &err), &err);
    }
    return status;
}

/* One bar for all the boards, each weighted by its cells. */
typedef struct {
    cli_progress bar;
    double before, current, all;
} whole_progress;

static bool report_progress(void *context, double done)
{
    whole_progress *whole = context;
    return cli_progress_update(&whole->bar, (whole->before + done * whole->current) / whole->all);
}

static cli_exit run_fills(cli_sweep_results *results)
{
    whole_progress whole = {.bar = cli_progress_start("Sweeping")};
    for (size_t i = 0; i < results->sizes.count; i++) {
        whole.all += (double)hex_board_cells(results->sizes.boards[i]);
    }
    hex_sweep_options options = options_of(&results->args);
    options.progress = report_progress;
    options.context = &whole;
    hex_error err;
    hex_status status = HEX_OK;
    do {
        const hex_board *board = results->sizes.boards[results->sweep_count];
        snprintf(whole.bar.detail, sizeof whole.bar.detail, "%.80s", hex_size_name(board).text);
        whole.before += whole.current;
        whole.current = (double)hex_board_cells(board);
        status = hex_sweep_create(board, &options, &results->sweeps[results->sweep_count], &err);
        results->sweep_count +=
            status == HEX_OK && hex_sweep_fills(results->sweeps[results->sweep_count]) > 0;
    } while (status == HEX_OK && results->sweep_count < results->sizes.count && !cli_interrupted());
    results->seconds = hex_seconds() - whole.bar.started;
    cli_progress_finish(&whole.bar);
    return cli_report(status, &err);
}

/* Boards of several shapes still have their curves. */
static void estimate_threshold(cli_sweep_results *results)
{
    const hex_sweep *sweeps[HEX_MAX_SWEEP_SIZES] = {0};
    for (size_t i = 0; i < results->sweep_count; i++) {
        sweeps[i] = results->sweeps[i];
    }
    hex_error err;
    results->threshold = (hex_threshold){sizeof(hex_threshold), {NAN, NAN}, NAN, NAN, {NAN, NAN}};
    if (hex_sweep_threshold(sweeps, results->sweep_count, &results->threshold, &err) != HEX_OK) {
        cli_note("no threshold: %s", err.message);
    }
}

/* The range in which the curves rise, widened to round numbers. */
static void choose_range(const cli_call *call, cli_sweep_results *results)
{
    double low = 1;
    double high = 0;
    for (size_t i = 0; i < results->sweep_count; i++) {
        double mean = hex_sweep_mean(results->sweeps[i]).value;
        double reach = WIDTHS_SHOWN * hex_sweep_width(results->sweeps[i]).value;
        low = fmin(low, mean - reach);
        high = fmax(high, mean + reach);
    }
    double unit = pow(10, floor(log10((high - low) / 2)));
    low = fmax(floor(low / unit) * unit, 0);
    high = fmin(ceil(high / unit) * unit, 1);
    cli_sweep_args *args = &results->args;
    if (!cli_given(call, "to")) {
        args->to = high > args->from ? high : 1;
    }
    if (!cli_given(call, "from")) {
        args->from = low < args->to ? low : 0;
    }
}

/* A file that cannot be written does not cost the user the rest of the results. */
static cli_exit report(const cli_call *call, const cli_sweep_results *results)
{
    const cli_sweep_args *args = &results->args;
    cli_exit table = cli_sweep_write_tables(call, results);
    cli_exit plot = args->plot ? cli_sweep_write_plot(results) : CLI_EXIT_OK;
    cli_exit printed = call->shared.json ? cli_sweep_print_json(results) : cli_sweep_print(results);
    if (table != CLI_EXIT_OK || plot != CLI_EXIT_OK || printed != CLI_EXIT_OK) {
        return CLI_EXIT_FAILURE;
    }
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED : CLI_EXIT_OK;
}

cli_exit cli_sweep_run(const cli_call *call, const void *args)
{
    cli_sweep_results results = {.args = *(const cli_sweep_args *)args};
    results.has_density = cli_given(call, "density");
    cli_exit status = cli_open_sizes(call, results.args.sizes, usual_sizes, &results.sizes);
    status = status == CLI_EXIT_OK ? check_request(call, &results) : status;
    status = status == CLI_EXIT_OK ? run_fills(&results) : status;
    if (status == CLI_EXIT_OK && results.sweep_count == 0) {
        cli_note("interrupted before the first fill was done");
        status = CLI_EXIT_INTERRUPTED;
    }
    if (status == CLI_EXIT_OK) {
        estimate_threshold(&results);
        choose_range(call, &results);
        status = report(call, &results);
    }
    for (size_t i = 0; i < results.sizes.count; i++) {
        hex_sweep_free(results.sweeps[i]);
    }
    cli_sizes_free(&results.sizes);
    return status;
}
