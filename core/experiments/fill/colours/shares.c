#include "core/experiments/fill/colours/shares.h"

#include <math.h>

#include "base/error.h"
#include "base/random.h"

/* Shares are rounded to this many parts, which holds decimals and small fractions exactly. */
#define PARTS 720720e8

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static hex_status sum_weights(int players, const double *weights, double *sum, hex_error *err)
{
    *sum = 0;
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        *sum += weights[player];
        if (!(weights[player] >= 0) || !isfinite(*sum)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "player %d has the weight %g; use a finite number, 0 or more",
                            player + 1, weights[player]);
        }
        if (player >= players && weights[player] > 0) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "player %d has a weight, but only %d play",
                            player + 1, players);
        }
    }
    return HEX_OK;
}

static hex_status set_shares(hex_shares *shares, const double *weights, hex_error *err)
{
    double sum = 0;
    HEX_TRY(sum_weights(shares->players, weights, &sum, err));
    uint64_t divisor = 0;
    for (int player = 0; player < shares->players; player++) {
        shares->parts[player] = sum > 0 ? (uint64_t)llround(weights[player] / sum * PARTS) : 1;
        divisor = common_divisor(divisor, shares->parts[player]);
    }
    shares->total = 0;
    shares->even = shares->players;
    for (int player = 0; player < shares->players; player++) {
        shares->parts[player] /= divisor > 1 ? divisor : 1;
        shares->total += shares->parts[player];
        shares->even = shares->parts[player] == 1 ? shares->even : 0;
    }
    return HEX_OK;
}

static hex_share_threshold threshold_at(uint64_t part, uint64_t whole)
{
    hex_share_threshold threshold = {.at_one = part == whole};
    while (!threshold.at_one && part != 0 && threshold.length < HEX_SHARES_DIGITS) {
        bool digit = 2 * part >= whole;
        part = 2 * part - (digit ? whole : 0);
        threshold.digits[threshold.length++] = digit;
    }
    return threshold;
}

hex_status hex_shares_start(hex_shares *shares, uint64_t seed, int players, const double *weights,
                            hex_error *err)
{
    shares->players = players;
    HEX_TRY(set_shares(shares, weights, err));
    uint64_t before = 0;
    shares->longest_threshold = 0;
    for (int player = 0; player <= players; player++) {
        shares->thresholds[player] = threshold_at(before, shares->total);
        if (shares->thresholds[player].length > shares->longest_threshold) {
            shares->longest_threshold = shares->thresholds[player].length;
        }
        before += player < players ? shares->parts[player] : 0;
    }

    hex_random of_seed = {seed};
    hex_block key = {hex_random_next(&of_seed), 0};
    key[1] = hex_random_next(&of_seed);
    hex_ars_start(&shares->ars, key);
    return HEX_OK;
}

void hex_shares_generate(const hex_shares *shares, hex_block counter, hex_block *stones)
{
    const hex_block none = {0, 0};
    hex_block digits[HEX_SHARES_DIGITS];
    int drawn = 0;
    hex_block left = ~none;
    for (int player = 0; player < shares->players; player++) {
        const hex_share_threshold *end = &shares->thresholds[player + 1];
        hex_block above = none;
        hex_block level = end->at_one ? none : ~none;
        for (int j = 0; j < end->length && (level[0] | level[1]) != 0; j++) {
            if (j == drawn) {
                hex_block own = hex_counter_of_digit(counter, j);
                hex_block change = hex_ars_rounds(&shares->ars, own, 0, HEX_ARS_ROUNDS);
                digits[drawn++] = j > 0 ? digits[j - 1] ^ change : change;
            }
            above |= end->digits[j] ? none : level & digits[j];
            level &= end->digits[j] ? digits[j] : ~digits[j];
        }
        stones[player] = left & ~(above | level);
        left = above | level;
    }
}
