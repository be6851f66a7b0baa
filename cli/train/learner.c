#include "cli/train/learner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "cli/train/curriculum.h"
#include "core/search/engine/evaluation/evaluator.h"

enum { BATCH = 64 };

static const float largest_step = 4e-3F;
static const float decay = 0.03F;
static const float weight_of_chances = 3; /* Against the moves. */

struct learner {
    hex_weights weights, gradient, momentum, second_moment;
    hex_evaluation_context contexts[SETTINGS];
    hex_evaluator evaluators[SETTINGS];
    hex_search_state starts[SETTINGS];
    hex_random random;
};

static hex_status open_setting(learner *self, int setting, hex_error *err)
{
    hex_game *game;
    HEX_TRY(curriculum_game(setting, &game, err));
    int8_t stones[SAMPLE_CELLS];
    hex_state_read(&self->starts[setting], stones, game);
    self->starts[setting].stones = NULL;
    bool opened = hex_evaluation_context_open(&self->contexts[setting], game, &self->weights) &&
                  hex_evaluator_open(&self->evaluators[setting], &self->contexts[setting]);
    hex_game_free(game);
    return opened ? HEX_OK : HEX_FAIL_MEMORY(err);
}

static void scatter_weights(hex_net *net, hex_random *random)
{
    for (int line = HEX_LINE_REALS; line < HEX_LINE_PATTERNS; line++) {
        for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
            net->lines[line][unit] = 0.6F * ((float)hex_random_unit(random) - 0.5F);
        }
    }
}

hex_status learner_create(learner **out, hex_error *err)
{
    learner *self = *out = aligned_alloc(_Alignof(learner), sizeof *self);
    if (!self) {
        return HEX_FAIL_MEMORY(err);
    }
    memset(self, 0, sizeof *self);
    for (int family = 0; family < HEX_FAMILIES; family++) {
        for (int net = 0; net < HEX_NETS; net++) {
            scatter_weights(&self->weights.nets[family][net], &self->random);
        }
    }
    hex_status status = HEX_OK;
    for (int setting = 0; setting < SETTINGS && status == HEX_OK; setting++) {
        status = open_setting(self, setting, err);
    }
    if (status != HEX_OK) {
        learner_free(self);
        *out = NULL;
    }
    return status;
}

void learner_free(learner *self)
{
    for (int setting = 0; self && setting < SETTINGS; setting++) {
        hex_evaluator_close(&self->evaluators[setting]);
        hex_evaluation_context_close(&self->contexts[setting]);
    }
    free(self);
}

const hex_weights *learner_weights(const learner *self)
{
    return &self->weights;
}

/* NULL when the rules settle the position or the move, so that the networks have no say. */
static const hex_evaluator *evaluate(learner *self, const training_sample *position)
{
    int8_t stones[SAMPLE_CELLS];
    memcpy(stones, position->stones, sizeof stones);
    hex_search_state state = self->starts[position->setting];
    state.stones = stones;
    state.turn = position->turn;
    state.last = position->last;
    state.before = position->before;
    hex_evaluator *evaluator = &self->evaluators[position->setting];
    hex_evaluate(evaluator, &state, false, &self->random);
    return evaluator->outcome == HEX_OUTCOME_OPEN ? evaluator : NULL;
}

static void spread_shares(const training_sample *position, float shares[SAMPLE_CELLS])
{
    memset(shares, 0, SAMPLE_CELLS * sizeof *shares);
    for (int move = 0; move < position->move_count; move++) {
        shares[position->moves[move]] = position->shares[move];
    }
}

static double divergence(float wanted, float given)
{
    return wanted > 0 ? wanted * logf(wanted / fmaxf(given, 1e-6F)) : 0;
}

training_loss learner_loss(learner *self, const training_sample *samples, size_t count)
{
    training_loss mean = {0};
    double counts[HEX_FAMILIES] = {0};
    for (const training_sample *position = samples; position < samples + count; position++) {
        const hex_evaluator *evaluator = evaluate(self, position);
        if (!evaluator) {
            continue;
        }
        hex_family family = evaluator->context->family;
        float shares[SAMPLE_CELLS];
        spread_shares(position, shares);
        for (size_t index = 0; index < evaluator->features.count; index++) {
            mean.moves[family] +=
                divergence(shares[evaluator->features.cells[index].cell], evaluator->priors[index]);
        }
        for (int player = 0; player < evaluator->context->rules.players; player++) {
            mean.chances[family] +=
                divergence(position->chances[player], evaluator->chances[player]);
        }
        counts[family]++;
    }
    for (int family = 0; family < HEX_FAMILIES; family++) {
        mean.moves[family] /= fmax(counts[family], 1);
        mean.chances[family] /= fmax(counts[family], 1);
    }
    return mean;
}

static inline void add_scaled(float *restrict sum, const float *restrict line, float scale)
{
#pragma GCC unroll 8
    for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
        sum[unit] += scale * line[unit];
    }
}

