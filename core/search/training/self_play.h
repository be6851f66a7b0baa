/* The engine plays itself, with enough chance in its moves to see all kinds of position. */
#ifndef CORE_SEARCH_TRAINING_SELF_PLAY_H
#define CORE_SEARCH_TRAINING_SELF_PLAY_H

#include "core/search/engine/evaluation/network.h"
#include "core/search/training/samples.h"

/* Plays game `number`, which decides its setting and its seed, and adds its positions to `out`. */
hex_status self_play(const hex_weights *weights, uint64_t number, sample_list *out, hex_error *err);

#endif
