/* A game of self-play, with what the search came to think of each position. A file holds games one
 * after another as they lie in memory, each without the moves that it does not use. */
#ifndef CLI_TRAIN_TRAINING_GAME_H
#define CLI_TRAIN_TRAINING_GAME_H

#include <stddef.h>
#include <stdint.h>

enum { TRAINING_CELLS = 256, TRAINING_PLAYERS = 4, RATED_MOVES = 23, WHOLE_SHARE = INT16_MAX };

/* Chances and shares are parts of WHOLE_SHARE. What the shares leave goes to the moves that are not
 * listed, taken together. */
typedef struct {
    uint8_t cell;        /* Where the stone went. */
    uint8_t rated_count; /* 0 when no move is known to be better than another. */
    uint8_t searched;    /* 0 for a stone placed at random, of which nothing else is known. */
    uint8_t rated[RATED_MOVES];
    int16_t shares[RATED_MOVES];
    int16_t chances[TRAINING_PLAYERS]; /* Before the stone. */
} training_move;

typedef struct {
    uint16_t move_count;
    training_move moves[TRAINING_CELLS];
} training_game;

static inline size_t training_game_bytes(size_t move_count)
{
    return offsetof(training_game, moves) + move_count * sizeof(training_move);
}

#endif
