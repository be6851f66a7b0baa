/* Chooses a method for each board, and shares the time among them. */
#include <ndhex/odds.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/threads.h"
#include "core/experiments/count/count.h"
#include "core/experiments/odds/sample.h"
#include "core/experiments/shared.h"
#include "core/records/checkpoint.h"

/* The states that a count may take, in about half a second, if sampling would do instead. */
enum { QUICK_COUNT = 6000000, RUNS_FOR_A_DRAW = 256 };
enum { TALLY_WORDS = sizeof(hex_odds_tally) / sizeof(uint64_t) };

struct hex_odds {
    hex_odds_result results[HEX_MAX_ODDS_SIZES];
    hex_game *draws[HEX_MAX_ODDS_SIZES];
};

typedef struct {
    const hex_board *const *boards;
    size_t count;
    hex_odds_options options;
    hex_odds_tally tallies[HEX_MAX_ODDS_SIZES];
    hex_job job;
    hex_deadline deadline;
    double before, share; /* Of the whole work, for the board in hand. */
    hex_odds *odds;
} odds_run;

const char *hex_odds_method_name(size_t method)
{
    static const char *const names[] = {"auto", "count", "fills", "splitting"};
    return method <= HEX_ODDS_SPLITTING ? names[method] : NULL;
}

static void write_settings(hex_buffer *text, const void *job)
{
    const odds_run *run = job;
    hex_buffer_printf(text, "sizes %zu\nseed %" PRIu64 "\nmethod %s\n", run->count,
                      run->options.seed, hex_odds_method_name(run->options.method));
    for (size_t i = 0; i < run->count; i++) {
        hex_buffer_printf(text, "size %s\n", hex_size_name(run->boards[i]).text);
        hex_checkpoint_write_board(text, run->boards[i], run->options.players);
    }
}

static void write_state(hex_buffer *text, const void *job)
{
    const odds_run *run = job;
    for (size_t i = 0; i < run->count; i++) {
        uint64_t words[TALLY_WORDS];
        memcpy(words, &run->tallies[i], sizeof words);
        hex_checkpoint_write_numbers(text, "tally", words, TALLY_WORDS);
    }
}

static hex_status read_state(hex_checkpoint_reader *in, void *job, hex_error *err)
{
    odds_run *run = job;
    for (hex_odds_tally *tally = run->tallies; tally < run->tallies + run->count; tally++) {
        uint64_t words[TALLY_WORDS];
        HEX_TRY(hex_checkpoint_read_numbers(in, "tally", words, TALLY_WORDS, err));
        memcpy(tally, words, sizeof words);
        if (tally->method > HEX_ODDS_SPLITTING || tally->hits > tally->trials ||
            tally->trials > tally->goal || !isfinite(tally->scale + tally->sum + tally->squares)) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "the checkpoint is damaged: line %d does not add up", in->line - 1);
        }
    }
    return HEX_OK;
}

static const hex_checkpoint_format format = {"odds", 1, write_settings, write_state, read_state};

static hex_status read_checkpoint(void *run, const hex_bytes *text, hex_error *err)
{
    return hex_checkpoint_read(&format, run, text->data, text->size, err);
}

static hex_status write_checkpoint(void *run, hex_bytes *text, hex_error *err)
{
    return hex_checkpoint_write(&format, run, text, err);
}

/* Leaves the result incomplete if the board was not counted. */
static hex_status try_count(const hex_odds_sample *sample, hex_odds_result *result, hex_error *err)
{
    const hex_odds_options *given = sample->options;
    hex_count_options options = {sizeof options, given->players, given->threads,
                                 .progress = hex_deadline_progress, .context = sample->deadline};
    hex_count_result counts = HEX_INIT(hex_count_result);
    bool forced = given->method == HEX_ODDS_COUNT;
    hex_status status = forced
                            ? hex_count(sample->board, &options, &counts, err)
                            : hex_count_within(sample->board, &options, QUICK_COUNT, &counts, err);
    if (counts.complete) {
        hex_count_number draws = counts.winner_counts[0];
        bool fits = draws.share >= DBL_MIN || isinf(draws.log10_share);
        *result = (hex_odds_result){.complete = true,
                                    .probability = fits ? draws.share : NAN,
                                    .log10_probability = draws.log10_share,
                                    .low = fits ? draws.share : 0,
                                    .high = fits ? draws.share : DBL_MIN};
    }
    hex_count_result_free(&counts);
    return status == HEX_ERR_TOO_LARGE && !forced ? HEX_OK : status;
}

