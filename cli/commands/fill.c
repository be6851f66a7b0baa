#include <stdio.h>

#include <ndhex/count.h>

#include "base/deadline.h"
#include "cli/fill/report.h"
#include "cli/fill/save.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/ranks/ranks.h"
#include "cli/sizes.h"

/* Past this many fills, --all takes seconds where count takes a moment. */
#define FILLS_WORTH_A_COUNT 2e9

typedef struct {
    const char *sizes;
    uint64_t fills;
    bool all;
    uint64_t first;
    uint64_t seed;
    const char *weights;
    const char *csv, *tex;
    const char *save_draw;
    const char *save_fill;
    hex_job_options job;
    int threads;
    const char *kernel;
    const char *rng;
} fill_args;

static cli_exit read_options(const cli_call *call, const fill_args *args, const cli_sizes *sizes,
                             hex_fill_options *options)
{
    const hex_board *board = sizes->boards[0];
    static const char *const only_for_random[] = {"fills", "weights", "rng"};
    for (size_t i = 0; i < sizeof only_for_random / sizeof only_for_random[0]; i++) {
        if (args->all && cli_given(call, only_for_random[i])) {
            return CLI_USAGE(call, "--all takes every fill once, so it cannot go with --%s",
                             only_for_random[i]);
        }
    }
    if ((args->save_draw || args->save_fill) && hex_board_cells(board) > HEX_MAX_GAME_CELLS) {
        return CLI_USAGE(call, "a record holds at most %s cells, so this board cannot be saved",
                         cli_grouped(HEX_MAX_GAME_CELLS).text);
    }
    if (sizes->count > 1 && (args->save_draw || args->save_fill || args->job.checkpoint)) {
        return CLI_USAGE(call, "--checkpoint, --save-draw and --save-fill go with a single size");
    }
    options->threads = args->threads > 0 ? args->threads : cli_rank_threads();
    options->seed = args->seed;
    options->kernel = args->kernel;
    options->rng = args->rng;
    options->all = args->all;
    cli_exit status = cli_open_players(call, board, &options->players);
    if (status == CLI_EXIT_OK) {
        status = cli_read_weights(call, args->weights, options->players, options->weights);
    }
    return status == CLI_EXIT_OK && cli_ranks()->rank == 0 ? cli_check_outputs(call) : status;
}

/* A million, or fewer on a board where they would not be done in seconds. */
static uint64_t usual_fills(const hex_board *board)
{
    uint64_t fills = 1000000;
    while (fills > 1 && hex_board_cells(board) > UINT64_C(2000000000) / fills) {
        fills /= 10;
    }
    return fills;
}

static cli_exit point_to_count(const hex_board *board, int players)
{
    hex_count_options options = HEX_INIT(hex_count_options);
    options.players = players;
    hex_error err;
    hex_status status = hex_count_check(board, &options, &err);
    if (status == HEX_OK) {
        cli_note("'ndhex count' gives the same counts far sooner, without visiting every fill");
    }
    return status == HEX_ERR_MEMORY ? cli_report(status, &err) : CLI_EXIT_OK;
}

static cli_exit prepare(cli_fill_job *job, const fill_args *args, const hex_fill_options *options,
                        hex_fill **fill)
{
    hex_error err;
    hex_status created = hex_fill_create(job->board, options, fill, &err);
    cli_exit status = cli_report(created, &err);
    if (args->all && (created == HEX_OK ? (double)hex_fill_total(*fill) > FILLS_WORTH_A_COUNT
                                        : created == HEX_ERR_TOO_LARGE)) {
        cli_exit pointed = point_to_count(job->board, options->players);
        status = status == CLI_EXIT_OK ? pointed : status;
    }
    if (status != CLI_EXIT_OK) {
        return status;
    }
    job->settings = *hex_fill_settings(*fill);
    job->total = hex_fill_total(*fill);
    uint64_t left = job->first < job->total ? job->total - job->first : 0;
    job->count = args->all ? left : args->fills > 0 ? args->fills : usual_fills(job->board);
    if (left == 0 || job->count > left) {
        cli_note("the run would pass the last fill, number %s", cli_grouped(job->total - 1).text);
        return CLI_EXIT_USAGE;
    }
    return CLI_EXIT_OK;
}

static cli_exit save_draw(const fill_args *args, const hex_fill *fill, const cli_fill_job *job)
{
    if (job->counts.winner_counts[0] > 0) {
        return cli_save_drawn_fill(job->board, fill, job->counts.first_draw, args->save_draw);
    }
    cli_note("no draw was seen, so %s was not written", cli_output_name(args->save_draw));
    return CLI_EXIT_OK;
}

