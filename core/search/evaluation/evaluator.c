#include "core/search/evaluation/evaluator.h"

#include <math.h>
#include <stdlib.h>

#include "core/search/evaluation/race_inputs.h"
#include "core/search/evaluation/stone_inputs.h"

bool hex_evaluation_context_open(hex_evaluation_context *context, const hex_game *game,
                                 const hex_net *weights)
{
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    hex_family family = rules->goal == HEX_GOAL_WALL ? HEX_FAMILY_WALL : HEX_FAMILY_RACE;
    family = hex_planar_fits(board) ? HEX_FAMILY_PLANAR : family;
    *context = (hex_evaluation_context){
        .board = hex_board_retain(board), .rules = *rules, .family = family};
    if (hex_net_fits(board, rules)) {
        context->network = hex_net_graph_create(board, rules, family, weights);
        if (!context->network) {
            return false;
        }
    }
    return family == HEX_FAMILY_PLANAR || hex_adjacency_build(&context->graph, board);
}

void hex_evaluation_context_close(hex_evaluation_context *context)
{
    hex_net_graph_free(context->network);
    hex_adjacency_free(&context->graph);
    hex_board_free(context->board);
}

bool hex_evaluator_open(hex_evaluator *evaluator, const hex_evaluation_context *context)
{
    size_t cells = hex_board_cells(context->board);
    cells = cells < HEX_MOST_EVALUATED_CELLS ? cells : HEX_MOST_EVALUATED_CELLS;
    *evaluator = (hex_evaluator){
        .context = context,
        .arithmetic = hex_net_arithmetic_at(0),
        .features = {.cells = calloc(cells, sizeof(hex_cell_features))},
        .priors = calloc(cells, sizeof(float)),
    };
    if (context->family == HEX_FAMILY_PLANAR) {
        evaluator->planar = hex_planar_create(context->board, hex_search_kernel_best());
    } else {
        evaluator->race = hex_race_create(&context->graph, &context->rules);
    }
    if (context->network) {
        evaluator->pass = hex_net_pass_create(context->network);
        if (!hex_net_inputs_open(&evaluator->inputs, context->network) || !evaluator->pass) {
            return false;
        }
    }
    return (evaluator->planar || evaluator->race) && evaluator->features.cells && evaluator->priors;
}

void hex_evaluator_close(hex_evaluator *evaluator)
{
    hex_planar_free(evaluator->planar);
    hex_race_free(evaluator->race);
    hex_net_inputs_close(&evaluator->inputs);
    free(evaluator->pass);
    free(evaluator->features.cells);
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

/* Sets the priors, and the players' logits in place of their chances. */
static void run_network(hex_evaluator *evaluator, hex_random *random)
{
    const hex_features *features = &evaluator->features;
    hex_net_run(evaluator->pass, &evaluator->inputs, evaluator->arithmetic);
    for (size_t index = 0; index < features->count; index++) {
        /* The noise breaks ties between cells that look alike. */
        evaluator->priors[index] =
            hex_net_policy_logit(evaluator->pass, features->cells[index].cell) +
            (float)hex_random_unit(random) / 16;
    }
    softmax(evaluator->priors, features->count);
    for (int role = 0; role < evaluator->context->rules.players; role++) {
        evaluator->chances[evaluator->inputs.view->players[role]] =
            hex_net_value_logit(evaluator->pass, role);
    }
}

/* The same without the network. */
static void guess(hex_evaluator *evaluator, const hex_search_state *state, hex_random *random)
{
    hex_features *features = &evaluator->features;
    hex_race_measure(evaluator->race, state, features);
    hex_race_guess(evaluator->race, state, random, features);
    find_forced_move(evaluator, state);
    for (size_t index = 0; index < features->count; index++) {
        evaluator->priors[index] = features->cells[index].prior_logit;
    }
    softmax(evaluator->priors, features->count);
    for (int player = 0; player < evaluator->context->rules.players; player++) {
        evaluator->chances[player] = features->players[player].value_logit;
    }
}

static void list_empty_cells(hex_evaluator *evaluator, const int8_t *stones)
{
    hex_features *features = &evaluator->features;
    size_t count = 0;
    for (uint32_t cell = 0; cell < evaluator->context->graph.cells; cell++) {
        features->cells[count].cell = cell;
        count += stones[cell] == HEX_NO_PLAYER;
    }
    features->count = count;
    features->complete = true;
}

/* A brief look at a position that the rules settle, or whose move they force, lists no cells. */
static void judge(hex_evaluator *evaluator, const hex_search_state *state, hex_random *random)
{
    hex_features *features = &evaluator->features;
    const hex_racer *racers = NULL;
    if (evaluator->planar) {
        hex_stone_inputs(&evaluator->inputs, state);
        hex_planar_measure(evaluator->planar, state, random, features, &evaluator->inputs);
    } else {
        racers = hex_race_measure(evaluator->race, state, features);
        list_empty_cells(evaluator, state->stones);
    }
    find_forced_move(evaluator, state);
    const bool open = evaluator->outcome == HEX_OUTCOME_OPEN;
    if (features->brief && (!open || evaluator->forced != HEX_NO_MOVE)) {
        features->count = 0;
        features->complete = false;
        evaluator->unjudged = open;
        return;
    }
    if (racers) {
        hex_stone_inputs(&evaluator->inputs, state);
        hex_race_inputs(&evaluator->inputs, state, racers, features->contenders);
    }
    run_network(evaluator, random);
}

void hex_evaluate(hex_evaluator *evaluator, const hex_search_state *state, bool brief,
                  hex_random *random)
{
    const hex_features *features = &evaluator->features;
    evaluator->features.brief = brief;
    evaluator->unjudged = false;
    if (evaluator->pass) {
        judge(evaluator, state, random);
    } else {
        guess(evaluator, state, random);
    }

    const int players = evaluator->context->rules.players;
    for (int player = 0; player < players; player++) {
        if (evaluator->outcome != HEX_OUTCOME_OPEN) {
            evaluator->chances[player] = hex_outcome_value(evaluator->outcome, player, players);
        } else if (!(features->contenders >> player & 1)) {
            evaluator->chances[player] = -1000;
        }
    }
    if (evaluator->outcome == HEX_OUTCOME_OPEN) {
        softmax(evaluator->chances, (size_t)players);
    }
}
