/* A sweep's results on standard output. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/sweep/results.h"

/* Enough for two digits of the error. */
static int decimals_for(double error)
{
    return (int)fmin(fmax(1 - floor(log10(error)), 1), 8);
}

cli_estimate_text cli_estimate(hex_estimate estimate, const char *sign)
{
    cli_estimate_text shown;
    if (estimate.error > 0) {
        int decimals = decimals_for(estimate.error);
        snprintf(shown.text, sizeof shown.text, "%.*f %s %.*f", decimals, estimate.value, sign,
                 decimals, estimate.error);
    } else {
        snprintf(shown.text, sizeof shown.text, "%.6f", estimate.value);
    }
    return shown;
}

static void print_table(const cli_sweep_results *results)
{
    int widest = (int)strlen("Size");
    for (size_t i = 0; i < results->sweep_count; i++) {
        int length = (int)strlen(hex_size_name(results->boards[i]).text);
        widest = length > widest ? length : widest;
    }
    printf("  %-*s  %10s  %-22s  %s", widest, "Size", "Fills", "First crossed at", "Width");
    if (results->has_density) {
        printf("    Crossed at %g", results->args.density);
    }
    putchar('\n');
    for (size_t i = 0; i < results->sweep_count; i++) {
        const hex_sweep *sweep = results->sweeps[i];
        printf("  %-*s  %10s  %-22s  %.5f", widest, hex_size_name(results->boards[i]).text,
               cli_grouped(hex_sweep_fills(sweep)).text,
               cli_estimate(hex_sweep_mean(sweep), "+-").text, hex_sweep_width(sweep).value);
        if (results->has_density) {
            printf("  %s",
                   cli_estimate(hex_sweep_crossing(sweep, results->args.density), "+-").text);
        }
        putchar('\n');
    }
}

void cli_sweep_print(const cli_sweep_results *results)
{
    const hex_threshold *found = &results->threshold;
    printf("%s in %d dimensions, player %d, seed %llu (%s)\n\n", hex_board_kind(results->boards[0]),
           hex_board_dimensions(results->boards[0]), results->args.player,
           (unsigned long long)results->args.seed, cli_duration(results->seconds).text);
    print_table(results);
    if (isfinite(found->threshold.error)) {
        int decimals = decimals_for(found->threshold.error);
        printf("\nThreshold    %s (%.*f from the fills, %.*f from the finite size%s)\n",
               cli_estimate(found->threshold, "+-").text, decimals, found->statistical_error,
               decimals, found->systematic_error, hex_plural(results->sweep_count));
    }
    if (isfinite(found->nu.error)) {
        printf("Exponent nu  %s (from the fills alone)\n", cli_estimate(found->nu, "+-").text);
    }
    if (cli_interrupted()) {
        puts("Interrupted: these are the fills that were done.");
    }
}

/* The fields KEY and KEY_error. */
static void add_estimate(hex_json *json, const char *key, hex_estimate estimate)
{
    char error_key[32];
    snprintf(error_key, sizeof error_key, "%s_error", key);
    hex_json_real(json, key, estimate.value);
    hex_json_real(json, error_key, estimate.error);
}

static void add_curve(hex_json *json, const cli_sweep_results *results, const hex_sweep *sweep)
{
    hex_json_array(json, "curve");
    for (int point = 0; point < results->args.points; point++) {
        double density = cli_sweep_density(results, point);
        hex_json_object(json, NULL);
        hex_json_real(json, "density", density);
        add_estimate(json, "crossing", hex_sweep_crossing(sweep, density));
        hex_json_end(json);
    }
    hex_json_end(json);
}

cli_exit cli_sweep_print_json(const cli_sweep_results *results)
{
    hex_json json = hex_json_start();
    hex_json_text(&json, "board", hex_board_kind(results->boards[0]));
    hex_json_int(&json, "dimensions", hex_board_dimensions(results->boards[0]));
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
        hex_json_text(&json, "size", hex_size_name(results->boards[i]).text);
        hex_json_count(&json, "cells", hex_board_cells(results->boards[i]));
        hex_json_count(&json, "fills", hex_sweep_fills(sweep));
        add_estimate(&json, "mean", hex_sweep_mean(sweep));
        add_estimate(&json, "width", hex_sweep_width(sweep));
        add_estimate(&json, "crossing",
                     hex_sweep_crossing(sweep, results->has_density ? results->args.density : NAN));
        add_curve(&json, results, sweep);
        hex_json_end(&json);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}