/* The first report says where a resumed run began. */
static bool show_progress(void *context, double done)
{
    cli_progress *bar = context;
    bar->first_done = bar->first_done < 0 ? done : bar->first_done;
    return cli_progress_update(bar, done);
}

static cli_exit run_job(const fill_args *args, hex_fill *fill, cli_fill_job *job)
{
    hex_job_options options = args->job;
    options.struct_size = sizeof options;
    options.ranks = cli_ranks();
    cli_progress bar = cli_progress_start("fill");
    bar.first_done = -1;
    hex_error err;
    hex_status status = hex_fill_run_job(fill, job->first, job->count, &options, show_progress,
                                         &bar, &job->counts, &job->sitting, &err);
    job->seconds = hex_seconds() - bar.started;
    cli_progress_finish(&bar);
    if (status == HEX_OK && args->save_draw && cli_ranks()->rank == 0) {
        return save_draw(args, fill, job);
    }
    return cli_report(status, &err);
}

static cli_exit print_json(const fill_args *args, const cli_fill_job *jobs, size_t count)
{
    hex_json json = hex_json_start();
    if (args->sizes) {
        hex_json_array(&json, "sizes");
        for (size_t i = 0; i < count; i++) {
            hex_json_object(&json, NULL);
            cli_fill_add_json(&json, &jobs[i]);
            hex_json_end(&json);
        }
        hex_json_end(&json);
    } else {
        cli_fill_add_json(&json, jobs);
    }
    return cli_print_json(&json);
}

static cli_exit report(const cli_call *call, const cli_fill_job *jobs, size_t count, bool saved)
{
    const fill_args *args = call->args;
    cli_table table = cli_fill_table(jobs, count);
    cli_exit written = cli_table_write(
        call, &table,
        (cli_table_files){args->csv, args->tex, jobs->board, args->all ? NULL : &args->seed});
    cli_exit printed = CLI_EXIT_OK;
    if (call->shared.json) {
        printed = print_json(args, jobs, count);
    } else if (args->sizes) {
        printf("%s, %d players: how often nobody crosses, and each player does\n\n",
               hex_board_kind(jobs->board), jobs->settings.players);
        printed = cli_table_print(&table);
        putchar('\n');
        cli_fill_print_summary(jobs, count);
    } else {
        cli_fill_print(jobs, saved && args->save_draw ? cli_output_name(args->save_draw) : NULL);
    }
    cli_table_free(&table);
    return written != CLI_EXIT_OK ? written : printed;
}

static cli_exit run_jobs(const cli_call *call, hex_fill **fills, cli_fill_job *jobs, size_t count)
{
    cli_exit status = CLI_EXIT_OK;
    size_t done = 0;
    for (bool whole = true; status == CLI_EXIT_OK && whole && done < count; done++) {
        status = run_job(call->args, fills[done], &jobs[done]);
        whole = jobs[done].counts.fills == jobs[done].count;
        hex_fill_free(fills[done]);
        fills[done] = NULL;
    }
    /* The counts are given even after a failure, since they may have taken days. */
    if (cli_ranks()->rank == 0 && (status == CLI_EXIT_OK || jobs->counts.fills > 0)) {
        cli_exit reported = report(call, jobs, done, status == CLI_EXIT_OK);
        status = status == CLI_EXIT_OK ? reported : status;
    }
    bool stopped = jobs[done - 1].counts.fills < jobs[done - 1].count;
    return status == CLI_EXIT_OK && stopped ? CLI_EXIT_INTERRUPTED : status;
}

static cli_exit run_fill(const cli_call *call, const void *untyped)
{
    const fill_args *args = untyped;
    cli_sizes sizes;
    hex_fill *fills[CLI_MAX_SIZES] = {0};
    cli_fill_job jobs[CLI_MAX_SIZES] = {0};
    hex_fill_options options = HEX_INIT(hex_fill_options);
    cli_catch_interrupts();
    cli_exit status = cli_open_sizes(call, args->sizes, NULL, &sizes);
    status = status == CLI_EXIT_OK ? read_options(call, args, &sizes, &options) : status;
    for (size_t i = 0; status == CLI_EXIT_OK && i < sizes.count; i++) {
        jobs[i] = (cli_fill_job){.board = sizes.boards[i],
                                 .first = args->first,
                                 .has_checkpoint = args->job.checkpoint != NULL,
                                 .counts = HEX_INIT(hex_fill_counts),
                                 .sitting = HEX_INIT(hex_fill_job_report)};
        status = prepare(&jobs[i], args, &options, &fills[i]);
    }
    if (status == CLI_EXIT_OK && args->save_fill && cli_ranks()->rank == 0) {
        status = cli_save_fill(jobs->board, fills[0], args->first, args->save_fill);
    }
    status = cli_ranks_agree(status);
    status = status == CLI_EXIT_OK ? run_jobs(call, fills, jobs, sizes.count) : status;
    for (size_t i = 0; i < sizes.count; i++) {
        hex_fill_free(fills[i]);
    }
    cli_sizes_free(&sizes);
    return status;
}

