/* The flood of flood.inc, for a layout whose layers are single strips of a Hex board. The last row
 * stays in registers, from each layer to the next and from each sweep to the next. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_FLOOD_FLAT_INC
#define CORE_EXPERIMENTS_FILL_SLICED_FLOOD_FLAT_INC

#include "core/experiments/fill/sliced/padded_layout.h"
#include "core/experiments/fill/sliced/strip.inc"

/* Turns a row into the seeds of the next, whose cell x touches x, and x + 1 or x - 1. */
INLINE void lean(vector *row, bool from_right, int width)
{
    if (from_right) {
        UNROLLED
        for (int x = 0; x + 1 < width; x++) {
            row[x] |= row[x + 1];
        }
    } else {
        UNROLLED
        for (int x = width - 1; x > 0; x--) {
            row[x] |= row[x - 1];
        }
    }
}

/* The lanes in which the row touches a stone of the next. It has a clear vector at each end. */
INLINE vector touching(const vector *row, const vector *stones, bool from_right, int width)
{
    const vector *aside = from_right ? stones - 1 : stones + 1;
    vector lanes = NO_LANES;
    UNROLLED
    for (int x = 0; x < width; x++) {
        lanes |= row[x] & (stones[x] | aside[x]);
        SETTLE(lanes);
    }
    return lanes;
}

/* `stones` and `reach` point at the first layer. Returns `won` with the lanes that cross. */
INLINE vector flood_flat(const hex_padded_layout *layout, const vector *stones, vector *reach,
                         vector won, int width)
{
    const ptrdiff_t stride = width + 1;
    const int inner = layout->layers - 2;
    const bool from_right = layout->forward.offsets[0] == -stride;
    const vector *goal = stones + (inner + 1) * stride;
    vector row[HEX_MAX_STRIP];
    load_strip(row, stones, width);
    for (int layer = 0; layer < inner; layer++) {
        stones += stride;
        reach += stride;
        lean(row, from_right, width);
        spread(row, stones, width);
        store_strip(row, reach, width);
    }
    vector live = ALL_LANES;
    for (ptrdiff_t step = -stride;; step = -step) {
        if (step < 0) {
            won |= touching(row, goal, from_right, width);
        }
        live &= ~won;
        if (!any(live)) {
            return won;
        }
        vector changed = NO_LANES;
        for (int layer = 1; layer < inner; layer++) {
            stones += step;
            reach += step;
            lean(row, from_right == (step > 0), width);
            spread(row, stones, width);
            changed = merge_strip(row, reach, changed, width);
        }
        live &= changed;
    }
}

#endif
