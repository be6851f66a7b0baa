/* Draws colours straight into bit planes. colours/shares.h says what they must be. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_GENERATE_INC
#define CORE_EXPERIMENTS_FILL_SLICED_GENERATE_INC

#include <string.h>

#include "core/experiments/fill/sliced/isa.h"
#include "core/experiments/fill/sliced/lanes.inc"

/* This many digits nearly always settle every lane against one threshold. */
enum { SURE_DIGITS = BLOCKS == 1 ? 10 : BLOCKS == 2 ? 12 : 13 };

/* Equal shares go on this many at a time, where the first digits have left a lane level. */
enum { FURTHER_DIGITS = 5, MOST_QUICK_DIGITS = SURE_DIGITS + 1 + FURTHER_DIGITS };

/* The first round of AES sends the two bytes that hold a cell's number to two columns, and the
 * bytes that tell digits and 65,536 groups of fills apart to the other two. So the state after the
 * second round is the sum of a part for the cell and a part for the block, and each is worked out
 * once. */
enum { SHARED_ROUNDS = 2 };
_Static_assert(HEX_SMALL_BOARD_CELLS - 1 <= UINT16_MAX, "a cell's number must fit in two bytes");

/* The uniform numbers of one cell, one in each lane, or of one tile. */
typedef struct {
    generator generator;
    hex_block counter;            /* Of the first block. */
    hex_block shared;             /* The cell's part of the state after the shared rounds. */
    const hex_block *block_parts; /* NULL for a tile, which is one block. */
    int quick_digits; /* Those that have block parts. */
} numbers;

INLINE hex_block counter_of(hex_block first, int block, int j)
{
    return hex_counter_of_digit(first | (hex_block){(uint64_t)block, 0}, j);
}

