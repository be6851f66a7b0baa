/* The ways to judge fills. They all give the same verdicts. */
#ifndef CORE_EXPERIMENTS_FILL_METHOD_H
#define CORE_EXPERIMENTS_FILL_METHOD_H

#include "base/deadline.h"
#include "core/experiments/fill/colours/colours.h"
#include "core/experiments/fill/sliced/isa.h"

enum { HEX_VERDICT_FILLS = 16384 };

/* Asks who crosses in fills base + from .. base + to - 1, and takes the answer. */
typedef struct {
    uint64_t base; /* A multiple of HEX_VERDICT_FILLS. */
    size_t from;
    size_t to; /* A method that is told to stop lowers this to the first fill not judged. */
    hex_deadline *deadline; /* A method polls it every few milliseconds. */
    /* Bit i of won[p]: player p crosses in fill base + i. All clear at first. Bits outside the
     * range mean nothing. */
    uint64_t won[HEX_MAX_PLAYERS][HEX_VERDICT_FILLS / 64];
} hex_verdicts;

/* Threads share a plan, and each has a worker of its own. Only memory can fail: then a plan or
 * worker is NULL, and `judge` is false. The functions that free accept NULL. */
typedef struct {
    void *(*plan)(const hex_colours *colours, const hex_isa *isa);
    void (*free_plan)(void *plan);
    uint64_t (*worker_bytes)(const hex_colours *colours); /* About the most that one takes. */
    void *(*worker)(const void *plan);
    void (*free_worker)(void *worker);
    bool (*judge)(void *worker, hex_verdicts *verdicts);
    uint64_t grain; /* Fewer fills than this at a time would waste work. */
} hex_fill_method;

extern const hex_fill_method hex_fill_by_union_find; /* reference.c */
extern const hex_fill_method hex_fill_by_slices;     /* sliced.c */
extern const hex_fill_method hex_fill_by_tiles;      /* tiled/ */
extern const hex_fill_method hex_fill_by_hulls;      /* hulls.c */

/* False when the board is too large to slice, or has too many neighbours to list. */
bool hex_can_slice(const hex_colours *colours);

/* True for a large Hex board with even shares, unless it is a thin one. */
bool hex_can_walk_hulls(const hex_colours *colours);

static inline void hex_verdicts_set(hex_verdicts *verdicts, int player, size_t fill, bool won)
{
    verdicts->won[player][fill / 64] |= (uint64_t)won << fill % 64;
}

#endif
