/* The one source of every kernel. A file defines VECTOR_BYTES and includes this, and the flags that
 * it is compiled with pick the instructions. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_KERNEL_INC
#define CORE_EXPERIMENTS_FILL_SLICED_KERNEL_INC

#include "core/experiments/fill/sliced/generate.inc"
#include "core/experiments/fill/sliced/patch.inc"
#include "core/experiments/fill/sliced/smooth.inc"

/* VAES speeds up the colours alone, so such a kernel borrows the flood of another. */
#ifdef FLOOD_OF
static bool flood(const hex_plane *plane, const hex_flood_space *space, int few, uint64_t *won,
                  uint64_t *open)
{
    return FLOOD_OF.flood(plane, space, few, won, open);
}
#else
#include "core/experiments/fill/sliced/flood.inc"
#endif

static void copy_lanes(const hex_plane *plane, const hex_turned_lanes *lanes, bool adds, void *stones)
{
    vector wanted;
    vector left;
    memcpy(&wanted, lanes->lanes, sizeof wanted);
    memcpy(&left, lanes->turns, sizeof left);
    const vector right = -left & 63;
    const vector *from = plane->stones;
    vector *to = stones;
    const vector *end = from + plane->layout->size;
    if (!adds) {
        UNROLLED_BY_FOUR
        for (; from < end; from++, to++) {
            *to = *from & wanted;
        }
        return;
    }
    UNROLLED_BY_FOUR
    for (; from < end; from++, to++) {
        vector copied = *from & wanted;
        *to |= copied << left | copied >> right;
    }
}

static uint64_t count_lanes(const uint64_t *words, size_t count)
{
    uint64_t lanes = 0;
    UNROLLED_BY_FOUR
    for (size_t word = 0; word < count; word++) {
        lanes += (uint64_t)__builtin_popcountll(words[word]);
    }
    return lanes;
}

#define KERNEL_NAMED(text)                                                    \
    {                                                                         \
        .name = (text), .lanes = LANES, .generate = generate, .flood = flood, \
        .smooth = smooth, .copy_lanes = copy_lanes, .count_lanes = count_lanes, .generate_tile = generate_tile, .generate_patch = generate_patch, .spread_patch = spread_patch \
    }

#endif
