/* From verdicts to counts, and from counts to confidence intervals. */
#include <math.h>

#include <gsl/gsl_cdf.h>

#include "core/experiments/fill/experiment.h"
#include "geometry/support/error.h"

/* The builtin is a slow call unless the whole file is built for a machine that has it. */
static inline uint64_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return bits * UINT64_C(0x0101010101010101) >> 56;
}

void hex_fill_tally(hex_fill_counts *counts, const hex_verdicts *verdicts, int players)
{
    for (size_t at = verdicts->from / 64 * 64; at < verdicts->to; at += 64) {
        uint64_t wanted = at < verdicts->from ? UINT64_MAX << verdicts->from % 64 : UINT64_MAX;
        wanted &= verdicts->to - at < 64 ? ~(UINT64_MAX << verdicts->to % 64) : UINT64_MAX;
        uint64_t with_winners[HEX_MAX_PLAYERS + 1];
        with_winners[0] = wanted;
        for (int player = 0; player < players; player++) {
            uint64_t won = verdicts->won[player][at / 64] & wanted;
            counts->crossings[player] += count_bits(won);
            uint64_t carried = 0;
            for (int winners = 0; winners <= player; winners++) {
                uint64_t moved = with_winners[winners] & won;
                with_winners[winners] ^= moved ^ carried;
                carried = moved;
            }
            with_winners[player + 1] = carried;
        }
        for (int winners = 0; winners <= players; winners++) {
            counts->winner_counts[winners] += count_bits(with_winners[winners]);
        }
        if (with_winners[0] != 0 && counts->first_draw == HEX_NO_FILL) {
            counts->first_draw = verdicts->base + at + (uint64_t)__builtin_ctzll(with_winners[0]);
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
