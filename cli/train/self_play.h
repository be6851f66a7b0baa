/* The engine plays itself, with enough chance in its moves to see all kinds of position. */
#ifndef CLI_TRAIN_SELF_PLAY_H
#define CLI_TRAIN_SELF_PLAY_H

#include "cli/train/samples.h"
#include "core/search/engine/evaluation/network.h"

/* Plays game `number`, which decides its setting and its seed, and adds its positions to `out`. */
hex_status self_play(const hex_weights *weights, uint64_t number, training_sample_list *out,
                     hex_error *err);

#endif