/* Every rank comes to the same choice, or else none makes one. */
static hex_status choose_method(const odds_run *run, const hex_odds_sample *sample,
                                hex_odds_result *result, hex_error *err)
{
    hex_odds_method method = run->options.method;
    hex_odds_result counted = *result;
    hex_status status = HEX_OK;
    if (method == HEX_ODDS_AUTO || method == HEX_ODDS_COUNT) {
        status = try_count(sample, &counted, err);
        method = counted.complete ? HEX_ODDS_COUNT : method;
    }
    if (status == HEX_OK && method == HEX_ODDS_AUTO) {
        bool common = false;
        status = hex_odds_draws_are_common(sample, &common, err);
        method = common ? HEX_ODDS_FILLS : HEX_ODDS_SPLITTING;
    }
    HEX_TRY(hex_job_agree(&run->job, status, err));
    if (hex_job_all(&run->job, counted.complete || !hex_deadline_stopped(sample->deadline))) {
        sample->tally->method = method;
        *result = counted;
    }
    return HEX_OK;
}

/* A run of splitting that is made before the others leaves a draw even if time runs out. */
static hex_status keep_draw(const odds_run *run, const hex_odds_sample *sample, size_t index,
                            hex_error *err)
{
    const hex_odds_tally *tally = sample->tally;
    hex_game **draw = &run->odds->draws[index];
    uint64_t first = tally->hits > 0 ? tally->first_hit : 0;
    uint64_t tries = tally->hits > 0 || (tally->method == HEX_ODDS_SPLITTING && tally->trials == 0);
    if (tally->method == HEX_ODDS_COUNT && isfinite(run->odds->results[index].log10_probability)) {
        tries = RUNS_FOR_A_DRAW;
    }
    hex_status status = HEX_OK;
    for (uint64_t i = 0; status == HEX_OK && run->options.keep_draw && run->job.ranks.rank == 0 &&
                         !*draw && i < tries;
         i++) {
        status = hex_odds_sample_draw(sample, first + i, draw, err);
    }
    return hex_job_agree(&run->job, status, err);
}

static bool report_progress(void *context, double done)
{
    odds_run *run = context;
    return hex_deadline_poll(&run->deadline, run->before + run->share * fmax(done, 0));
}

static hex_status work_on(odds_run *run, size_t index, double seconds, hex_error *err)
{
    hex_odds_result *result = &run->odds->results[index];
    hex_odds_tally *tally = &run->tallies[index];
    hex_deadline deadline;
    hex_deadline_start(&deadline, seconds, report_progress, run);
    hex_odds_sample sample = {run->boards[index], &run->options, tally, &deadline};
    if (tally->method == HEX_ODDS_AUTO || tally->method == HEX_ODDS_COUNT) {
        tally->method = HEX_ODDS_AUTO;
        HEX_TRY(choose_method(run, &sample, result, err));
    }
    HEX_TRY(keep_draw(run, &sample, index, err));
    if (tally->method == HEX_ODDS_FILLS || tally->method == HEX_ODDS_SPLITTING) {
        HEX_TRY(hex_odds_sample_run(&sample, &run->job, err));
        result->complete = tally->trials == tally->goal;
        HEX_TRY(keep_draw(run, &sample, index, err));
    }
    return HEX_OK;
}

/* Splitting takes about the square of the cells. */
static double cost_of(const odds_run *run, size_t index)
{
    return pow((double)hex_board_cells(run->boards[index]), 2);
}

/* The smallest board comes first. Each may take an equal share of the time that is left, and those
 * that need more get what the others leave. */
