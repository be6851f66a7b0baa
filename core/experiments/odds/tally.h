/* What the trials on one board have shown, and how many more it takes. */
#ifndef CORE_EXPERIMENTS_ODDS_TALLY_H
#define CORE_EXPERIMENTS_ODDS_TALLY_H

#include <ndhex/odds.h>

/* Starts from {0}. It is saved and broadcast as it is, so every field has 64 bits. */
typedef struct {
    uint64_t method;
    uint64_t goal; /* The number of trials at which the error is next looked at. */
    uint64_t trials, hits, first_hit;
    /* Of splitting's estimates: the logarithm of the largest, and sums in units of it. */
    double scale, sum, squares;
} hex_odds_tally;

/* Takes the logarithm of the next run's estimate. */
void hex_odds_tally_add(hex_odds_tally *tally, double estimate);

/* Raises the goal if it is reached and the error is not. False when no trial is left to run. */
bool hex_odds_tally_plan(hex_odds_tally *tally, const hex_board *board, double error);

/* Sets the numbers of the result. */
void hex_odds_tally_report(const hex_odds_tally *tally, hex_odds_result *result);

#endif
