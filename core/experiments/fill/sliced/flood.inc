/* Floods one player's stones from the low face, in every lane at once.
 *
 * Sweeps run forward and backward in turn. Each strip takes what its neighbours in earlier rows
 * have reached, and spreads it both ways along itself, in registers. A sweep leaves nothing to be
 * gained by steps in its own direction, so a lane that the next sweep does not change is done. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_FLOOD_INC
#define CORE_EXPERIMENTS_FILL_SLICED_FLOOD_INC

#include <string.h>

#include "core/experiments/fill/sliced/flood_bands.inc"
#include "core/experiments/fill/sliced/flood_flat.inc"
#include "core/experiments/fill/sliced/isa.h"

/* Adds pairs `from` to `to` - 1 to the one that `row` holds. */
INLINE void add_pairs(vector *row, const hex_strip *strip, const vector *reach, size_t from,
                      size_t to, int width)
{
    for (size_t i = from; i < to; i++) {
        add_strip(row, reach + strip->offsets[i], width + 1);
    }
    lean(row, 1, width + 1);
}

INLINE void add_singles(vector *row, const hex_strip *strip, const vector *reach, int width)
{
    for (size_t i = 0; i < strip->singles; i++) {
        add_strip(row, reach + strip->offsets[strip->pairs + i], width);
    }
}

/* What the strip at `reach` gets from earlier rows. `row` holds what is reached in the strip before,
 * and taking it from there spares the wait for its store. */
INLINE void gather(vector *row, const hex_strip *strip, const vector *reach, int width)
{
    if (strip->follows) {
        row[width] = NO_LANES;
        if (strip->shifted) {
            UNROLLED
            for (int x = width; x >= 0; x--) {
                row[x] = x > 0 ? row[x - 1] : NO_LANES;
            }
        }
        add_pairs(row, strip, reach, 0, strip->pairs - 1U, width);
    } else if (strip->pairs > 0) {
        load_strip(row, reach + strip->offsets[0], width + 1);
        add_pairs(row, strip, reach, 1, strip->pairs, width);
    } else {
        UNROLLED
        for (int x = 0; x < width; x++) {
            row[x] = NO_LANES;
        }
    }
    add_singles(row, strip, reach, width);
}

/* A flood in progress. */
typedef struct {
    const hex_padded_layout *layout;
    const vector *stones;
    vector *reach;   /* Its last layer stays clear. */
    uint64_t *marks; /* For each layer, whether its last sweep changed it in a live lane. */
    int top; /* Layers past this hold stale bits. It is the last, or no live lane has reached it. */
    vector live; /* The lanes that may yet cross. */
    vector won;
} flooding;

/* Returns the lanes that changed. */
INLINE vector flood_layer(const flooding *state, const hex_strip *strip, int layer, int width)
{
    size_t start = 1 + (size_t)layer * state->layout->layer_size;
    bool cut_rows = width >= HEX_MIN_CUT_STRIP && state->layout->cut_rows;
    bool fresh = layer > state->top;
    vector changed = NO_LANES;
    vector row[HEX_MAX_STRIP + 1] = {0};
    for (const hex_strip *end = strip + state->layout->strip_count; strip < end; strip++) {
        vector *reach = state->reach + start + strip->place;
        gather(row, strip, reach, width);
        if (cut_rows) {
            row[0] |= reach[-1];
            row[width - 1] |= fresh ? NO_LANES : reach[width];
        }
        spread(row, state->stones + start + strip->place, width);
        if (fresh) {
            store_strip(row, reach, width);
            changed |= union_of(row, width);
        } else {
            changed = merge_strip(row, reach, changed, width);
        }
    }
    return changed;
}

/* The lanes in which the flood touches a stone of the last layer. It need not spread there. */
INLINE vector arrive(const flooding *state, int width)
{
    const hex_padded_layout *layout = state->layout;
    size_t start = 1 + (size_t)(layout->layers - 1) * layout->layer_size;
    vector lanes = NO_LANES;
    for (size_t i = 0; i < layout->strip_count; i++) {
        const hex_strip *strip = &layout->forward.strips[i];
        const vector *stones = state->stones + start + strip->place;
        vector row[HEX_MAX_STRIP + 1] = {0}; /* Nothing is reached in the strip before. */
        gather(row, strip, state->reach + start + strip->place, width);
        UNROLLED
        for (int x = 0; x < width; x++) {
            lanes |= row[x] & stones[x];
        }
    }
    return lanes;
}