static hex_status work_on_all(odds_run *run, hex_error *err)
{
    double total = 0;
    for (size_t i = 0; i < run->count; i++) {
        total += cost_of(run, i);
    }
    for (uint64_t visited = 0; hex_job_all(&run->job, hex_deadline_poll(&run->deadline, 0));) {
        size_t next = run->count;
        size_t waiting = 0;
        size_t unfinished = 0;
        run->before = 0;
        for (size_t i = 0; i < run->count; i++) {
            bool complete = run->odds->results[i].complete;
            bool waits = !complete && !(visited >> i & 1);
            run->before += complete ? cost_of(run, i) / total : 0;
            unfinished += !complete;
            next = waits && (waiting++ == 0 || cost_of(run, i) < cost_of(run, next)) ? i : next;
        }
        if (unfinished == 0) {
            break;
        }
        visited = waiting > 0 ? visited | UINT64_C(1) << next : 0;
        if (waiting > 0) {
            run->share = cost_of(run, next) / total;
            HEX_TRY(work_on(run, next, hex_deadline_left(&run->deadline) / (double)waiting, err));
        }
    }
    return HEX_OK;
}

static hex_status read_request(odds_run *run, hex_error *err)
{
    hex_odds_options *options = &run->options;
    HEX_TRY(hex_resolve_threads(&options->threads, err));
    if (run->count < 1 || run->count > HEX_MAX_ODDS_SIZES) {
        return HEX_FAIL(err, run->count < 1 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "%zu sizes; use 1 to %d", run->count, HEX_MAX_ODDS_SIZES);
    }
    if (!hex_odds_method_name(options->method)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no method %d", (int)options->method);
    }
    if (!(options->error >= 0 && options->seconds >= 0)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "an error of %g and a time of %g seconds; neither may be below 0",
                        options->error, options->seconds);
    }
    options->error = options->error > 0 ? options->error : 0.1;
    for (size_t i = 0; i < run->count; i++) {
        const hex_board *board = run->boards[i];
        HEX_TRY(hex_resolve_players(board, &options->players, err));
        if (hex_board_cells(board) > HEX_MAX_ODDS_CELLS) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                            "%s has %" PRIu64 " cells; odds take at most %d",
                            hex_size_name(board).text, hex_board_cells(board), HEX_MAX_ODDS_CELLS);
        }
        run->odds->results[i] = (hex_odds_result){.probability = NAN, NAN, NAN, NAN, NAN, NAN};
    }
    return HEX_OK;
}

hex_status hex_odds_create(const hex_board *const *boards, size_t count,
                           const hex_odds_options *options, hex_odds **out, hex_error *err)
{
    *out = NULL;
    odds_run run = {boards, .count = count};
    HEX_TRY(hex_struct_read(&run.options, sizeof run.options, options, err));
    hex_deadline_start(&run.deadline, run.options.seconds, run.options.progress,
                       run.options.context);
    run.job = (hex_job){&run, run.tallies, sizeof run.tallies, read_checkpoint,
                        .write = write_checkpoint};
    run.odds = calloc(1, sizeof *run.odds);
    hex_status status = run.odds ? read_request(&run, err) : HEX_FAIL_MEMORY(err);
    status = status == HEX_OK ? hex_job_open(&run.job, run.options.job, err) : status;
    status = status == HEX_OK ? work_on_all(&run, err) : status;
    hex_job_close(&run.job);
    if (status != HEX_OK) {
        hex_odds_free(run.odds);
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        run.odds->results[i].method = (hex_odds_method)run.tallies[i].method;
        run.odds->results[i].draw = run.odds->draws[i];
        hex_odds_tally_report(&run.tallies[i], &run.odds->results[i]);
    }
    *out = run.odds;
    return HEX_OK;
}

void hex_odds_free(hex_odds *odds)
{
    for (size_t i = 0; odds && i < HEX_MAX_ODDS_SIZES; i++) {
        hex_game_free(odds->draws[i]);
    }
    free(odds);
}

const hex_odds_result *hex_odds_result_of(const hex_odds *odds, size_t index)
{
    return &odds->results[index];
}
