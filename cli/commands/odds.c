#include <math.h>
#include <stdio.h>

#include <ndhex/odds.h>
#include <ndhex/plot.h>
#include <ndhex/record.h>

#include "base/deadline.h"
#include "cli/command_line.h"
#include "cli/outputs.h"
#include "cli/page.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/ranks/ranks.h"
#include "cli/sizes.h"
#include "cli/table.h"

_Static_assert(CLI_MAX_SIZES <= HEX_MAX_ODDS_SIZES, "every size needs a result");

static const char *const methods[] = {"auto", "count", "fills", "splitting", NULL};
static const char *const usual_sizes[] = {"2..8", "2..7", "2..4", "2", NULL};

typedef struct {
    const char *sizes;
    double error;
    double seconds;
    uint64_t seed;
    int method;
    int threads;
    const char *csv, *tex;
    const char *save_draw;
    hex_job_options job;
    const char *plot;
    const char *title;
    cli_page page;
} odds_args;

typedef struct {
    odds_args args;
    cli_sizes sizes;
    int players;
    hex_odds *odds;
    double seconds;
} odds_by_size;

static const char *method_of(const hex_odds_result *result)
{
    return result->method == HEX_ODDS_AUTO ? NULL : hex_odds_method_name(result->method);
}

static const char *remark_on(const hex_odds_result *result)
{
    if (!result->complete) {
        return result->trials > 0 ? "stopped early" : "not reached";
    }
    return result->method != HEX_ODDS_COUNT && result->hits == 0 ? "no draw met" : "";
}

static cli_table table_of(const odds_by_size *run)
{
    bool remarks = false;
    for (size_t i = 0; i < run->sizes.count; i++) {
        remarks |= *remark_on(hex_odds_result_of(run->odds, i)) != '\0';
    }
    cli_table table = {0};
    cli_table_column(&table, CLI_COLUMN_TEXT, "size", "Size");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "cells", NULL);
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, "probability", "Chance of a draw");
    cli_table_column(&table, CLI_COLUMN_TEXT, "method", "Method");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "trials", "Fills or runs");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "log10_probability", NULL);
    cli_table_column(&table, CLI_COLUMN_TEXT, "remark", remarks ? "Remark" : NULL);
    for (size_t i = 0; i < run->sizes.count; i++) {
        const hex_odds_result *result = hex_odds_result_of(run->odds, i);
        bool exact = result->method == HEX_ODDS_COUNT;
        cli_table_text(&table, hex_size_name(run->sizes.boards[i]).text);
        cli_table_count(&table, hex_board_cells(run->sizes.boards[i]));
        cli_table_estimate(&table, (cli_estimate){exact ? CLI_VALUE_EXACT : CLI_VALUE_ESTIMATED,
                                                  result->probability, result->error, result->low,
                                                  result->high});
        cli_table_text(&table, method_of(result) ? method_of(result) : "");
        if (exact) {
            cli_table_real(&table, NAN, 0);
        } else {
            cli_table_count(&table, result->trials);
        }
        cli_table_real(&table, result->log10_probability, 0);
        cli_table_text(&table, remark_on(result));
    }
    return table;
}

static cli_exit print_report(const odds_by_size *run, const cli_table *table)
{
    printf("%s, %d players, seed %llu (%s)\n\n", hex_board_kind(run->sizes.boards[0]), run->players,
           (unsigned long long)run->args.seed, cli_duration(run->seconds).text);
    cli_exit status = cli_table_print(table);
    const hex_board *drawless = NULL;
    bool sampled = false;
    bool complete = true;
    for (size_t i = run->sizes.count; i-- > 0;) {
        const hex_odds_result *result = hex_odds_result_of(run->odds, i);
        sampled |= result->error > 0;
        complete &= result->complete;
        drawless = result->complete && *remark_on(result) ? run->sizes.boards[i] : drawless;
    }
    if (sampled) {
        puts("\nAn error is one standard error, from independent fills or runs.");
    }
    if (!complete) {
        printf("\nStopped before every error was reached.%s\n",
               run->args.job.checkpoint ? " The same command resumes the run." : "");
    }
    if (drawless) {
        printf(
            "\nMeeting no draw is not a proof. The no-draw theorem %s this board. To settle it:\n",
            hex_board_never_drawn(drawless, run->players) ? "covers" : "does not cover");
        cli_print_command("prove", drawless, run->players);
    }
    return status;
}

