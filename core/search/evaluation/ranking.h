/* Picks the few best of many. */
#ifndef CORE_SEARCH_EVALUATION_RANKING_H
#define CORE_SEARCH_EVALUATION_RANKING_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    float score;
    uint32_t item;
} hex_ranked;

/* Moves the `wanted` highest scores to the front, best first, and returns how many those are. */
size_t hex_rank_best(hex_ranked *entries, size_t count, size_t wanted);

#endif
