/* Fits the networks to samples, by Adam on the cross-entropy of the moves and of the chances. */
#ifndef CORE_SEARCH_TRAINING_LEARNER_H
#define CORE_SEARCH_TRAINING_LEARNER_H

#include "core/search/engine/evaluation/network.h"
#include "core/search/training/samples.h"

typedef struct learner learner;

/* Mean Kullback-Leibler divergences from the samples, in nats, for each family. */
typedef struct {
    double moves[HEX_FAMILIES];
    double chances[HEX_FAMILIES];
} misfit;

/* Starts from networks that correct nothing. */
hex_status learner_create(learner **out, hex_error *err);
void learner_free(learner *self);

misfit learner_misfit(learner *self, const sample *samples, size_t count);

/* Learns from `draws` of the samples, drawn at random. The steps shrink to nothing as it goes. */
void learner_study(learner *self, const sample *samples, size_t count, size_t draws);

const hex_weights *learner_weights(const learner *self);

#endif
