/* The one source of every kernel. A file defines VECTOR_BYTES and includes this, and the flags that
 * it is compiled with pick the instructions. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_KERNEL_H
#define CORE_EXPERIMENTS_FILL_SLICED_KERNEL_H

#include "core/experiments/fill/sliced/deal.h"
#include "core/experiments/fill/sliced/flood.h"

#define KERNEL_NAMED(text)                                                                   \
    {                                                                                        \
        .name = (text), .lanes = LANES, .deal = deal, .flood = flood, .deal_tile = deal_tile \
    }

#endif
