#include "core/experiments/odds/tally.h"

#include <float.h>
#include <math.h>

#include <gsl/gsl_cdf.h>

#include <ndhex/fill.h>

#define CONFIDENCE 0.95

/* The scatter of fewer runs, or the error of fewer draws, cannot be trusted to say when to stop. */
enum { FIRST_RUNS = 32, FEWEST_DRAWS = 100, FEWEST_RUNS_FOR_AN_ERROR = 4 };

/* In cells coloured. Fills that have met no draw by the last give up. */
#define FIRST_FILL_CELLS 1e7
#define FRUITLESS_FILL_CELLS 2e10

/* The goal is a little more than seems needed, and grows by a factor within these. */
#define MARGIN 1.1
#define LEAST_GROWTH 1.2
#define MOST_GROWTH 8.0

void hex_odds_tally_add(hex_odds_tally *tally, double estimate)
{
    if (isfinite(estimate)) {
        if (tally->hits++ == 0) {
            tally->first_hit = tally->trials;
            tally->scale = estimate;
        }
        double shrink = exp(fmin(tally->scale - estimate, 0));
        tally->scale = fmax(tally->scale, estimate);
        double value = exp(estimate - tally->scale);
        tally->sum = tally->sum * shrink + value;
        tally->squares = tally->squares * shrink * shrink + value * value;
    }
    tally->trials++;
}

static double relative_error(const hex_odds_tally *tally)
{
    double trials = (double)tally->trials;
    if (tally->method == HEX_ODDS_FILLS) {
        return sqrt(fmax(trials - (double)tally->hits, 1) / trials / (double)tally->hits);
    }
    double spread = tally->squares * trials / (tally->sum * tally->sum) - 1;
    return sqrt(fmax(spread, 0) / (trials - 1));
}

bool hex_odds_tally_plan(hex_odds_tally *tally, const hex_board *board, double error)
{
    bool fills = tally->method == HEX_ODDS_FILLS;
    double cells = (double)hex_board_cells(board);
    double trials = (double)tally->trials;
    if (tally->goal == 0) {
        tally->goal = fills ? (uint64_t)(FIRST_FILL_CELLS / cells) : FIRST_RUNS;
    }
    if (tally->trials < tally->goal) {
        return true;
    }
    double growth = fills && trials * cells < FRUITLESS_FILL_CELLS ? MOST_GROWTH : 0;
    if (tally->hits > 0) {
        growth = fmax(pow(relative_error(tally) / error, 2),
                      fills ? FEWEST_DRAWS / (double)tally->hits : 0);
    }
    if (growth > 1) {
        double goal = trials * fmin(fmax(MARGIN * growth, LEAST_GROWTH), MOST_GROWTH);
        tally->goal = (uint64_t)fmin(ceil(goal), (double)HEX_MAX_FILLS);
    }
    return tally->trials < tally->goal;
}

void hex_odds_tally_report(const hex_odds_tally *tally, hex_odds_result *result)
{
    double trials = (double)tally->trials;
    result->trials = tally->trials;
    result->hits = tally->hits;
    if (tally->method == HEX_ODDS_FILLS && tally->trials > 0) {
        hex_fill_interval(tally->hits, tally->trials, CONFIDENCE, &result->low, &result->high,
                          NULL);
    }
    if (tally->hits == 0 || tally->trials < FEWEST_RUNS_FOR_AN_ERROR) {
        return;
    }
    result->relative_error = relative_error(tally);
    if (tally->method == HEX_ODDS_FILLS) {
        result->probability = (double)tally->hits / trials;
        result->log10_probability = log10(result->probability);
    } else {
        /* Estimates err by factors, so the interval is even on a logarithmic scale. */
        double mean = tally->scale + log(tally->sum / trials);
        double reach =
            gsl_cdf_tdist_Pinv((1 + CONFIDENCE) / 2, trials - 1) * result->relative_error;
        result->probability = exp(mean) >= DBL_MIN ? exp(mean) : NAN;
        result->log10_probability = mean / log(10);
        result->low = exp(mean - reach);
        result->high = fmax(fmin(exp(mean + reach), 1), DBL_MIN);
    }
    result->error = result->probability * result->relative_error;
}
