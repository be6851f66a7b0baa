/* From the options to the boards, the fills and the threshold. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/deadline.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/sweep/results.h"

/* The curves reach this many widths to either side of their means. */
#define WIDTHS_SHOWN 3.5

static const char *usual_sizes(int dimensions)
{
    static const char *const sizes[] = {"32,64,128", "8,16,32", "6,9,14", "4,6,8", "3,4,6"};
    return dimensions <= 6 ? sizes[dimensions - 2] : "2,3,4";
}

static cli_exit add_board(const cli_call *call, const char *size, cli_sweep_results *results)
{
    if (results->board_count == HEX_MAX_SWEEP_SIZES) {
        return CLI_USAGE(call, "--sizes takes at most %d sizes", HEX_MAX_SWEEP_SIZES);
    }
    cli_call sized = *call;
    sized.shared.size = size;
    hex_board *board = NULL;
    cli_exit status = cli_open_board(&sized, &board);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    results->boards[results->board_count++] = board;
    if (hex_board_dimensions(board) != hex_board_dimensions(results->boards[0])) {
        return CLI_USAGE(call, "--sizes mixes dimensions: %s and %s",
                         hex_size_name(results->boards[0]).text, hex_size_name(board).text);
    }
    for (size_t i = 0; i + 1 < results->board_count; i++) {
        if (hex_board_equal(results->boards[i], board)) {
            return CLI_USAGE(call, "--sizes has %s twice", hex_size_name(board).text);
        }
    }
    return CLI_EXIT_OK;
}

static cli_exit add_boards(const cli_call *call, const char *sizes, cli_sweep_results *results)
{
    static const char separators[] = ",; \t\n";
    cli_exit status = CLI_EXIT_OK;
    for (sizes += strspn(sizes, separators); status == CLI_EXIT_OK && *sizes;
         sizes += strspn(sizes, separators)) {
        size_t length = strcspn(sizes, separators);
        hex_name size;
        if (length >= sizeof size.text) {
            return CLI_USAGE(call, "--sizes: '%.20s...' is too long for a size", sizes);
        }
        snprintf(size.text, sizeof size.text, "%.*s", (int)length, sizes);
        status = add_board(call, size.text, results);
        sizes += length;
    }
    if (status == CLI_EXIT_OK && results->board_count == 0) {
        return CLI_USAGE(call, "--sizes needs at least one size, as in 16,32,64");
    }
    return status;
}

static cli_exit open_boards(const cli_call *call, cli_sweep_results *results)
{
    if (results->args.sizes && call->shared.size) {
        return CLI_USAGE(call, "give --size or --sizes, not both");
    }
    if (results->args.sizes) {
        return add_boards(call, results->args.sizes, results);
    }
    if (call->shared.size) {
        return add_board(call, call->shared.size, results);
    }
    hex_board *usual = NULL;
    cli_exit status = cli_open_board(call, &usual);
    if (status == CLI_EXIT_OK) {
        status = add_boards(call, usual_sizes(hex_board_dimensions(usual)), results);
    }
    hex_board_free(usual);
    return status;
}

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
    cli_exit status = cli_choose_picture(call, args->plot, &args->picture);
    status = status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
    hex_sweep_options options = options_of(args);
    for (size_t i = 0; status == CLI_EXIT_OK && i < results->board_count; i++) {
        hex_error err;
        status = cli_report(hex_sweep_check(results->boards[i], &options, &err), &err);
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
    for (size_t i = 0; i < results->board_count; i++) {
        whole.all += (double)hex_board_cells(results->boards[i]);
    }
    hex_sweep_options options = options_of(&results->args);
    options.progress = report_progress;
    options.context = &whole;
    hex_error err;
    hex_status status = HEX_OK;
    do {
        const hex_board *board = results->boards[results->sweep_count];
        snprintf(whole.bar.detail, sizeof whole.bar.detail, "%.80s", hex_size_name(board).text);
        whole.before += whole.current;
        whole.current = (double)hex_board_cells(board);
        status = hex_sweep_create(board, &options, &results->sweeps[results->sweep_count], &err);
        results->sweep_count += status == HEX_OK;
    } while (status == HEX_OK && results->sweep_count < results->board_count && !cli_interrupted());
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

double cli_sweep_density(const cli_sweep_results *results, int point)
{
    const cli_sweep_args *args = &results->args;
    double density = args->from + (args->to - args->from) * point / (args->points - 1);
    return round(density * 1e12) / 1e12;
}

/* A file that cannot be written does not cost the user the rest of the results. */
static cli_exit report(const cli_call *call, const cli_sweep_results *results)
{
    const cli_sweep_args *args = &results->args;
    cli_exit table = args->csv ? cli_sweep_write_csv(results) : CLI_EXIT_OK;
    cli_exit plot = args->plot ? cli_sweep_write_plot(results) : CLI_EXIT_OK;
    cli_exit printed = CLI_EXIT_OK;
    if (call->shared.json) {
        printed = cli_sweep_print_json(results);
    } else {
        cli_sweep_print(results);
    }
    if (table != CLI_EXIT_OK || plot != CLI_EXIT_OK || printed != CLI_EXIT_OK) {
        return CLI_EXIT_FAILURE;
    }
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED : CLI_EXIT_OK;
}

cli_exit cli_sweep_run(const cli_call *call, const void *args)
{
    cli_sweep_results results = {.args = *(const cli_sweep_args *)args};
    results.has_density = cli_given(call, "density");
    cli_exit status = open_boards(call, &results);
    status = status == CLI_EXIT_OK ? check_request(call, &results) : status;
    status = status == CLI_EXIT_OK ? run_fills(&results) : status;
    if (status == CLI_EXIT_OK) {
        estimate_threshold(&results);
        choose_range(call, &results);
        status = report(call, &results);
    }
    for (size_t i = 0; i < results.board_count; i++) {
        hex_sweep_free(results.sweeps[i]);
        hex_board_free(results.boards[i]);
    }
    return status;
}