static cli_exit print_json(const odds_by_size *run)
{
    hex_json json = hex_json_start();
    hex_json_text(&json, "board", hex_board_kind(run->sizes.boards[0]));
    hex_json_int(&json, "players", run->players);
    hex_json_count(&json, "seed", run->args.seed);
    hex_json_int(&json, "ranks", cli_ranks()->count);
    hex_json_real(&json, "seconds", run->seconds);
    hex_json_array(&json, "sizes");
    for (size_t i = 0; i < run->sizes.count; i++) {
        const hex_odds_result *result = hex_odds_result_of(run->odds, i);
        hex_json_object(&json, NULL);
        hex_json_text(&json, "size", hex_size_name(run->sizes.boards[i]).text);
        hex_json_text(&json, "method", method_of(result));
        hex_json_real(&json, "probability", result->probability);
        hex_json_real(&json, "error", result->error);
        hex_json_real(&json, "low", result->low);
        hex_json_real(&json, "high", result->high);
        hex_json_real(&json, "log10_probability", result->log10_probability);
        hex_json_real(&json, "relative_error", result->relative_error);
        hex_json_count(&json, "trials", result->trials);
        hex_json_count(&json, "hits", result->hits);
        hex_json_bool(&json, "complete", result->complete);
        hex_json_bool(&json, "never_drawn",
                      hex_board_never_drawn(run->sizes.boards[i], run->players));
        hex_json_end(&json);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

static bool all_cubes(const cli_sizes *sizes)
{
    bool cubes = true;
    for (size_t i = 0; i < sizes->count; i++) {
        for (int axis = 1; axis < hex_board_dimensions(sizes->boards[i]); axis++) {
            cubes &=
                hex_board_extent(sizes->boards[i], axis) == hex_board_extent(sizes->boards[i], 0);
        }
    }
    return cubes;
}

/* Adds to *shown the points of one method. */
static hex_status plot_method(hex_plot *plot, const odds_by_size *run, hex_odds_method method,
                              size_t *shown, hex_error *err)
{
    static const char *const names[] = {NULL, "Exact count", "Random fills", "Splitting"};
    double x[CLI_MAX_SIZES], y[CLI_MAX_SIZES], low[CLI_MAX_SIZES], high[CLI_MAX_SIZES];
    size_t count = 0;
    for (size_t i = 0; i < run->sizes.count; i++) {
        const hex_board *board = run->sizes.boards[i];
        const hex_odds_result *result = hex_odds_result_of(run->odds, i);
        x[count] =
            all_cubes(&run->sizes) ? hex_board_extent(board, 0) : (double)hex_board_cells(board);
        y[count] = result->probability;
        low[count] = result->low;
        high[count] = result->high;
        count += result->method == method && result->probability > 0;
    }
    *shown += count;
    return count > 0 ? hex_plot_points(plot, names[method], x, y, low, high, count, err) : HEX_OK;
}

static cli_exit write_plot(const odds_by_size *run)
{
    char title[128];
    snprintf(title, sizeof title, "Draws on the %dD %s board, %d players",
             hex_board_dimensions(run->sizes.boards[0]), hex_board_kind(run->sizes.boards[0]),
             run->players);
    hex_plot_options options = {sizeof options,
                                run->args.title ? run->args.title : title,
                                all_cubes(&run->sizes) ? "Cells along a side" : "Cells",
                                "Chance of a draw, with 95% interval",
                                .log_y = true,
                                .whole_x = true};
    hex_plot *plot = NULL;
    hex_bytes picture = {0};
    hex_error err;
    size_t shown = 0;
    hex_status status = hex_plot_create(&options, &plot, &err);
    for (int method = HEX_ODDS_COUNT; status == HEX_OK && method <= HEX_ODDS_SPLITTING; method++) {
        status = plot_method(plot, run, (hex_odds_method)method, &shown, &err);
    }
    if (status == HEX_OK && shown > 0) {
        status = hex_plot_write(plot, &run->args.page.picture, &picture, &err);
    }
    hex_plot_free(plot);
    cli_page_warn(&run->args.page);
    if (status == HEX_OK && shown == 0) {
        cli_note("no board has a chance to plot, so %s was not written",
                 cli_output_name(run->args.plot));
    }
    return picture.data ? cli_write_output(run->args.plot, &picture) : cli_report(status, &err);
}

static cli_exit save_draw(const odds_by_size *run)
{
    const hex_game *largest = NULL;
    for (size_t i = 0; i < run->sizes.count; i++) {
        const hex_game *draw = hex_odds_result_of(run->odds, i)->draw;
        if (draw && (!largest || hex_board_cells(hex_game_board(draw)) >
                                     hex_board_cells(hex_game_board(largest)))) {
            largest = draw;
        }
    }
    const char *name = cli_output_name(run->args.save_draw);
    if (!largest) {
        cli_note("no drawn board is at hand, so %s was not written", name);
        return CLI_EXIT_OK;
    }
    hex_error err;
    cli_exit status = cli_report(hex_game_save(largest, run->args.save_draw, &err), &err);
    if (status == CLI_EXIT_OK) {
        cli_note("wrote a drawn %s board to %s", hex_size_name(hex_game_board(largest)).text, name);
    }
    return status;
}

/* A file that cannot be written does not cost the user the rest of the results. */
static cli_exit report(const cli_call *call, const odds_by_size *run)
{
    const odds_args *args = &run->args;
    cli_table table = table_of(run);
    cli_table_files files = {args->csv, args->tex, run->sizes.boards[0], &args->seed};
    bool whole = cli_table_write(call, &table, files) == CLI_EXIT_OK;
    whole &= !args->plot || write_plot(run) == CLI_EXIT_OK;
    whole &= !args->save_draw || save_draw(run) == CLI_EXIT_OK;
    whole &= (call->shared.json ? print_json(run) : print_report(run, &table)) == CLI_EXIT_OK;
    cli_table_free(&table);
    return !whole ? CLI_EXIT_FAILURE : cli_interrupted() ? CLI_EXIT_INTERRUPTED : CLI_EXIT_OK;
}

static cli_exit estimate(odds_by_size *run)
{
    odds_args *args = &run->args;
    cli_progress bar = cli_progress_start("Estimating");
    args->job.struct_size = sizeof args->job;
    args->job.ranks = cli_ranks();
    hex_odds_options options = {.struct_size = sizeof options,
                                .players = run->players,
                                .threads = args->threads > 0 ? args->threads : cli_rank_threads(),
                                .seed = args->seed,
                                .method = (hex_odds_method)args->method,
                                .error = args->error,
                                .seconds = args->seconds,
                                .keep_draw = args->save_draw != NULL,
                                .job = &args->job,
                                .progress = cli_progress_update,
                                .context = &bar};
    const hex_board *boards[CLI_MAX_SIZES] = {0};
    for (size_t i = 0; i < run->sizes.count; i++) {
        boards[i] = run->sizes.boards[i];
    }
    hex_error err;
    hex_status status = hex_odds_create(boards, run->sizes.count, &options, &run->odds, &err);
    run->seconds = hex_seconds() - bar.started;
    cli_progress_finish(&bar);
    return cli_report(status, &err);
}

static cli_exit run_odds(const cli_call *call, const void *args)
{
    odds_by_size run = {.args = *(const odds_args *)args};
    bool leads = cli_ranks()->rank == 0;
    cli_exit status = cli_open_sizes(call, run.args.sizes, usual_sizes, &run.sizes);
    if (status == CLI_EXIT_OK) {
        status = cli_open_players(call, run.sizes.boards[0], &run.players);
    }
    if (status == CLI_EXIT_OK) {
        status = cli_page_open(call, run.args.plot, false, &run.args.page);
    }
    status = cli_ranks_agree(status == CLI_EXIT_OK && leads ? cli_check_outputs(call) : status);
    status = status == CLI_EXIT_OK ? estimate(&run) : status;
    status = status == CLI_EXIT_OK && leads ? report(call, &run) : status;
    hex_odds_free(run.odds);
    cli_sizes_free(&run.sizes);
    return status;
}

#define FIELD(name) .offset = offsetof(odds_args, name)

static const cli_option options[] = {
    CLI_SIZES_OPTION(odds_args),
    {"error", 0, CLI_REAL, FIELD(error), .value = "SHARE", .initial = "0.1", .min = 1e-6, .max = 1,
     .help = "the standard error to reach, as a share of the chance"},
    {"time", 0, CLI_SECONDS, FIELD(seconds), .value = "SECONDS", .min = 0.001, .max = 1e9,
     .help = "stop after this long, for all the sizes together"},
    {"seed", 0, CLI_COUNT, FIELD(seed), .value = "N", .initial = "1",
     .help = "same seed, same result"},
    {"method", 0, CLI_CHOICE, FIELD(method), .value = "NAME", .choices = methods, .initial = "auto",
     .help = "count exactly, take plain fills, or split"},
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "threads to use: all cores, unless given"},
    {"save-draw", 0, CLI_OUTPUT, FIELD(save_draw), .value = "FILE", .heading = "Files",
     .help = "save a typical drawn fill, of the largest size that has one"},
    CLI_TABLE_OPTIONS(odds_args),
    CLI_JOB_OPTIONS(odds_args),
    {"plot", 0, CLI_OUTPUT, FIELD(plot), .value = "FILE", .heading = "Plot",
     .help = "plot the chances on a logarithmic axis"},
    {"title", 0, CLI_TEXT, FIELD(title), .value = "TEXT",
     .help = "the plot's title; \"\" for none"},
    CLI_PLOT_OPTIONS(offsetof(odds_args, page), NULL),
    {0},
};

static const cli_example examples[] = {
    {"ndhex odds --board lattice-facet --dim 3 --sizes 2..5 --plot odds.png",
     "see how fast draws become rare"},
    {"ndhex odds --board lattice-facet --size 6x6x6 --method splitting --save-draw draw.txt",
     "keep a typical drawn board"},
    {"ndhex odds --steps \"1,0 0,1\" --sizes 4,8,32 --csv square.csv", "tabulate the square grid"},
    {0},
};

const cli_command cli_odds_command = {
    .name = "odds",
    .group = CLI_GROUP_THEOREM,
    .summary = "find the chance of a draw by size, however small",
    .description =
        "Gives the chance that a random fill has no connected player. A small board is counted "
        "exactly, and one whose draws are common enough is sampled by plain fills. The rest take "
        "splitting: boards that nobody crosses are coloured cell by cell, and the shares that "
        "survive are multiplied. That reaches chances of 1e-20 and below.\n\n"
        "Errors come from independent runs. A board on which no draw was met gets no number. To "
        "share a run among machines, start it as: mpirun -n 4 ndhex-mpi odds ...",
    .uses = CLI_USES_JSON | CLI_USES_BOARD | CLI_USES_PLAYERS,
    .options = options,
    .examples = examples,
    .args_size = sizeof(odds_args),
    .run = run_odds,
};
