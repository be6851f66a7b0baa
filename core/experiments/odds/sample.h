/* The trials on one board: plain fills, or runs of splitting. */
#ifndef CORE_EXPERIMENTS_ODDS_SAMPLE_H
#define CORE_EXPERIMENTS_ODDS_SAMPLE_H

#include "core/experiments/job.h"
#include "core/experiments/odds/tally.h"

typedef struct {
    const hex_board *board;
    const hex_odds_options *options;
    hex_odds_tally *tally;
    hex_deadline *deadline;
} hex_odds_sample;

/* Whether a few other fills meet enough draws for fills to be the quicker method. */
hex_status hex_odds_draws_are_common(const hex_odds_sample *sample, bool *common, hex_error *err);

/* Runs trials by the tally's method, until the error is reached or the deadline. */
hex_status hex_odds_sample_run(const hex_odds_sample *sample, hex_job *job, hex_error *err);

/* Repeats one trial, a fill if that is the tally's method and else a run of splitting, and gives
 * its draw, which the rules have checked. *out stays NULL if it has none, or time is up. */
hex_status hex_odds_sample_draw(const hex_odds_sample *sample, uint64_t trial, hex_game **out,
                                hex_error *err);

#endif
