/* From random bits to players, 128 at a time.
 *
 * A counter stands for 128 uniform numbers in [0, 1). Bit i of the generator's output for that
 * counter, with j in its top byte, says whether binary digit j of number i differs from the digit
 * before; that is cheaper for three players than the digit itself. Thresholds cut [0, 1) into one
 * piece for each player. Digits are drawn only until every number is on one side of each threshold.
 *
 * Users keep seeds and checkpoints, so none of this may ever change. */
#ifndef CORE_EXPERIMENTS_FILL_COLOURS_SHARES_H
#define CORE_EXPERIMENTS_FILL_COLOURS_SHARES_H

#include <ndhex/limits.h>
#include <ndhex/status.h>

#include "core/experiments/fill/colours/ars.h"

enum { HEX_SHARES_LANES = 128, HEX_SHARES_DIGITS = 128 };

/* Where one player's piece starts. */
typedef struct {
    bool at_one; /* No number is at or above it. */
    int length;  /* Only zeros follow this many digits. */
    uint8_t digits[HEX_SHARES_DIGITS];
} hex_share_threshold;

typedef struct {
    hex_ars ars;
    int players;
    uint64_t parts[HEX_MAX_PLAYERS]; /* In lowest terms. */
    uint64_t total;
    int even; /* The number of players if their shares are equal, else 0. */
    int longest_threshold;
    hex_share_threshold thresholds[HEX_MAX_PLAYERS + 1];
} hex_shares;

static inline hex_block hex_counter_of_digit(hex_block counter, int j)
{
    return counter | (hex_block){0, (uint64_t)j << 56};
}

/* Weights that are all zero mean equal shares. */
hex_status hex_shares_start(hex_shares *shares, uint64_t seed, int players, const double *weights,
                            hex_error *err);

/* Bit i of stones[p]: number i belongs to player p. The plain twin of sliced/generate.inc. */
void hex_shares_generate(const hex_shares *shares, hex_block counter, hex_block *stones);

#endif
