/* Turns games into the network's inputs and targets, for python/trainer/batches.py. */
#ifndef CLI_TRAIN_BATCHES_H
#define CLI_TRAIN_BATCHES_H

#include <stdio.h>

#include <ndhex/game.h>

typedef struct {
    uint64_t seed;
    uint64_t batches;
    size_t size;
} batch_settings;

/* Draws positions from the files that `paths` lists up to a NULL, whose games were played from the
 * empty board of `setting`. */
hex_status write_batches(const hex_game *setting, char **paths, batch_settings settings, FILE *out,
                         hex_error *err);

#endif
