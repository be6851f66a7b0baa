#include "core/experiments/odds/sample.h"

#include <math.h>
#include <stdlib.h>

#include "base/threads.h"
#include "core/experiments/fill/experiment.h"
#include "core/experiments/odds/splitting.h"
#include "core/experiments/shared.h"

/* The pilot colours so many cells, in a fraction of a second. */
#define PILOT_CELLS 3e8
enum { PILOT_DRAWS = 10, RUNS_IN_A_PART = 1024 };

typedef struct {
    uint64_t count;
    double estimates[RUNS_IN_A_PART];
} splitting_part;

typedef struct {
    const hex_odds_sample *sample;
    uint64_t first;
    splitting_part *part;
    hex_deadline deadline;
    _Atomic uint64_t taken, finished;
    atomic_bool out_of_memory;
} splitting_batch;

/* Boards of other sizes get other streams. */
static uint64_t seed_of(const hex_odds_sample *sample)
{
    return hex_mix(sample->options->seed) ^ hex_board_cells(sample->board);
}

static hex_status create_fill(const hex_odds_sample *sample, uint64_t seed, hex_fill **out,
                              hex_error *err)
{
    hex_fill_options options = {sizeof options, sample->options->players, sample->options->threads,
                                .seed = seed};
    return hex_fill_create(sample->board, &options, out, err);
}

/* The pilot's fills are not counted, since they were kept for what they showed. */
hex_status hex_odds_draws_are_common(const hex_odds_sample *sample, bool *common, hex_error *err)
{
    hex_fill *fill = NULL;
    HEX_TRY(create_fill(sample, ~seed_of(sample), &fill, err));
    uint64_t fills = (uint64_t)(PILOT_CELLS / (double)hex_board_cells(sample->board));
    hex_fill_counts counts = hex_no_counts();
    hex_status status = HEX_OK;
    for (int shift = 8; status == HEX_OK && shift >= 0 && counts.winner_counts[0] < PILOT_DRAWS;
         shift -= 4) {
        status = hex_fill_run(fill, 0, fills >> shift, hex_deadline_progress, sample->deadline,
                              &counts, err);
    }
    hex_fill_free(fill);
    *common = counts.winner_counts[0] >= PILOT_DRAWS;
    return status;
}

static void take_runs(void *context, int thread)
{
    (void)thread;
    splitting_batch *batch = context;
    const hex_odds_sample *sample = batch->sample;
    hex_splitting *splitting = hex_splitting_create(sample->board, sample->options->players);
    if (!splitting) {
        batch->out_of_memory = true;
        hex_deadline_cancel(&batch->deadline);
    }
    for (uint64_t run = batch->taken++; run < batch->part->count; run = batch->taken++) {
        double done = (double)batch->finished / (double)batch->part->count;
        hex_random random = hex_random_stream(seed_of(sample), batch->first + run);
        batch->part->estimates[run] =
            hex_deadline_poll(&batch->deadline, done)
                ? hex_splitting_run(splitting, random, &batch->deadline, NULL)
                : NAN;
        batch->finished++;
    }
    hex_splitting_free(splitting);
}

static hex_status run_splitting(void *context, uint64_t first, uint64_t *count,
                                hex_progress_fn progress, void *progress_context, void *part,
                                hex_error *err)
{
    splitting_batch batch = {context, first, .part = part};
    batch.part->count = *count;
    hex_deadline_start(&batch.deadline, 0, progress, progress_context);
    int threads = (int)fmin(batch.sample->options->threads, fmax((double)*count, 1));
    HEX_TRY(hex_threads_run(threads, take_runs, &batch, &batch.deadline, err));
    for (*count = 0; *count < batch.part->count && !isnan(batch.part->estimates[*count]);) {
        ++*count;
    }
    batch.part->count = *count;
    return batch.out_of_memory ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

static void add_runs(void *context, const void *part)
{
    const splitting_part *runs = part;
    for (uint64_t run = 0; run < runs->count; run++) {
        hex_odds_tally_add(((hex_odds_sample *)context)->tally, runs->estimates[run]);
    }
}

/* It starts with the range, so that it serves as the context of the fills' own trials. */
typedef struct {
    hex_fill_range range;
    hex_odds_tally *tally;
} tallied_fills;

static void add_fills(void *context, const void *part)
{
    hex_odds_tally *tally = ((tallied_fills *)context)->tally;
    const hex_fill_counts *counts = part;
    tally->first_hit = tally->hits > 0 ? tally->first_hit : counts->first_draw;
    tally->hits += counts->winner_counts[0];
    tally->trials += counts->fills;
}

hex_status hex_odds_sample_run(const hex_odds_sample *sample, hex_job *job, hex_error *err)
{
    hex_odds_sample own = *sample;
    hex_odds_tally *tally = sample->tally;
    hex_fill_counts unused = hex_no_counts();
    tallied_fills fills = {{.counts = &unused}, tally};
    hex_trials kind = {.context = &own,
                       .fewest = 1,
                       .most = RUNS_IN_A_PART,
                       .threads = sample->options->threads,
                       .part_size = sizeof(splitting_part),
                       .run = run_splitting,
                       .add = add_runs};
    hex_status status = HEX_OK;
    if (tally->method == HEX_ODDS_FILLS) {
        status =
            hex_job_agree(job, create_fill(sample, seed_of(sample), &fills.range.fill, err), err);
        kind = status == HEX_OK ? hex_fill_trials(&fills.range) : kind;
        kind.add = add_fills;
    }
    for (bool whole = true; status == HEX_OK && whole &&
                            hex_odds_tally_plan(tally, sample->board, sample->options->error);) {
        hex_trials trials = kind;
        trials.done = tally->trials;
        trials.goal = tally->goal;
        status = hex_job_run(job, &trials, sample->deadline, err);
        whole = trials.done == trials.goal;
    }
    hex_fill_free(fills.range.fill);
    return status;
}

static hex_status repeat_run(const hex_odds_sample *sample, uint64_t run, hex_game **out,
                             hex_error *err)
{
    int players = sample->options->players;
    hex_splitting *splitting = hex_splitting_create(sample->board, players);
    int8_t *stones = malloc(hex_board_cells(sample->board));
    hex_random random = hex_random_stream(seed_of(sample), run);
    hex_status status = splitting && stones ? HEX_OK : HEX_FAIL_MEMORY(err);
    if (status == HEX_OK &&
        isfinite(hex_splitting_run(splitting, random, sample->deadline, stones))) {
        status = hex_game_of_fill(sample->board, players, stones, out, err);
    }
    hex_splitting_free(splitting);
    free(stones);
    return status;
}

hex_status hex_odds_sample_draw(const hex_odds_sample *sample, uint64_t trial, hex_game **out,
                                hex_error *err)
{
    hex_status status = HEX_OK;
    if (sample->tally->method == HEX_ODDS_FILLS) {
        hex_fill *fill = NULL;
        HEX_TRY(create_fill(sample, seed_of(sample), &fill, err));
        status = hex_fill_replay(fill, trial, out, err);
        hex_fill_free(fill);
    } else {
        status = repeat_run(sample, trial, out, err);
    }
    if (*out && hex_game_connected(*out) != 0) {
        return HEX_FAIL(err, HEX_ERR_INTERNAL, "the rules find a chain in a fill that was drawn");
    }
    return status;
}
