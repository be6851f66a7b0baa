#include "core/search/engine/evaluation/evaluator.h"

#include <math.h>
#include <stdlib.h>

bool hex_evaluation_context_open(hex_evaluation_context *context, const hex_game *game,
                                 const hex_weights *weights)
{
    const hex_board *board = hex_game_board(game);
    hex_family family = hex_planar_fits(board) ? HEX_FAMILY_PLANAR : HEX_FAMILY_RACE;
    *context = (hex_evaluation_context){.board = hex_board_retain(board),
                                        .rules = *hex_game_rules(game),
                                        .family = family,
                                        .nets = weights->nets[family]};
    return family == HEX_FAMILY_PLANAR || hex_adjacency_build(&context->graph, board);
}

void hex_evaluation_context_close(hex_evaluation_context *context)
{
    hex_adjacency_free(&context->graph);
    hex_board_free(context->board);
}

bool hex_evaluator_open(hex_evaluator *evaluator, const hex_evaluation_context *context)
{
    size_t cells = hex_board_cells(context->board);
    cells = cells < HEX_MOST_EVALUATED_CELLS ? cells : HEX_MOST_EVALUATED_CELLS;
    *evaluator = (hex_evaluator){
        .context = context,
        .kernel = hex_search_kernel_best(),
        .outputs = calloc(cells, sizeof(hex_net_output)),
        .features = {.cells = calloc(cells, sizeof(hex_cell_features)),
                     .inputs = calloc(cells, sizeof(hex_net_input))},
        .priors = calloc(cells, sizeof(float)),
    };
    if (context->family == HEX_FAMILY_PLANAR) {
        evaluator->planar = hex_planar_create(context->board, evaluator->kernel);
    } else {
        evaluator->race = hex_race_create(&context->graph, &context->rules);
    }
    return (evaluator->planar || evaluator->race) && evaluator->outputs &&
           evaluator->features.cells && evaluator->features.inputs && evaluator->priors;
}

void hex_evaluator_close(hex_evaluator *evaluator)
{
    hex_planar_free(evaluator->planar);
    hex_race_free(evaluator->race);
    free(evaluator->outputs);
    free(evaluator->features.cells);
    free(evaluator->features.inputs);
    free(evaluator->priors);
}

/* Takes a win. Failing that, and with no second stone in hand, stops the first rival who would win
 * before the mover's next turn and whom one stone can stop. */
static void find_forced_move(hex_evaluator *evaluator, const hex_search_state *state)
{
    const hex_features *features = &evaluator->features;
    const int mover = hex_state_mover(state);
    evaluator->outcome = features->winner;
    evaluator->forced = HEX_NO_MOVE;
    evaluator->only_move = true;
    if (features->winner != HEX_NO_PLAYER) {
        return;
    }
    if (features->winning != HEX_NO_MOVE) {
        evaluator->outcome = mover;
        evaluator->forced = features->winning;
        return;
    }
    bool exact = !evaluator->context->graph.thinned && !features->cut_short;
    if (features->count == 0 || (features->contenders == 0 && exact)) {
        evaluator->outcome = HEX_OUTCOME_DRAW;
        return;
    }
    for (int ply = 1, rival; (rival = hex_state_mover_after(state, ply)) != mover; ply++) {
        const hex_player_features *threats = &features->players[rival];
        if (threats->threat_count == 1) {
            evaluator->forced = threats->threat;
            evaluator->only_move = ply == 1;
            return;
        }
        if (threats->threat_count > 1 && ply == 1) {
            evaluator->outcome = rival;
            evaluator->forced = threats->threat;
        }
    }
}

static void softmax(float *values, size_t count)
{
    float top = -INFINITY;
    for (size_t index = 0; index < count; index++) {
        top = values[index] > top ? values[index] : top;
    }
    float total = 0;
    for (size_t index = 0; index < count; index++) {
        /* The floor keeps clear of subnormal numbers, which are slow. */
        float below = values[index] - top;
        values[index] = expf(below > -30 ? below : -30);
        total += values[index];
    }
    for (size_t index = 0; index < count; index++) {
        values[index] *= 1 / total;
    }
}

/* Sets the priors, and returns what the cells add to the mover's logit. */
static float evaluate_cells(hex_evaluator *evaluator)
{
    const hex_features *features = &evaluator->features;
    const hex_net_output *outputs = evaluator->outputs;
    evaluator->kernel->run_net(&evaluator->context->nets[HEX_NET_OF_CELLS], features->inputs,
                               features->count, evaluator->outputs);
    for (size_t index = 0; index < features->count; index++) {
        evaluator->priors[index] =
            features->cells[index].prior_logit + outputs[index].of[HEX_OUT_PRIOR];
    }
    softmax(evaluator->priors, features->count);
    float correction = 0;
    for (size_t index = 0; index < features->count; index++) {
        correction += features->cells[index].criticality * outputs[index].of[HEX_OUT_VALUE] +
                      evaluator->priors[index] * outputs[index].of[HEX_OUT_TEMPO];
    }
    return correction;
}

void hex_evaluate(hex_evaluator *evaluator, const hex_search_state *state, bool brief,
                  hex_random *random)
{
    hex_features *features = &evaluator->features;
    features->brief = brief;
    if (evaluator->planar) {
        hex_planar_measure(evaluator->planar, state, random, features);
    } else {
        hex_race_measure(evaluator->race, state, random, features);
    }
    find_forced_move(evaluator, state);
    float correction = evaluate_cells(evaluator);

    const int players = evaluator->context->rules.players;
    if (evaluator->outcome != HEX_OUTCOME_OPEN) {
        for (int player = 0; player < players; player++) {
            evaluator->chances[player] = hex_outcome_value(evaluator->outcome, player, players);
        }
        return;
    }
    for (int player = 0; player < players; player++) {
        evaluator->chances[player] = -1000;
        if (features->contenders >> player & 1) {
            hex_net_output output;
            evaluator->kernel->run_net(&evaluator->context->nets[HEX_NET_OF_PLAYERS],
                                       &features->players[player].input, 1, &output);
            evaluator->chances[player] = features->players[player].value_logit +
                                         output.of[HEX_OUT_VALUE] +
                                         (player == hex_state_mover(state) ? correction : 0);
        }
    }
    softmax(evaluator->chances, (size_t)players);
}
