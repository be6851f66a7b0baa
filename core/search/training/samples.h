/* Positions from self-play, with what the search came to think of them. */
#ifndef CORE_SEARCH_TRAINING_SAMPLES_H
#define CORE_SEARCH_TRAINING_SAMPLES_H

#include "core/search/engine/evaluation/state.h"

enum { SAMPLE_CELLS = 256, SAMPLE_MOVES = 32, SAMPLE_PLAYERS = 4 };

typedef struct {
    int setting; /* Its place in the curriculum. */
    int8_t stones[SAMPLE_CELLS];
    int turn;
    uint32_t last, before;

    float chances[SAMPLE_PLAYERS];
    int move_count; /* 0 when no move is better than another. */
    uint8_t moves[SAMPLE_MOVES];
    float shares[SAMPLE_MOVES];
} sample;

typedef struct {
    sample *items;
    size_t count, capacity;
} sample_list;

#endif
