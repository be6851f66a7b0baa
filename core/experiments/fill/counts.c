/* From verdicts to counts, and from counts to confidence intervals. */
#include <math.h>
#include <string.h>

#include <gsl/gsl_cdf.h>

#include "base/error.h"
#include "core/experiments/fill/experiment.h"

enum { WORDS = HEX_VERDICT_FILLS / 64 };

static void set_range(uint64_t set[WORDS], size_t from, size_t to)
{
    memset(set, 0, WORDS * sizeof *set);
    if (from < to) {
        size_t last = (to - 1) / 64;
        memset(set + from / 64, 0xff, (last + 1 - from / 64) * sizeof *set);
        set[from / 64] &= UINT64_MAX << from % 64;
        set[last] &= UINT64_MAX >> (63 - (to - 1) % 64);
    }
}

/* Loops over a whole set have a fixed length, so the compiler turns them into vector code. */
static void move_fills(uint64_t *restrict from, uint64_t *restrict to,
                       const uint64_t *restrict which)
{
    for (size_t word = 0; word < WORDS; word++) {
        to[word] |= from[word] & which[word];
        from[word] &= ~which[word];
    }
}

void hex_fill_tally(hex_fill_counts *counts, const hex_verdicts *verdicts, int players,
                    const hex_isa *isa)
{
    uint64_t wanted[WORDS];
    uint64_t with_winners[HEX_MAX_PLAYERS + 1][WORDS];
    set_range(wanted, verdicts->from, verdicts->to);
    memcpy(with_winners[0], wanted, sizeof wanted);
    memset(with_winners[1], 0, (size_t)players * sizeof wanted);
    for (int player = 0; player < players; player++) {
        uint64_t won[WORDS];
        for (size_t word = 0; word < WORDS; word++) {
            won[word] = verdicts->won[player][word] & wanted[word];
        }
        counts->crossings[player] += isa->count_lanes(won, WORDS);
        for (int winners = player; winners >= 0; winners--) {
            move_fills(with_winners[winners], with_winners[winners + 1], won);
        }
    }
    for (int winners = 0; winners <= players; winners++) {
        counts->winner_counts[winners] += isa->count_lanes(with_winners[winners], WORDS);
    }
    bool first_is_here = counts->winner_counts[0] > 0 && counts->first_draw == HEX_NO_FILL;
    for (size_t word = WORDS; first_is_here && word-- > 0;) {
        if (with_winners[0][word] != 0) {
            counts->first_draw =
                verdicts->base + 64 * word + (uint64_t)__builtin_ctzll(with_winners[0][word]);
        }
    }
    counts->fills += verdicts->to - verdicts->from;
}

void hex_fill_counts_add(hex_fill_counts *sum, const hex_fill_counts *part)
{
    /* Going by the draws lets a sum start from HEX_INIT, where first_draw is 0. */
    uint64_t own = sum->winner_counts[0] > 0 ? sum->first_draw : HEX_NO_FILL;
    uint64_t other = part->winner_counts[0] > 0 ? part->first_draw : HEX_NO_FILL;
    sum->first_draw = own < other ? own : other;
    sum->fills += part->fills;
    for (int i = 0; i < HEX_MAX_PLAYERS; i++) {
        sum->crossings[i] += part->crossings[i];
    }
    for (int i = 0; i <= HEX_MAX_PLAYERS; i++) {
        sum->winner_counts[i] += part->winner_counts[i];
    }
}

/* GSL's incomplete beta function gives up, and aborts, when both arguments are large or one is
 * huge. Past these sizes the beta distribution has a limit that is as good to many digits. */
#define LARGE 1e4
#define HUGE_RATIO 1e6

/* The chance that a Beta(a, b) variable is below x, for a <= b and a below LARGE. */
static double beta_below(double x, double a, double b)
{
    if (b > HUGE_RATIO) {
        return gsl_cdf_gamma_P(-log1p(-x) * (b + (a - 1) / 2), a, 1);
    }
    return gsl_cdf_beta_P(x, a, b);
}

/* The Cornish-Fisher expansion, to the terms in 1/a. */
static double large_beta_quantile(double chance, double a, double b)
{
    double n = a + b;
    double z = gsl_cdf_ugaussian_Pinv(chance);
    double skew = 2 * (b - a) * sqrt(n + 1) / ((n + 2) * sqrt(a * b));
    double excess = 1.5 * skew * skew * (n + 2) / (n + 3) - 6 / (n + 3);
    double shifted = z + skew * (z * z - 1) / 6 + excess * z * (z * z - 3) / 24 -
                     skew * skew * z * (2 * z * z - 5) / 36;
    return a / n + shifted * sqrt(a * b / (n + 1)) / n;
}

static double beta_quantile(double chance, double a, double b)
{
    if (a > b) {
        return 1 - beta_quantile(1 - chance, b, a);
    }
    if (a >= LARGE) {
        return large_beta_quantile(chance, a, b);
    }
    /* Bisection, from far enough out in the tail, since GSL's own inverse fails to converge. */
    double low = 0;
    double high = fmin(1, (a + 10 * sqrt(a) + 40) / (a + b));
    for (int step = 0; step < 100; step++) {
        double middle = (low + high) / 2;
        *(beta_below(middle, a, b) < chance ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

hex_status hex_fill_interval(uint64_t hits, uint64_t trials, double confidence, double *low,
                             double *high, hex_error *err)
{
    if (hits > trials || !(confidence > 0 && confidence < 1)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "an interval needs no more hits than trials, and a confidence between 0 "
                        "and 1");
    }
    double misses = (double)(trials - hits);
    double tail = (1 - confidence) / (hits == 0 || hits == trials ? 1 : 2);
    *low = hits == 0 ? 0 : beta_quantile(tail, (double)hits, misses + 1);
    *high = hits == trials ? 1 : beta_quantile(1 - tail, (double)hits + 1, misses);
    return HEX_OK;
}
