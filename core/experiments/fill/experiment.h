/* What a hex_fill holds. */
#ifndef CORE_EXPERIMENTS_FILL_EXPERIMENT_H
#define CORE_EXPERIMENTS_FILL_EXPERIMENT_H

#include "core/experiments/fill/method.h"
#include "core/experiments/job.h"

struct hex_fill {
    hex_board *board;
    hex_fill_options settings;
    hex_colours colours;
    const hex_isa *isa;
    const hex_fill_method *method;
    void *plan;
    void **workers;      /* One for each thread, made by the thread that first needs it. */
    uint64_t chunk_size; /* Fills that a thread takes at a time. It grows to suit the speed. */
};

static inline hex_fill_counts hex_no_counts(void)
{
    return (hex_fill_counts){.struct_size = sizeof(hex_fill_counts), .first_draw = HEX_NO_FILL};
}

/* Checks that the sequence has `count` fills from `first` on. */
hex_status hex_fill_check_range(const hex_fill *fill, uint64_t first, uint64_t count,
                                hex_error *err);

/* Adds the verdicts in their range to the counts. */
void hex_fill_tally(hex_fill_counts *counts, const hex_verdicts *verdicts, int players,
                    const hex_isa *isa);

/* `count` fills from number `first` on, and the counts of those that are judged so far. */
typedef struct {
    hex_fill *fill;
    uint64_t first, count;
    hex_fill_counts *counts;
} hex_fill_range;

hex_trials hex_fill_trials(hex_fill_range *range);

#endif
