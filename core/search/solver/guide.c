#include "core/search/solver/guide.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/search/connections/vc_analysis.h"
#include "core/search/evaluation/evaluator.h"

/* The network judges the whole board. In a small search by virtual connections it costs more than
 * the few positions that it saves. */
enum { CELLS_FOR_A_VERTEX = 3, FEWEST_VC_VERTICES = 56 };

/* How far the analyser's view counts, and the network's: of a move, and of who is ahead. */
typedef struct {
    float analyser_move, network_move, analyser_lead, network_lead;
} blend;

static const blend with_connections = {0.5F, 0.6F, 0.4F, 0.8F};
static const blend network_alone = {0, 1, 0, 1};
static const float lowest_logit = -8; /* Against the best move's. */

struct hex_guide {
    hex_net *weights;
    hex_evaluation_context context;
    hex_evaluator evaluator;
    const hex_reduced_graph *reduced;
    hex_search_state root;
    hex_findings findings;
    int8_t root_stones[HEX_NET_MOST_CELLS];
    int8_t stones[HEX_NET_MOST_CELLS];
};

bool hex_guide_pays(const hex_game *game, const hex_reduced_graph *reduced)
{
    const hex_board *board = hex_game_board(game);
    return reduced->exclusive && hex_net_fits(board, hex_game_rules(game)) &&
           hex_board_cells(board) <= CELLS_FOR_A_VERTEX * reduced->count &&
           (!hex_vcs_decide(reduced) || reduced->count >= FEWEST_VC_VERTICES);
}

hex_guide *hex_guide_create(const hex_game *game, const hex_reduced_graph *reduced)
{
    hex_guide *guide = calloc(1, sizeof *guide);
    if (!guide) {
        return NULL;
    }
    guide->reduced = reduced;
    guide->weights = hex_net_load(NULL);
    hex_state_read(&guide->root, guide->root_stones, game);
    if (!guide->weights || !hex_evaluation_context_open(&guide->context, game, guide->weights) ||
        !hex_evaluator_open(&guide->evaluator, &guide->context)) {
        hex_guide_free(guide);
        return NULL;
    }
    return guide;
}

void hex_guide_free(hex_guide *guide)
{
    if (guide) {
        hex_evaluator_close(&guide->evaluator);
        hex_evaluation_context_close(&guide->context);
        free(guide->weights);
        free(guide);
    }
}

static hex_search_state position_at(hex_guide *guide, const hex_static_analyser *analyser,
                                    const hex_vertex *path, size_t depth)
{
    const hex_reduced_graph *reduced = guide->reduced;
    hex_search_state state = guide->root;
    state.stones = memcpy(guide->stones, guide->root_stones, guide->context.network->cells);
    if (analyser->methods->list_filled) {
        analyser->methods->list_filled(analyser, depth, state.stones);
    }
    for (size_t ply = 0; ply < depth; ply++) {
        hex_state_play(&state, (uint32_t)reduced->cells[path[ply]]);
    }
    return state;
}

const hex_findings *hex_guide_rank(hex_guide *guide, const hex_static_analyser *analyser,
                                   const hex_vertex *path, size_t depth, const hex_findings *found)
{
    if (found->winner != HEX_NO_SIDE || found->count == 0) {
        return found;
    }
    const blend trust = hex_vcs_decide(guide->reduced) ? with_connections : network_alone;
    hex_search_state state = position_at(guide, analyser, path, depth);
    hex_evaluate(&guide->evaluator, &state, false, &(hex_random){depth});
    float top = -INFINITY;
    for (hex_scored_move *move = found->moves; move < found->moves + found->count; move++) {
        uint32_t cell = (uint32_t)guide->reduced->cells[move->vertex];
        move->score = trust.analyser_move * logf(move->score) +
                      trust.network_move * hex_net_policy_logit(guide->evaluator.pass, cell);
        top = fmaxf(top, move->score);
    }
    for (hex_scored_move *move = found->moves; move < found->moves + found->count; move++) {
        move->score = expf(fmaxf(move->score - top, lowest_logit));
    }
    hex_scored_moves_sort(found->moves, found->count);
    float chance = guide->evaluator.chances[hex_state_mover(&state)];
    guide->findings = *found;
    guide->findings.advantage = trust.analyser_lead * found->advantage +
                                trust.network_lead * logf((chance + 1e-3F) / (1 - chance + 1e-3F));
    return &guide->findings;
}
