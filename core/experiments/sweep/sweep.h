/* What a sweep keeps of its fills. */
#ifndef CORE_EXPERIMENTS_SWEEP_SWEEP_H
#define CORE_EXPERIMENTS_SWEEP_SWEEP_H

#include <ndhex/sweep.h>

/* So many fills crossed with their stone number `stones`. */
typedef struct {
    uint32_t stones;
    uint32_t fills;
} hex_sweep_tally;

struct hex_sweep {
    hex_board *board;
    int player;
    uint64_t fills;
    hex_sweep_tally *tallies; /* By rising stones. None has zero fills. */
    size_t tally_count;
};

#endif
