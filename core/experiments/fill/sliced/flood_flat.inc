/* The flood of a Hex board whose rows fit in registers. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_FLOOD_FLAT_INC
#define CORE_EXPERIMENTS_FILL_SLICED_FLOOD_FLAT_INC

#include "core/experiments/fill/sliced/hex_sweep.inc"
#include "core/experiments/fill/sliced/strip.inc"

/* On a narrower board, one sweep that spreads both ways beats the sweeps that it saves. */
enum { NARROWEST_FOR_ONE_WAY = 8 };

/* Takes a row's cell number `count` in the order of the sweep, if it has one. */
INLINE void take_in_row(vector *row, const vector *stones, vector *reach, vector *changed, int count,
                        sweep_kind kind, int along, int width)
{
    if (count >= 0 && count < width) {
        const int x = along > 0 ? count : width - 1 - count;
        row[x] = take_cell(row[x] | (count + 1 < width ? row[x + along] : NO_LANES),
                           count > 0 ? row[x - along] : NO_LANES, &stones[x], &reach[x], changed, kind);
    }
}

/* Takes two rows at once, the second two cells behind. `along` is 1 forward and -1 backward. The
 * pointers are to the first layer. Returns the lanes that changed, if it is watched. */
INLINE vector sweep_one_way(const vector *stones, vector *reach, int rows, sweep_kind kind, int along,
                         int width)
{
    const ptrdiff_t down = along * (ptrdiff_t)(width + 1);
    vector row[HEX_MAX_STRIP];
    vector changed = NO_LANES;
    UNROLLED
    for (int x = 0; x < width; x++) {
        row[x] = along > 0 ? stones[x] : NO_LANES;
    }
    stones += along > 0 ? down : -rows * down;
    reach += along > 0 ? down : -rows * down;
    for (; rows >= 2; rows -= 2, stones += 2 * down, reach += 2 * down) {
        UNROLLED
        for (int count = 0; count < width + 2; count++) {
            take_in_row(row, stones, reach, &changed, count, kind, along, width);
            take_in_row(row, stones + down, reach + down, &changed, count - 2, kind, along, width);
        }
    }
    UNROLLED
    for (int count = 0; count < width; count++) {
        if (rows > 0) {
            take_in_row(row, stones, reach, &changed, count, kind, along, width);
        }
    }
    return changed;
}

/* The same, but it spreads both ways along each row. */
INLINE vector sweep_both_ways(const vector *stones, vector *reach, int rows, sweep_kind kind, int along,
                              int width)
{
    const ptrdiff_t down = along * (ptrdiff_t)(width + 1);
    vector row[HEX_MAX_STRIP];
    vector changed = NO_LANES;
    if (kind == FRESH) {
        load_strip(row, stones, width);
    } else {
        const ptrdiff_t start = along > 0 ? down : -rows * down;
        stones += start;
        reach += start;
        load_strip(row, reach, width);
        rows--;
    }
    for (; rows > 0; rows--) {
        stones += down;
        reach += down;
        lean(row, along, width);
        spread(row, stones, width);
        if (kind == FRESH) {
            store_strip(row, reach, width);
        } else {
            changed = merge_strip(row, reach, changed, width);
        }
    }
    return changed;
}

INLINE vector sweep_flat(const vector *stones, vector *reach, int rows, sweep_kind kind, int along,
                         int width)
{
    return kind == FRESH || width < NARROWEST_FOR_ONE_WAY ? sweep_both_ways(stones, reach, rows, kind, along, width)
        : sweep_one_way(stones, reach, rows, kind, along, width);
}

/* Returns `won` with the lanes that cross. */
INLINE vector flood_flat(const hex_plane *plane, const hex_flood_space *space, vector won, int width)
{
    const vector *stones = (const vector *)plane->stones + 1;
    vector *reach = (vector *)space->reach + 1;
    const int rows = plane->layout->layers - 2;
    const ptrdiff_t last = rows * (ptrdiff_t)(width + 1);
    const int blind = blind_sweeps(space);
    sweep_flat(stones, reach, rows, FRESH, 1, width);
    int sweeps = 1;
    for (; sweeps < blind; sweeps++) {
        if (sweeps % 2 == 0) {
            sweep_flat(stones, reach, rows, BLIND, 1, width);
        } else {
            sweep_flat(stones, reach, rows, BLIND, -1, width);
        }
    }
    for (vector live = ALL_LANES; any(live); sweeps++) {
        won |= touching(reach + last, stones + last + width + 1, width);
        live &= ~won;
        if (!any(live)) {
            break;
        }
        live &= sweeps % 2 == 0 ? sweep_flat(stones, reach, rows, WATCHED, 1, width)
                                : sweep_flat(stones, reach, rows, WATCHED, -1, width);
    }
    learn_blind_sweeps(space, sweeps > blind + 1);
    return won;
}

#endif
