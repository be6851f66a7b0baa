#include "core/search/engine/evaluation/evaluator.h"

#include <math.h>
#include <stdlib.h>

bool hex_terrain_open(hex_terrain *terrain, const hex_game *game, const hex_weights *weights)
{
    const hex_board *board = hex_game_board(game);
    hex_family family = hex_planar_fits(board) ? HEX_FAMILY_PLANAR : HEX_FAMILY_RACE;
    *terrain = (hex_terrain){.board = hex_board_retain(board),
                             .rules = *hex_game_rules(game),
                             .family = family,
                             .nets = weights->nets[family]};
    return family == HEX_FAMILY_PLANAR || hex_search_graph_build(&terrain->graph, board);
}

void hex_terrain_close(hex_terrain *terrain)
{
    hex_search_graph_free(&terrain->graph);
    hex_board_free(terrain->board);
}

bool hex_evaluator_open(hex_evaluator *evaluator, const hex_terrain *terrain)
{
    size_t cells = hex_board_cells(terrain->board);
    cells = cells < HEX_VIEW_CELLS ? cells : HEX_VIEW_CELLS;
    *evaluator = (hex_evaluator){
        .terrain = terrain,
        .kernel = hex_search_kernel_best(),
        .outputs = calloc(cells, sizeof(hex_net_output)),
        .view = {.cells = calloc(cells, sizeof(hex_view_cell)),
                 .inputs = calloc(cells, sizeof(hex_net_input))},
        .priors = calloc(cells, sizeof(float)),
    };
    if (terrain->family == HEX_FAMILY_PLANAR) {
        evaluator->planar = hex_planar_create(terrain->board, evaluator->kernel);
    } else {
        evaluator->race = hex_race_create(&terrain->graph, &terrain->rules);
    }
    return (evaluator->planar || evaluator->race) && evaluator->outputs && evaluator->view.cells &&
           evaluator->view.inputs && evaluator->priors;
}

void hex_evaluator_close(hex_evaluator *evaluator)
{
    hex_planar_free(evaluator->planar);
    hex_race_free(evaluator->race);
    free(evaluator->outputs);
    free(evaluator->view.cells);
    free(evaluator->view.inputs);
    free(evaluator->priors);
}

/* Takes a win. Failing that, and with no second stone in hand, stops the first rival who would win
 * before the mover's next turn and whom one stone can stop. */
static void find_forced_move(hex_evaluator *evaluator, const hex_state *state)
{
    const hex_view *view = &evaluator->view;
    const int mover = hex_state_mover(state);
    evaluator->outcome = view->winner;
    evaluator->forced = HEX_NO_MOVE;
    evaluator->only_hope = true;
    if (view->winner != HEX_NO_PLAYER) {
        return;
    }
    if (view->winning != HEX_NO_MOVE) {
        evaluator->outcome = mover;
        evaluator->forced = view->winning;
        return;
    }
    if (view->count == 0 || (view->contenders == 0 && !evaluator->terrain->graph.thinned)) {
        evaluator->outcome = HEX_OUTCOME_DRAW;
        return;
    }
    for (int ply = 1, rival; (rival = hex_state_mover_after(state, ply)) != mover; ply++) {
        const hex_view_player *threats = &view->players[rival];
        if (threats->threat_count == 1) {
            evaluator->forced = threats->threat;
            evaluator->only_hope = ply == 1;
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
static float judge_cells(hex_evaluator *evaluator)
{
    const hex_view *view = &evaluator->view;
    const hex_net_output *outputs = evaluator->outputs;
    evaluator->kernel->run_net(&evaluator->terrain->nets[HEX_NET_OF_CELLS], view->inputs,
                               view->count, evaluator->outputs);
    for (size_t index = 0; index < view->count; index++) {
        evaluator->priors[index] = view->cells[index].leaning + outputs[index].of[HEX_OUT_PRIOR];
    }
    softmax(evaluator->priors, view->count);
    float correction = 0;
    for (size_t index = 0; index < view->count; index++) {
        correction += view->cells[index].stake * outputs[index].of[HEX_OUT_VALUE] +
                      evaluator->priors[index] * outputs[index].of[HEX_OUT_TEMPO];
    }
    return correction;
}

void hex_evaluate(hex_evaluator *evaluator, const hex_state *state, bool brief, hex_random *random)
{
    hex_view *view = &evaluator->view;
    view->brief = brief;
    if (evaluator->planar) {
        hex_planar_look(evaluator->planar, state, random, view);
    } else {
        hex_race_look(evaluator->race, state, random, view);
    }
    find_forced_move(evaluator, state);
    float correction = judge_cells(evaluator);

    const int players = evaluator->terrain->rules.players;
    if (evaluator->outcome != HEX_OUTCOME_OPEN) {
        for (int player = 0; player < players; player++) {
            evaluator->chances[player] = hex_outcome_worth(evaluator->outcome, player, players);
        }
        return;
    }
    for (int player = 0; player < players; player++) {
        evaluator->chances[player] = -1000;
        if (view->contenders >> player & 1) {
            hex_net_output output;
            evaluator->kernel->run_net(&evaluator->terrain->nets[HEX_NET_OF_PLAYERS],
                                       &view->players[player].input, 1, &output);
            evaluator->chances[player] = view->players[player].standing + output.of[HEX_OUT_VALUE] +
                                         (player == hex_state_mover(state) ? correction : 0);
        }
    }
    softmax(evaluator->chances, (size_t)players);
}