static const char *const kernels[] = {"vaes512",  "avx512", "vaes256",   "avx2", "neon",
                                      "portable", "tiles",  "reference", NULL};
static const char *const generators[] = {"ars5", "mt19937", "taus2", "gfsr4", "ranlxd2", NULL};

#define FIELD(name) .offset = offsetof(fill_args, name)

static const cli_option options[] = {
    {"fills", 'n', CLI_COUNT, FIELD(fills), .value = "N", .min = 1, .max = (double)HEX_MAX_FILLS,
     .help = "how many random fills: a million, or fewer on a large board, unless given",
     .heading = "Fills"},
    {"all", 0, CLI_FLAG, FIELD(all), .help = "take every fill of a small board once"},
    CLI_SIZES_OPTION(fill_args),
    {"seed", 0, CLI_COUNT, FIELD(seed), .value = "N", .initial = "1",
     .help = "same seed, same fills"},
    {"first", 0, CLI_COUNT, FIELD(first), .value = "INDEX",
     .help = "start at this fill, counted from 0"},
    {"weights", 0, CLI_TEXT, FIELD(weights), .value = "W,W,...",
     .help = "each player's share of the cells, on any scale"},
    {"save-draw", 0, CLI_OUTPUT, FIELD(save_draw), .value = "FILE",
     .help = "save the first drawn fill as a record", .heading = "Files"},
    {"save-fill", 0, CLI_OUTPUT, FIELD(save_fill), .value = "FILE",
     .help = "save the run's first fill as a record, whoever wins it"},
    CLI_TABLE_OPTIONS(fill_args),
    CLI_JOB_OPTIONS(fill_args),
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "threads to use: all cores, unless given", .heading = "Method"},
    {"kernel", 0, CLI_TEXT, FIELD(kernel), .value = "NAME", .choices = kernels,
     .help = "the code that judges the fills; the fastest that runs here, unless given"},
    {"rng", 0, CLI_TEXT, FIELD(rng), .value = "NAME", .choices = generators,
     .help = "the generator; all but the first are GSL's, and use the reference kernel"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex fill --size 5x5x5 --fills 1e7", "ten million fills of a cube, with three players"},
    {"ndhex fill --size 2x2x2 --board lattice-facet --all", "exact counts: 30 fills are drawn"},
    {"ndhex fill --size 3x3x3 --board lattice-facet --save-draw tie.txt", "keep a drawn board"},
    {"ndhex fill --board lattice-facet --dim 3 --sizes 2..5 --csv draws.csv", "a table by size"},
    {"ndhex fill --size 8x8x8 --weights 0.15,0.25,0.6", "colour unevenly"},
    {"ndhex fill --size 11 --first 41 --fills 1 --save-fill one.txt", "replay one fill"},
    {"ndhex fill --size 19 --fills 1e7 --checkpoint run.txt", "a run that resumes if it is killed"},
    {0},
};

const cli_command cli_fill_command = {
    .name = "fill",
    .group = CLI_GROUP_THEOREM,
    .summary = "colour the board at random, and count crossings and draws",
    .description =
        "Gives every cell to a player at random, many times over, and counts how often each player "
        "joins their two faces. A fill that nobody crosses is a draw. Each player's crossing is "
        "worked out from that player's own stones, so the no-draw theorem is tested, not assumed."
        "\n\n"
        "A fill depends only on the seed and its number, so the counts are the same for any "
        "kernel, threads or machine. Ctrl-C prints the counts so far. To share a run among "
        "machines, start it as: mpirun -n 4 ndhex-mpi fill ...",
    .uses = CLI_USES_JSON | CLI_USES_BOARD | CLI_USES_PLAYERS,
    .options = options,
    .examples = examples,
    .args_size = sizeof(fill_args),
    .run = run_fill,
};
