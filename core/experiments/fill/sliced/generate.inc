/* Draws colours straight into bit planes. colours/shares.h says what they must be. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_GENERATE_INC
#define CORE_EXPERIMENTS_FILL_SLICED_GENERATE_INC

#include <string.h>

#include "core/experiments/fill/sliced/isa.h"
#include "core/experiments/fill/sliced/lanes.inc"

/* This many digits nearly always settle every lane, so they are drawn without looking. */
enum { SURE_DIGITS = BLOCKS == 1 ? 10 : BLOCKS == 2 ? 12 : 13 };

/* The first round of AES sends the two bytes that hold a cell's number to two columns, and the
 * bytes that tell a vector's blocks and digits apart to a third. So the state after the second
 * round is the sum of a part for the cell and a part for the block, and each is worked out once. */
enum { SHARED_ROUNDS = 2 };
_Static_assert(HEX_SMALL_BOARD_CELLS - 1 <= UINT16_MAX, "a cell's number must fit in two bytes");

/* The uniform numbers of one cell, one in each lane, or of one tile. */
typedef struct {
    generator generator;
    hex_block counter;            /* Of the first block. */
    hex_block shared;             /* Its state after the shared rounds. */
    const hex_block *block_parts; /* For the sure digits. NULL for a tile, which is one block. */
} numbers;

INLINE hex_block counter_of(hex_block first, int block, int j)
{
    return hex_counter_of_digit(first | (hex_block){(uint64_t)block, 0}, j);
}

/* The lanes in which digit j differs from the digit before it. */
INLINE vector change_of(const numbers *cell, int j)
{
    if (cell->block_parts && j < SURE_DIGITS) {
        return last_rounds(&cell->generator, cell->shared, &cell->block_parts[j * BLOCKS],
                           SHARED_ROUNDS + 1);
    }
    hex_block blocks[BLOCKS];
    UNROLLED
    for (int i = 0; i < BLOCKS; i++) {
        hex_block counter = counter_of(cell->counter, cell->block_parts ? i : 0, j);
        blocks[i] = rounds(&cell->generator, counter, 0, HEX_ARS_ROUNDS);
    }
    return vector_of(blocks);
}

INLINE void cut_in_halves(const numbers *cell, vector *stones)
{
    stones[1] = change_of(cell, 0);
    stones[0] = ~stones[1];
}

/* 1/3 is 0.0101... and 2/3 is 0.1010..., so a number is level with one of them while its digits
 * alternate. It is between them if an odd number of changes comes before the first repeat. */
INLINE void cut_in_thirds(const numbers *cell, vector *stones)
{
    vector first = change_of(cell, 0);
    vector level = ALL_LANES;
    vector middle = NO_LANES;
    UNROLLED
    for (int j = 1; j < SURE_DIGITS; j++) {
        level &= change_of(cell, j);
        middle ^= level;
        SETTLE(middle);
    }
    for (int j = SURE_DIGITS; j < HEX_SHARES_DIGITS && any(level); j++) {
        level &= change_of(cell, j);
        middle ^= level;
    }
    stones[0] = ~first & ~middle;
    stones[1] = middle;
    stones[2] = first & ~middle;
}

INLINE void cut_in_quarters(const numbers *cell, vector *stones)
{
    vector high = change_of(cell, 0);
    vector low = high ^ change_of(cell, 1);
    stones[0] = ~high & ~low;
    stones[1] = ~high & low;
    stones[2] = high & ~low;
    stones[3] = high & low;
}

typedef struct {
    vector above;
    vector level;
} comparison;

INLINE comparison compare_digit(comparison so_far, vector digit, bool of_threshold)
{
    vector ones = so_far.level & digit;
    if (of_threshold) {
        return (comparison){so_far.above, ones};
    }
    return (comparison){so_far.above | ones, so_far.level ^ ones};
}

/* The lanes whose number is at or above the threshold, given the sure digits. */
INLINE vector beyond(const numbers *cell, const hex_share_threshold *threshold,
                     const vector *digits)
{
    comparison lanes = {NO_LANES, threshold->at_one ? NO_LANES : ALL_LANES};
    UNROLLED
    for (int j = 0; j < SURE_DIGITS; j++) {
        if (j == threshold->length) {
            return lanes.above | lanes.level;
        }
        lanes = compare_digit(lanes, digits[j], threshold->digits[j]);
    }
    vector digit = digits[SURE_DIGITS - 1];
    for (int j = SURE_DIGITS; j < threshold->length && any(lanes.level); j++) {
        digit ^= change_of(cell, j);
        lanes = compare_digit(lanes, digit, threshold->digits[j]);
    }
    return lanes.above | lanes.level;
}

