/* Fits the networks to samples, by Adam on the cross-entropy of the moves and of the chances. */
#ifndef CLI_TRAIN_LEARNER_H
#define CLI_TRAIN_LEARNER_H

#include "cli/train/samples.h"
#include "core/search/engine/evaluation/network.h"

typedef struct learner learner;

/* Mean Kullback-Leibler divergences from the samples, in nats, for each family. */
typedef struct {
    double moves[HEX_FAMILIES];
    double chances[HEX_FAMILIES];
} training_loss;

/* Starts from networks that correct nothing. */
hex_status learner_create(learner **out, hex_error *err);
void learner_free(learner *self);

training_loss learner_loss(learner *self, const training_sample *samples, size_t count);

/* Learns from `draws` of the samples, drawn at random. The steps shrink to nothing as it goes. */
void learner_fit(learner *self, const training_sample *samples, size_t count, size_t draws);

const hex_weights *learner_weights(const learner *self);

#endif