/* Skips a layer if neither it nor the one behind has changed since the last sweep this way. */
INLINE void sweep(flooding *state, bool forward, int width)
{
    const hex_padded_layout *layout = state->layout;
    const hex_strip *strips = forward ? layout->forward.strips : layout->backward.strips;
    vector changed = NO_LANES;
    bool behind = false;
    for (int layer = forward ? 1 : state->top - 1; layer > 0; layer += forward ? 1 : -1) {
        bool fresh = layer > state->top;
        if (layer == layout->layers - 1) {
            state->won |= fresh || behind ? arrive(state, width) : NO_LANES;
            state->top = layer;
            break;
        }
        bool before = !fresh && state->marks[layer];
        bool now = false;
        if (fresh || behind || (before && layout->strip_count > 1)) {
            vector gained = flood_layer(state, strips, layer, width);
            changed |= gained;
            now = overlap(gained, state->live);
        }
        state->marks[layer] = now;
        behind = before || now;
        if (layer >= state->top) {
            state->top = layer;
            if (!now) {
                break;
            }
        }
    }
    state->live &= changed & ~state->won;
}

/* Leaves at most `few` lanes `live`. */
INLINE vector flood_layout(flooding state, vector *live, int few, int width)
{
    UNROLLED_BY_FOUR
    for (size_t place = 1; place < state.layout->layer_size; place++) {
        state.reach[place] = state.stones[place];
    }
    for (bool forward = true; many(state.live, few); forward = !forward) {
        sweep(&state, forward, width);
    }
    *live = state.live;
    return state.won;
}

/* One copy for each width, so that a strip stays in registers. */
#define FLOOD_OF_WIDTH(width)                          \
    static vector flood_##width(const flooding *state, vector *live, int few) \
    {                                                  \
        return flood_layout(*state, live, few, width);            \
    } \
    static vector flood_flat_##width(const hex_plane *plane, const hex_flood_space *space, vector won) \
    { \
        return flood_flat(plane, space, won, width); \
    }
FLOOD_OF_WIDTH(1)
FLOOD_OF_WIDTH(2)
FLOOD_OF_WIDTH(3)
FLOOD_OF_WIDTH(4)
FLOOD_OF_WIDTH(5)
FLOOD_OF_WIDTH(6)
FLOOD_OF_WIDTH(7)
FLOOD_OF_WIDTH(8)
FLOOD_OF_WIDTH(9)
FLOOD_OF_WIDTH(10)
FLOOD_OF_WIDTH(11)
FLOOD_OF_WIDTH(12)

static bool flood(const hex_plane *plane, const hex_flood_space *space, int few, uint64_t *won, uint64_t *open)
{
    static vector (*const of_width[HEX_MAX_STRIP])(const flooding *, vector *, int) = {
        flood_1, flood_2, flood_3, flood_4,  flood_5,  flood_6,
        flood_7, flood_8, flood_9, flood_10, flood_11, flood_12};
    static vector (*const flat_of_width[HEX_MAX_STRIP])(const hex_plane *, const hex_flood_space *, vector) = {
        flood_flat_1, flood_flat_2, flood_flat_3, flood_flat_4, flood_flat_5, flood_flat_6, flood_flat_7, flood_flat_8, flood_flat_9, flood_flat_10, flood_flat_11, flood_flat_12};
    const hex_padded_layout *layout = plane->layout;
    const vector *stones = plane->stones;
    vector live = NO_LANES;
    vector crossed;
    memcpy(&crossed, won, sizeof crossed);
    if (layout->flat) {
        crossed = (layout->cut_rows ? flood_bands : flat_of_width[layout->width - 1])(plane, space, crossed);
    } else if (layout->layers > 1) {
        flooding state = {layout, stones, space->reach, space->marks, .live = ~crossed, .won = crossed};
        crossed = of_width[layout->width - 1](&state, &live, few);
    } else {
        for (size_t place = 1; place < layout->size; place++) {
            crossed |= stones[place];
        }
    }
    memcpy(won, &crossed, sizeof crossed);
    memcpy(open, &live, sizeof live);
    return any(live);
}

#endif