INLINE void cut_at_thresholds(const numbers *cell, const hex_shares *shares, int from, int to,
                              vector *stones)
{
    vector digits[SURE_DIGITS];
    vector digit = NO_LANES;
    UNROLLED
    for (int j = 0; j < SURE_DIGITS; j++) {
        if (j < shares->longest_threshold) {
            digit ^= change_of(cell, j);
        }
        digits[j] = digit;
    }
    vector left = ALL_LANES;
    for (int player = from > 0 ? from - 1 : 0; player < to; player++) {
        vector later = beyond(cell, &shares->thresholds[player + 1], digits);
        stones[player] = left & ~later;
        left = later;
    }
}

/* Sets at least stones[from] .. stones[to - 1]. `pieces` is the number of equal shares, or 0. */
INLINE void cut(const numbers *cell, const hex_shares *shares, int pieces, int from, int to,
                vector *stones)
{
    if (pieces == 2) {
        cut_in_halves(cell, stones);
    } else if (pieces == 3) {
        cut_in_thirds(cell, stones);
    } else if (pieces == 4) {
        cut_in_quarters(cell, stones);
    } else {
        cut_at_thresholds(cell, shares, from, to, stones);
    }
}

INLINE void generate_pieces(const hex_shares *shares, uint64_t first, const hex_plane *planes,
                            int from, int to, int pieces)
{
    _Alignas(vector) hex_block parts[SURE_DIGITS * BLOCKS];
    uint64_t group = first / HEX_SHARES_LANES;
    numbers cell = {generator_of(&shares->ars), {group, 0}, .block_parts = parts};
    hex_block origin = rounds(&cell.generator, cell.counter, 0, SHARED_ROUNDS);
    const int digits = pieces == 2 || pieces == 4 ? pieces / 2 : SURE_DIGITS;
    for (int i = 0; i < digits * BLOCKS; i++) {
        hex_block counter = counter_of(cell.counter, i % BLOCKS, i / BLOCKS);
        parts[i] = origin ^ rounds(&cell.generator, counter, 0, SHARED_ROUNDS);
    }
    vector *out[HEX_MAX_PLAYERS] = {0};
    const uint32_t *places[HEX_MAX_PLAYERS] = {0};
    const int players = pieces > 0 ? pieces : HEX_MAX_PLAYERS;
    for (int player = 0; player < players; player++) {
        if (player >= from && player < to) {
            out[player] = planes[player].stones;
            places[player] = planes[player].layout->places;
        }
    }
    const uint32_t *cells = planes[from].layout->cells;
    for (size_t at = 0, count = planes[from].layout->cell_count; at < count; at++) {
        cell.counter = (hex_block){group, cells[at]};
        cell.shared = rounds(&cell.generator, cell.counter, 0, SHARED_ROUNDS);
        vector stones[HEX_MAX_PLAYERS];
        cut(&cell, shares, pieces, from, to, stones);
        UNROLLED
        for (int player = 0; player < players; player++) {
            if (out[player]) {
                out[player][places[player][at]] = stones[player];
            }
        }
    }
}

static void generate_in_order(const hex_odometer *odometer, uint64_t first, const hex_plane *planes,
                              int from, int to)
{
    for (size_t at = 0; at < planes[from].layout->cell_count; at++) {
        uint64_t stones[HEX_MAX_PLAYERS * WORDS];
        hex_odometer_generate(odometer, first, planes[from].layout->cells[at], WORDS, stones);
        for (int player = from; player < to; player++) {
            vector *out = planes[player].stones;
            memcpy(&out[planes[player].layout->places[at]], &stones[player * WORDS], sizeof *out);
        }
    }
}

static void generate(const hex_colours *colours, uint64_t first, const hex_plane *planes, int from,
                     int to)
{
    const hex_shares *shares = &colours->shares;
    if (colours->scheme == HEX_COLOURS_IN_ORDER) {
        generate_in_order(&colours->odometer, first, planes, from, to);
    } else if (shares->even == 2) {
        generate_pieces(shares, first, planes, from, to, 2);
    } else if (shares->even == 3) {
        generate_pieces(shares, first, planes, from, to, 3);
    } else if (shares->even == 4) {
        generate_pieces(shares, first, planes, from, to, 4);
    } else {
        generate_pieces(shares, first, planes, from, to, 0);
    }
}

static uint64_t generate_tile(const hex_colours *colours, uint64_t index, uint64_t tile, int player)
{
    const hex_shares *shares = &colours->shares;
    numbers cell = {generator_of(&shares->ars), {index, tile}, .block_parts = NULL};
    vector stones[HEX_MAX_PLAYERS];
    cut(&cell, shares, shares->even, player, player + 1, stones);
    return stones[player][0];
}

#endif
