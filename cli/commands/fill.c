#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/fill/job.h"
#include "cli/fill/ranks.h"
#include "cli/message.h"
#include "cli/position.h"
#include "cli/progress.h"

typedef struct {
    uint64_t fills;
    bool all;
    uint64_t first;
    uint64_t seed;
    const char *weights;
    const char *save_draw;
    const char *save_fill;
    const char *checkpoint;
    double checkpoint_every;
    int threads;
    const char *kernel;
    const char *rng;
} fill_args;

/* Reads "0.2,0.3,0.5", "2:3:5" or "1/3, 2/3". Returns how many there are, or 0 for bad text. */
static int parse_weights(const char *text, double *weights)
{
    for (int count = 0; count < HEX_MAX_PLAYERS;) {
        char *end = NULL;
        double weight = strtod(text, &end);
        if (end != text && *end == '/') {
            text = end + 1;
            weight /= strtod(text, &end);
        }
        if (end == text || !isfinite(weight) || weight < 0) {
            return 0;
        }
        weights[count++] = weight;
        text = end + strspn(end, " \t");
        if (*text == '\0') {
            return count;
        }
        if (*text == ',' || *text == ':') {
            text++;
        } else if (text == end) {
            return 0;
        }
    }
    return 0;
}

static cli_exit read_weights(const cli_call *call, const char *text, hex_fill_options *options)
{
    int count = parse_weights(text, options->weights);
    if (count == 0) {
        return CLI_USAGE(call,
                         "--weights takes a number, 0 or more, for each player, as in "
                         "0.2,0.3,0.5; not '%s'",
                         text);
    }
    if (count != options->players) {
        return CLI_USAGE(call, "--weights has %d number%s, but there are %d players", count,
                         hex_plural((uint64_t)count), options->players);
    }
    for (int player = 0; player < count; player++) {
        if (options->weights[player] > 0) {
            return CLI_EXIT_OK;
        }
    }
    return CLI_USAGE(call, "--weights are all 0; somebody must get the cells");
}

static bool same_path(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static cli_exit read_options(const cli_call *call, const fill_args *args, const hex_board *board,
                             hex_fill_options *options)
{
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
    if (same_path(args->checkpoint, args->save_draw) ||
        same_path(args->checkpoint, args->save_fill) ||
        same_path(args->save_draw, args->save_fill)) {
        return CLI_USAGE(
            call, "each of --checkpoint, --save-draw and --save-fill needs a file of its own");
    }
    options->threads = args->threads > 0 ? args->threads : cli_rank_threads();
    options->seed = args->seed;
    options->kernel = args->kernel;
    options->rng = args->rng;
    options->all = args->all;
    cli_exit status = cli_open_players(call, board, &options->players);
    return status == CLI_EXIT_OK && args->weights ? read_weights(call, args->weights, options)
                                                  : status;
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

static hex_status prepare(cli_fill_job *job, const fill_args *args, const hex_fill_options *options,
                          hex_error *err)
{
    hex_status status = hex_fill_create(job->board, options, &job->fill, err);
    if (status != HEX_OK) {
        return status;
    }
    uint64_t total = hex_fill_total(job->fill);
    uint64_t left = job->first < total ? total - job->first : 0;
    job->count = args->all ? left : args->fills > 0 ? args->fills : usual_fills(job->board);
    if (left == 0 || job->count > left) {
        snprintf(err->message, sizeof err->message, "the run would pass the last fill, number %s",
                 cli_grouped(total - 1).text);
        return HEX_ERR_ARGUMENT;
    }
    const char *outputs[] = {args->save_draw, args->save_fill};
    for (size_t i = 0; i < 2 && status == HEX_OK && cli_rank() == 0; i++) {
        status = outputs[i] ? hex_file_check_writable(outputs[i], err) : HEX_OK;
    }
    return status;
}

/* The rules check a draw afresh before it is saved as one. */
static hex_status save_fill(const hex_fill *fill, uint64_t index, bool drawn, const char *path,
                            hex_error *err)
{
    hex_game *game = NULL;
    hex_status status = hex_fill_replay(fill, index, &game, err);
    if (status == HEX_OK && drawn && hex_game_connected(game) != 0) {
        snprintf(err->message, sizeof err->message,
                 "fill %s was counted as a draw, but the rules find a chain in it",
                 cli_grouped(index).text);
        status = HEX_ERR_INTERNAL;
    }
    if (status == HEX_OK) {
        status = hex_game_save(game, path, err);
    }
    hex_game_free(game);
    return status;
}

/* The counts are printed even after a failure, since they may have taken days. */
static cli_exit conclude(const cli_call *call, const fill_args *args, const cli_fill_job *job,
                         hex_status status, hex_error *err)
{
    const char *saved_draw = NULL;
    if (status == HEX_OK && args->save_fill) {
        status = save_fill(job->fill, job->first, false, args->save_fill, err);
    }
    if (status == HEX_OK && args->save_draw && job->counts.winner_counts[0] > 0) {
        status = save_fill(job->fill, job->counts.first_draw, true, args->save_draw, err);
        saved_draw = status == HEX_OK ? args->save_draw : NULL;
    }
    cli_exit printed = CLI_EXIT_OK;
    if (status == HEX_OK || job->counts.fills > 0) {
        if (call->shared.json) {
            printed = cli_fill_print_json(job);
        } else {
            cli_fill_print(job, saved_draw);
        }
        fflush(stdout);
    }
    if (status != HEX_OK) {
        return cli_report(status, err);
    }
    if (args->save_draw && !saved_draw) {
        cli_note("no draw was seen, so %s was not written", args->save_draw);
    }
    return printed == CLI_EXIT_OK && job->counts.fills < job->count ? CLI_EXIT_INTERRUPTED
                                                                    : printed;
}

static cli_exit run_job(const cli_call *call, const fill_args *args, const hex_board *board,
                        const hex_fill_options *options)
{
    cli_fill_job job = {.board = board,
                        .first = args->first,
                        .checkpoint = args->checkpoint,
                        .checkpoint_seconds = args->checkpoint_every};
    hex_error err = {""};
    cli_catch_interrupts();
    hex_status status = cli_fill_agree(prepare(&job, args, options, &err), &err);
    if (status == HEX_OK) {
        status = cli_fill_resume(&job, &err);
    }
    cli_exit result = cli_report(status, &err);
    if (status == HEX_OK) {
        status = cli_fill_run(&job, &err);
        result = cli_rank() == 0 ? conclude(call, args, &job, status, &err) : CLI_EXIT_OK;
    }
    hex_fill_free(job.fill);
    return result;
}

static cli_exit run_fill(const cli_call *call, const void *args)
{
    hex_board *board = NULL;
    hex_fill_options options = HEX_INIT(hex_fill_options);
    cli_exit status = cli_open_board(call, &board);
    if (status == CLI_EXIT_OK) {
        status = read_options(call, args, board, &options);
    }
    bool all_ready = cli_ranks_lowest(status == CLI_EXIT_OK);
    if (all_ready) {
        status = run_job(call, args, board, &options);
    } else if (status == CLI_EXIT_OK) {
        status = CLI_FAIL("another rank could not set up the board");
    }
    hex_board_free(board);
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
    {"checkpoint", 0, CLI_OUTPUT, FIELD(checkpoint), .value = "FILE",
     .help = "save the counts as they grow, and resume from them"},
    {"checkpoint-every", 0, CLI_SECONDS, FIELD(checkpoint_every), .value = "TIME", .initial = "1s",
     .min = 0.001, .max = 86400, .help = "time between saves"},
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