/* Adds to `gradient` what follows from these errors in the outputs for one input. */
static void propagate(const hex_net *net, const hex_net_input *input, hex_net_output error,
                      hex_net *gradient)
{
    float hidden[HEX_NET_HIDDEN] = {0};
    for (int pick = 0; pick < HEX_NET_PICKS; pick++) {
        add_scaled(hidden, net->lines[HEX_LINE_PATTERNS + input->picks[pick]], 1);
    }
    for (int real = 0; real < HEX_NET_REALS; real++) {
        add_scaled(hidden, net->lines[HEX_LINE_REALS + real], input->reals[real]);
    }
    float hidden_gradient[HEX_NET_HIDDEN] = {0};
    for (int out = 0; out < HEX_NET_OUTPUTS; out++) {
        add_scaled(hidden_gradient, net->lines[HEX_LINE_OUTPUTS + out], error.of[out]);
    }
    for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
        float active = (float)(hidden[unit] > 0);
        hidden_gradient[unit] *= active;
        hidden[unit] *= active;
    }
    for (int out = 0; out < HEX_NET_OUTPUTS; out++) {
        add_scaled(gradient->lines[HEX_LINE_OUTPUTS + out], hidden, error.of[out]);
    }
    for (int pick = 0; pick < HEX_NET_PICKS; pick++) {
        if (input->picks[pick] != 0) {
            add_scaled(gradient->lines[HEX_LINE_PATTERNS + input->picks[pick]], hidden_gradient, 1);
        }
    }
    for (int real = 0; real < HEX_NET_REALS; real++) {
        add_scaled(gradient->lines[HEX_LINE_REALS + real], hidden_gradient, input->reals[real]);
    }
}

static void learn_from(learner *self, const training_sample *position)
{
    const hex_evaluator *evaluator = evaluate(self, position);
    if (!evaluator) {
        return;
    }
    const hex_features *features = &evaluator->features;
    const hex_net *nets = evaluator->context->nets;
    hex_net *gradients = self->gradient.nets[evaluator->context->family];
    float errors[SAMPLE_PLAYERS] = {0};
    for (int player = 0; player < evaluator->context->rules.players; player++) {
        if (features->contenders >> player & 1) {
            errors[player] =
                weight_of_chances * (evaluator->chances[player] - position->chances[player]);
            propagate(&nets[HEX_NET_OF_PLAYERS], &features->players[player].input,
                      (hex_net_output){.of[HEX_OUT_VALUE] = errors[player]},
                      &gradients[HEX_NET_OF_PLAYERS]);
        }
    }
    float shares[SAMPLE_CELLS];
    spread_shares(position, shares);
    bool has_choice = position->move_count > 0 && evaluator->forced == HEX_NO_MOVE;
    float mover_error = errors[self->starts[position->setting].order[position->turn]];
    for (size_t index = 0; index < features->count; index++) {
        float prior = evaluator->priors[index];
        hex_net_output error = {{
            [HEX_OUT_PRIOR] = has_choice ? prior - shares[features->cells[index].cell] : 0,
            [HEX_OUT_VALUE] = mover_error * features->cells[index].criticality,
            [HEX_OUT_TEMPO] = mover_error * prior,
        }};
        propagate(&nets[HEX_NET_OF_CELLS], &features->inputs[index], error,
                  &gradients[HEX_NET_OF_CELLS]);
    }
}

static void step_net(learner *self, int family, int net, float step)
{
    for (int line = 0; line < HEX_NET_LINES; line++) {
        float *weights = self->weights.nets[family][net].lines[line];
        float *gradient = self->gradient.nets[family][net].lines[line];
        float *momentum = self->momentum.nets[family][net].lines[line];
        float *second_moment = self->second_moment.nets[family][net].lines[line];
        for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
            /* The constant damps rare patterns, and keeps clear of subnormal numbers. */
            second_moment[unit] +=
                0.005F * (gradient[unit] * gradient[unit] + 1e-3F - second_moment[unit]);
            momentum[unit] += 0.1F * (gradient[unit] - momentum[unit]);
            momentum[unit] = fabsf(momentum[unit]) < 1e-12F ? 0 : momentum[unit];
            weights[unit] -=
                step * (momentum[unit] / sqrtf(second_moment[unit]) + decay * weights[unit]);
            gradient[unit] = 0;
        }
    }
}

void learner_fit(learner *self, const training_sample *samples, size_t count, size_t draws)
{
    for (size_t draw = 1; draw <= draws; draw++) {
        learn_from(self, &samples[hex_random_below(&self->random, (uint32_t)count)]);
        if (draw % BATCH != 0) {
            continue;
        }
        float step = largest_step * (1 - (float)draw / (float)draws);
        for (int family = 0; family < HEX_FAMILIES; family++) {
            for (int net = 0; net < HEX_NETS; net++) {
                step_net(self, family, net, step);
            }
        }
    }
}
