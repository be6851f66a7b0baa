/* The one source of every kernel. A file defines VECTOR_BYTES and includes this, and the flags that
 * it is compiled with pick the instructions. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_KERNEL_INC
#define CORE_EXPERIMENTS_FILL_SLICED_KERNEL_INC

#include "core/experiments/fill/sliced/generate.inc"

/* VAES speeds up the colours alone, so such a kernel borrows the flood of another. */
#ifdef FLOOD_OF
static bool flood(const hex_plane *plane, void *reach, uint64_t *marks, uint64_t *won)
{
    return FLOOD_OF.flood(plane, reach, marks, won);
}
#else
#include "core/experiments/fill/sliced/flood.inc"
#endif

#define KERNEL_NAMED(text)                                                    \
    {                                                                         \
        .name = (text), .lanes = LANES, .generate = generate, .flood = flood, \
        .generate_tile = generate_tile                                        \
    }

#endif
