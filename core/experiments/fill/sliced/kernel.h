/* The one source of every kernel. A file defines VECTOR_BYTES and includes this, and the flags that
 * it is compiled with pick the instructions. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_KERNEL_H
#define CORE_EXPERIMENTS_FILL_SLICED_KERNEL_H

#include "core/experiments/fill/sliced/deal.h"

/* VAES speeds up the colours alone, so such a kernel borrows the flood of another. */
#ifdef FLOOD_OF
static bool flood(const hex_plane *plane, void *reach, uint64_t *marks, uint64_t *won)
{
    return FLOOD_OF.flood(plane, reach, marks, won);
}
#else
#include "core/experiments/fill/sliced/flood.h"
#endif

#define KERNEL_NAMED(text)                                                                   \
    {                                                                                        \
        .name = (text), .lanes = LANES, .deal = deal, .flood = flood, .deal_tile = deal_tile \
    }

#endif
