/* What the floods of a Hex board share. Cell x touches x and x + 1 in the layer before.
 *
 * A sweep follows three of the six steps: the two to the next layer, and the one to x + 1. The sweep
 * back follows the other three. That takes half as many sweeps again as spreading both ways along
 * each row, but half the work in each, and a row need not wait for the end of the one before. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_HEX_SWEEP_INC
#define CORE_EXPERIMENTS_FILL_SLICED_HEX_SWEEP_INC

#include "core/experiments/fill/sliced/isa.h"
#include "core/experiments/fill/sliced/lanes.inc"

typedef enum {
    FRESH, /* The cells hold stale bits. */
    BLIND, /* Nobody asks what changed, which saves a third of the work. */
    WATCHED
} sweep_kind;

/* Returns what is now reached in the cell. */
INLINE vector take_cell(vector from_behind, vector from_beside, const vector *stones, vector *reach,
                        vector *changed, sweep_kind kind)
{
    const vector before = kind == FRESH ? NO_LANES : *reach;
    vector seeds = from_behind | before;
    SETTLE(seeds);
    const vector now = (seeds | from_beside) & *stones;
    if (kind == WATCHED) {
        *changed |= now ^ before;
        SETTLE(*changed);
    }
    return *reach = now;
}

/* The lanes in which a row touches a stone of the next. */
INLINE vector touching(const vector *row, const vector *stones, ptrdiff_t length)
{
    vector lanes = NO_LANES;
    UNROLLED_BY_FOUR
    for (ptrdiff_t x = 0; x < length; x++) {
        lanes |= row[x] & (stones[x] | stones[x - 1]);
    }
    return lanes;
}

/* The first sweeps nearly always change everything, so they run blind. How many is learned from the
 * first one that is watched, and has no bearing on the verdicts. */
enum { FLOODS_TO_LEARN = 16 };

INLINE int blind_sweeps(const hex_flood_space *space)
{
    return 1 + *space->blindness / FLOODS_TO_LEARN;
}

INLINE void learn_blind_sweeps(const hex_flood_space *space, bool too_few)
{
    const int blindness = *space->blindness + 2 * too_few - 1;
    *space->blindness = blindness > 0 ? blindness : 0;
}

#endif
