/* What every flood does to a strip of cells that it holds in registers. `width` is a constant. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_STRIP_INC
#define CORE_EXPERIMENTS_FILL_SLICED_STRIP_INC

#include "core/experiments/fill/sliced/lanes.inc"

/* Keeps the seeds that are on stones, and spreads them along the strip. It runs from both ends to
 * the middle and back, as two chains of work that the processor can overlap. */
INLINE void spread(vector *row, const vector *stones, int width)
{
    const int middle = width / 2;
    UNROLLED
    for (int left = 0; left < middle; left++) {
        int right = width - 1 - left;
        row[left] &= stones[left];
        row[left + 1] |= row[left];
        if (right > middle) {
            row[right] &= stones[right];
            row[right - 1] |= row[right];
        }
    }
    row[middle] &= stones[middle];
    if (2 * width > REGISTERS - 3) {
        LOAD_AFRESH(stones);
    }
    UNROLLED
    for (int step = 1; step <= middle; step++) {
        row[middle - step] |= row[middle - step + 1] & stones[middle - step];
        if (middle + step < width) {
            row[middle + step] |= row[middle + step - 1] & stones[middle + step];
        }
    }
}

/* Turns a row into the seeds of the next, whose cell x touches x and x + `along`. */
INLINE void lean(vector *row, int along, int width)
{
    UNROLLED
    for (int count = 0; count + 1 < width; count++) {
        const int x = along > 0 ? count : width - 1 - count;
        row[x] |= row[x + along];
    }
}

INLINE void load_strip(vector *row, const vector *from, int width)
{
    UNROLLED
    for (int x = 0; x < width; x++) {
        row[x] = from[x];
    }
}

INLINE void add_strip(vector *row, const vector *from, int width)
{
    UNROLLED
    for (int x = 0; x < width; x++) {
        row[x] |= from[x];
    }
}

INLINE void store_strip(const vector *row, vector *reach, int width)
{
    UNROLLED
    for (int x = 0; x < width; x++) {
        reach[x] = row[x];
    }
}

INLINE vector union_of(const vector *row, int width)
{
    vector lanes = row[0];
    UNROLLED
    for (int x = 1; x < width; x++) {
        lanes |= row[x];
    }
    return lanes;
}

/* Makes both the row and `reach` their union, and adds to `changed` the lanes in which it grew. */
INLINE vector merge_strip(vector *row, vector *reach, vector changed, int width)
{
    UNROLLED
    for (int x = 0; x < width; x++) {
        vector before = reach[x];
        changed |= row[x] & ~before;
        SETTLE(changed);
        row[x] |= before;
        reach[x] = row[x];
    }
    return changed;
}

#endif
