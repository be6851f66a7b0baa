/* Positions from self-play, with what the search came to think of them. */
#ifndef CLI_TRAIN_SAMPLES_H
#define CLI_TRAIN_SAMPLES_H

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
} training_sample;

typedef struct {
    training_sample *items;
    size_t count, capacity;
} training_sample_list;

#endif