/* The lanes in which digit j differs from the digit before it. */
INLINE vector change_of(const numbers *cell, int j)
{
    if (j < cell->quick_digits) {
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

INLINE void cut_in_quarters(const numbers *cell, vector *stones)
{
    vector high = change_of(cell, 0);
    vector low = high ^ change_of(cell, 1);
    stones[0] = ~high & ~low;
    stones[1] = ~high & low;
    stones[2] = high & ~low;
    stones[3] = high & low;
}

/* The numbers of a cell on their way into 3, 5 or 6 equal pieces. After its leading digits a number
 * is level with one threshold at most, so one comparison serves them all. */
typedef struct {
    vector leading[3];
    vector level;
    vector digit; /* The latest. Not for thirds. */
    vector moved; /* For thirds, the lanes in the middle. Else those below their threshold. */
} equal_cut;

INLINE int leading_digits(int pieces)
{
    return pieces == 3 ? 1 : pieces - 3;
}

/* After this many, most cells have no lane left level. */
INLINE int first_digits(int pieces)
{
    return SURE_DIGITS + (pieces == 3 ? -1 : 1);
}

/* The lanes whose leading digits are those of the threshold part / pieces, or are above them. */
INLINE vector leading_lanes(const equal_cut *cut, int part, int pieces, bool above)
{
    vector same = ALL_LANES;
    vector past = NO_LANES;
    UNROLLED
    for (int j = 0; j < leading_digits(pieces); j++) {
        bool one = (part << (j + 1)) / pieces & 1;
        past |= one ? NO_LANES : same & cut->leading[j];
        same &= one ? cut->leading[j] : ~cut->leading[j];
    }
    return above ? past : same;
}

INLINE equal_cut start_equal_cut(const numbers *cell, int pieces)
{
    equal_cut cut = {.level = pieces == 3 ? ALL_LANES : NO_LANES};
    UNROLLED
    for (int j = 0; j < leading_digits(pieces); j++) {
        cut.leading[j] = cut.digit ^= change_of(cell, j);
    }
    UNROLLED
    for (int part = 1; part < pieces; part++) {
        cut.level |= pieces == 6 ? leading_lanes(&cut, part, pieces, false) : ALL_LANES;
    }
    return cut;
}

/* 1/3 is 0.0101... and 2/3 is 0.1010..., so a number is level with one of them while its digits
 * alternate. It is between them if an odd number of changes comes before the first repeat. With more
 * pieces, each lane follows the digits of its own threshold, which repeat in fours. */
INLINE void take_digit(equal_cut *cut, const numbers *cell, int pieces, int j)
{
    if (pieces == 3) {
        cut->level &= change_of(cell, j);
        cut->moved ^= cut->level;
    } else {
        vector expected = NO_LANES;
        UNROLLED
        for (int part = 1; part < pieces; part++) {
            bool one = (part << (j % 4 + 5)) / pieces & 1;
            expected |= one ? leading_lanes(cut, part, pieces, false) : NO_LANES;
        }
        cut->digit ^= change_of(cell, j);
        vector parted = cut->level & (cut->digit ^ expected);
        cut->moved |= parted & expected;
        cut->level ^= parted;
    }
    SETTLE(cut->moved);
}

INLINE void take_digits(equal_cut *cut, const numbers *cell, int pieces, int from, int to)
{
    UNROLLED
    for (int j = from; j < to; j++) {
        take_digit(cut, cell, pieces, j);
    }
}

INLINE void take_last_digits(equal_cut *cut, const numbers *cell, int pieces, int from)
{
    for (int j = from; j < HEX_SHARES_DIGITS && any(cut->level); j++) {
        take_digit(cut, cell, pieces, j);
    }
}

/* Of the fields that these pieces use. */
INLINE void copy_equal_cut(equal_cut *to, const equal_cut *from, int pieces)
{
    UNROLLED
    for (int j = 0; j < leading_digits(pieces); j++) {
        to->leading[j] = from->leading[j];
    }
    to->level = from->level;
    to->moved = from->moved;
    if (pieces != 3) {
        to->digit = from->digit;
    }
}

INLINE void end_equal_cut(const equal_cut *cut, int pieces, vector *stones)
{
    if (pieces == 3) {
        stones[0] = ~cut->leading[0] & ~cut->moved;
        stones[1] = cut->moved;
        stones[2] = cut->leading[0] & ~cut->moved;
        return;
    }
    vector left = ALL_LANES;
    UNROLLED
    for (int part = 1; part < pieces; part++) {
        vector later = leading_lanes(cut, part, pieces, true) |
                       (leading_lanes(cut, part, pieces, false) & ~cut->moved);
        stones[part - 1] = left & ~later;
        left = later;
    }
    stones[pieces - 1] = left;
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
        equal_cut thirds = start_equal_cut(cell, pieces);
        take_digits(&thirds, cell, pieces, 1, SURE_DIGITS);
        take_last_digits(&thirds, cell, pieces, SURE_DIGITS);
        end_equal_cut(&thirds, pieces, stones);
    } else if (pieces == 4) {
        cut_in_quarters(cell, stones);
    } else {
        cut_at_thresholds(cell, shares, from, to, stones);
    }
}

enum { CELLS_AT_ONCE = 128 };

/* Where the stones of the players who are being coloured go. */
typedef struct {
    vector *planes[HEX_MAX_PLAYERS];
    const uint32_t *places[HEX_MAX_PLAYERS];
    const uint32_t *cells;
    const hex_block *cell_parts;
} destination;

INLINE hex_block counter_at(const numbers *cell, const destination *out, size_t at)
{
    return (hex_block){cell->counter[0], out->cells[at]};
}

INLINE void renew_cell_parts(const generator *with, uint64_t group, hex_plane *plane)
{
    if (plane->cell_parts_key == 1 + (group >> 16)) {
        return;
    }
    plane->cell_parts_key = 1 + (group >> 16);
    const hex_block origin = rounds(with, (hex_block){group, 0}, 0, SHARED_ROUNDS);
    for (size_t at = 0; at < plane->layout->cell_count; at++) {
        hex_block counter = {group, plane->layout->cells[at]};
        plane->cell_parts[at] = origin ^ rounds(with, counter, 0, SHARED_ROUNDS);
    }
}

INLINE void put_stones(const destination *out, size_t at, const vector *stones, int players)
{
    UNROLLED
    for (int player = 0; player < players; player++) {
        if (out->planes[player]) {
            out->planes[player][out->places[player][at]] = stones[player];
        }
    }
}

/* Whether a cell needs more digits cannot be foreseen, and a branch on it would cost as much as all
 * its digits. So every cell is written after the first ones, and those left level are done again. */
INLINE void generate_equal_pieces(numbers *cell, const destination *out, size_t start, size_t end, int pieces)
{
    const int first = first_digits(pieces);
    equal_cut cuts[CELLS_AT_ONCE];
    size_t unsettled[CELLS_AT_ONCE];
    vector stones[HEX_MAX_PLAYERS];
    size_t left = 0;
    for (size_t at = start; at < end; at++) {
        cell->shared = out->cell_parts[at];
        equal_cut cut = start_equal_cut(cell, pieces);
        take_digits(&cut, cell, pieces, leading_digits(pieces), first);
        end_equal_cut(&cut, pieces, stones);
        put_stones(out, at, stones, pieces);
        copy_equal_cut(&cuts[left], &cut, pieces);
        unsettled[left] = at;
        left += any(cut.level);
    }
    while (left-- > 0) {
        const size_t at = unsettled[left];
        cell->counter = counter_at(cell, out, at);
        cell->shared = out->cell_parts[at];
        equal_cut cut = {0};
        copy_equal_cut(&cut, &cuts[left], pieces);
        take_digits(&cut, cell, pieces, first, first + FURTHER_DIGITS);
        take_last_digits(&cut, cell, pieces, first + FURTHER_DIGITS);
        end_equal_cut(&cut, pieces, stones);
        put_stones(out, at, stones, pieces);
    }
}

/* A cell takes so little here that asking whom it is for would show. */
INLINE void generate_halves(numbers *cell, const destination *out, size_t count)
{
    vector stones[2];
    if (out->planes[0] && out->planes[1]) {
        UNROLLED_BY_FOUR
        for (size_t at = 0; at < count; at++) {
            cell->shared = out->cell_parts[at];
            cut_in_halves(cell, stones);
            out->planes[0][out->places[0][at]] = stones[0];
            out->planes[1][out->places[1][at]] = stones[1];
        }
        return;
    }
    const vector flip = out->planes[0] ? ALL_LANES : NO_LANES;
    vector *plane = out->planes[0] ? out->planes[0] : out->planes[1];
    const uint32_t *places = out->planes[0] ? out->places[0] : out->places[1];
    UNROLLED_BY_FOUR
    for (size_t at = 0; at < count; at++) {
        cell->shared = out->cell_parts[at];
        cut_in_halves(cell, stones);
        plane[places[at]] = stones[1] ^ flip;
    }
}

INLINE void generate_pieces(const hex_shares *shares, uint64_t first, hex_plane *planes, int from, int to, int pieces)
{
    _Alignas(vector) hex_block parts[MOST_QUICK_DIGITS * BLOCKS];
    const bool by_halving = pieces == 2 || pieces == 4;
    numbers cell = {generator_of(&shares->ars), {first / HEX_SHARES_LANES, 0}, .block_parts = parts};
    renew_cell_parts(&cell.generator, cell.counter[0], &planes[from]);
    cell.quick_digits = by_halving ? pieces / 2 : first_digits(pieces) + FURTHER_DIGITS;
    for (int j = 0; j < cell.quick_digits; j++) {
        UNROLLED
        for (int block = 0; block < BLOCKS; block++) {
            hex_block counter = counter_of(cell.counter, block, j);
            parts[j * BLOCKS + block] = rounds(&cell.generator, counter, 0, SHARED_ROUNDS);
        }
    }
    destination out = {.cells = planes[from].layout->cells, .cell_parts = planes[from].cell_parts};
    const int players = pieces > 0 ? pieces : HEX_MAX_PLAYERS;
    UNROLLED
    for (int player = 0; player < players; player++) {
        if (player >= from && player < to) {
            out.planes[player] = planes[player].stones;
            out.places[player] = planes[player].layout->places;
        }
    }
    const size_t count = planes[from].layout->cell_count;
    if (pieces > 0 && !by_halving) {
        for (size_t at = 0; at < count; at += CELLS_AT_ONCE) {
            size_t end = count - at < CELLS_AT_ONCE ? count : at + CELLS_AT_ONCE;
            generate_equal_pieces(&cell, &out, at, end, pieces);
        }
        return;
    }
    if (pieces == 2) {
        generate_halves(&cell, &out, count);
        return;
    }
    for (size_t at = 0; at < count; at++) {
        vector stones[HEX_MAX_PLAYERS];
        cell.counter = counter_at(&cell, &out, at);
        cell.shared = out.cell_parts[at];
        cut(&cell, shares, pieces, from, to, stones);
        put_stones(&out, at, stones, players);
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

static void generate(const hex_colours *colours, uint64_t first, hex_plane *planes, int from,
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
    } else if (shares->even == 5) {
        generate_pieces(shares, first, planes, from, to, 5);
    } else if (shares->even == 6) {
        generate_pieces(shares, first, planes, from, to, 6);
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
