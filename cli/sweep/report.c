#include "cli/sweep/report.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"

static cli_table table_of_sizes(const cli_sweep_results *results)
{
    cli_table table = {0};
    char heading[48];
    snprintf(heading, sizeof heading, "Crossed at %g", results->args.density);
    cli_table_column(&table, CLI_COLUMN_TEXT, NULL, "Size");
    cli_table_column(&table, CLI_COLUMN_NUMBER, NULL, "Fills");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, NULL, "First crossed at");
    cli_table_column(&table, CLI_COLUMN_NUMBER, NULL, "Width");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, NULL, results->has_density ? heading : NULL);
    for (size_t i = 0; i < results->sweep_count; i++) {
        const hex_sweep *sweep = results->sweeps[i];
        cli_table_text(&table, hex_size_name(hex_sweep_board(sweep)).text);
        cli_table_count(&table, hex_sweep_fills(sweep));
        cli_table_estimate(&table, cli_sweep_measure(hex_sweep_mean(sweep)));
        cli_table_real(&table, hex_sweep_width(sweep).value, 5);
        cli_table_estimate(&table, cli_sweep_crossing(sweep, results->args.density));
    }
    return table;
}

static cli_table table_of_curves(const cli_sweep_results *results)
{
    cli_table table = {0};
    cli_table_column(&table, CLI_COLUMN_TEXT, "size", NULL);
    cli_table_column(&table, CLI_COLUMN_NUMBER, "fills", NULL);
    cli_table_column(&table, CLI_COLUMN_NUMBER, "density", NULL);
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, "crossing", NULL);
    for (size_t i = 0; i < results->sweep_count; i++) {
        const hex_sweep *sweep = results->sweeps[i];
        for (int point = 0; point < results->args.points; point++) {
            double density = cli_sweep_density(results, point);
            cli_table_text(&table, hex_size_name(hex_sweep_board(sweep)).text);
            cli_table_count(&table, hex_sweep_fills(sweep));
            cli_table_real(&table, density, 0);
            cli_table_estimate(&table, cli_sweep_crossing(sweep, density));
        }
    }
    return table;
}

cli_exit cli_sweep_write_tables(const cli_call *call, const cli_sweep_results *results)
{
    const cli_sweep_args *args = &results->args;
    const hex_board *board = results->sizes.boards[0];
    cli_table curves = args->csv ? table_of_curves(results) : (cli_table){0};
    cli_table sizes = table_of_sizes(results);
    cli_exit csv =
        cli_table_write(call, &curves, (cli_table_files){args->csv, NULL, board, &args->seed});
    cli_exit tex =
        cli_table_write(call, &sizes, (cli_table_files){NULL, args->tex, board, &args->seed});
    cli_table_free(&curves);
    cli_table_free(&sizes);
    return csv != CLI_EXIT_OK ? csv : tex;
}

cli_exit cli_sweep_print(const cli_sweep_results *results)
{
    const hex_threshold *found = &results->threshold;
    const hex_board *board = results->sizes.boards[0];
    printf("%s in %d dimensions, player %d, seed %llu (%s)\n\n", hex_board_kind(board),
           hex_board_dimensions(board), results->args.player,
           (unsigned long long)results->args.seed, cli_duration(results->seconds).text);
    cli_table table = table_of_sizes(results);
    cli_exit status = cli_table_print(&table);
    cli_table_free(&table);
    if (isfinite(found->threshold.error)) {
        int decimals = cli_decimals_for(found->threshold.error);
        printf("\nThreshold    %s (%.*f from the fills, %.*f from the finite size%s)\n",
               cli_estimate_format(cli_sweep_measure(found->threshold), "+-").text, decimals,
               found->statistical_error, decimals, found->systematic_error,
               hex_plural(results->sweep_count));
    }
    if (isfinite(found->nu.error)) {
        printf("Exponent nu  %s (from the fills alone)\n",
               cli_estimate_format(cli_sweep_measure(found->nu), "+-").text);
    }
    if (cli_interrupted()) {
        puts("Interrupted: these are the fills that were done.");
    }
    return status;
}

/* The fields KEY and KEY_error. */
static void add_estimate(hex_json *json, const char *key, hex_estimate estimate)
{
    char error_key[32];
    snprintf(error_key, sizeof error_key, "%s_error", key);
    hex_json_real(json, key, estimate.value);
    hex_json_real(json, error_key, estimate.error);
}

static void add_crossing(hex_json *json, const hex_sweep *sweep, double density)
{
    cli_estimate crossing = cli_sweep_crossing(sweep, density);
    add_estimate(json, "crossing", (hex_estimate){crossing.value, crossing.error});
    hex_json_real(json, "crossing_low", isnan(density) ? NAN : crossing.low);
    hex_json_real(json, "crossing_high", isnan(density) ? NAN : crossing.high);
}

static void add_curve(hex_json *json, const cli_sweep_results *results, const hex_sweep *sweep)
{
    hex_json_array(json, "curve");
    for (int point = 0; point < results->args.points; point++) {
        double density = cli_sweep_density(results, point);
        hex_json_object(json, NULL);
        hex_json_real(json, "density", density);
        add_crossing(json, sweep, density);
        hex_json_end(json);
    }
    hex_json_end(json);
}

cli_exit cli_sweep_print_json(const cli_sweep_results *results)
{
    hex_json json = hex_json_start();
    hex_json_text(&json, "board", hex_board_kind(results->sizes.boards[0]));
    hex_json_int(&json, "dimensions", hex_board_dimensions(results->sizes.boards[0]));
    hex_json_int(&json, "player", results->args.player);
    hex_json_count(&json, "seed", results->args.seed);
    add_estimate(&json, "threshold", results->threshold.threshold);
    hex_json_real(&json, "statistical_error", results->threshold.statistical_error);
    hex_json_real(&json, "systematic_error", results->threshold.systematic_error);
    add_estimate(&json, "nu", results->threshold.nu);
    hex_json_real(&json, "density", results->has_density ? results->args.density : NAN);
    hex_json_real(&json, "seconds", results->seconds);
    hex_json_array(&json, "sizes");
    for (size_t i = 0; i < results->sweep_count; i++) {
        const hex_sweep *sweep = results->sweeps[i];
        hex_json_object(&json, NULL);
        hex_json_text(&json, "size", hex_size_name(results->sizes.boards[i]).text);
        hex_json_count(&json, "cells", hex_board_cells(results->sizes.boards[i]));
        hex_json_count(&json, "fills", hex_sweep_fills(sweep));
        add_estimate(&json, "mean", hex_sweep_mean(sweep));
        add_estimate(&json, "width", hex_sweep_width(sweep));
        add_crossing(&json, sweep, results->has_density ? results->args.density : NAN);
        add_curve(&json, results, sweep);
        hex_json_end(&json);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}
