#include "core/search/engine/worker.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 256, VISITS_TO_WIDEN = 24 };

static const size_t widths[] = {
    [HEX_STAGE_NARROW] = 8, [HEX_STAGE_WIDE] = 24, [HEX_STAGE_FINAL] = HEX_MOST_EDGES};

typedef struct {
    hex_search_node *node;
    uint32_t edge;
    uint32_t cell;
    uint32_t child; /* The node that this simulation made after the move, or 0. */
} path_step;

bool hex_worker_open(hex_worker *worker, hex_tree *tree, const hex_evaluation_context *context,
                     hex_random random)
{
    size_t cells = hex_board_cells(context->board);
    *worker = (hex_worker){
        .tree = tree,
        .random = random,
        .stones = malloc(cells),
        .criticalities = calloc(cells, sizeof(float)),
        .marks = calloc(cells, sizeof(uint16_t)),
        .ranking = calloc(cells < HEX_MOST_EVALUATED_CELLS ? cells : HEX_MOST_EVALUATED_CELLS,
                          sizeof(hex_ranked)),
    };
    return hex_evaluator_open(&worker->evaluator, context) && worker->stones &&
           worker->criticalities && worker->marks && worker->ranking;
}

void hex_worker_close(hex_worker *worker)
{
    hex_evaluator_close(&worker->evaluator);
    hex_tactics_free(worker->tactics);
    free(worker->stones);
    free(worker->criticalities);
    free(worker->marks);
    free(worker->ranking);
}

hex_status hex_worker_start(hex_worker *worker, const hex_game *game, bool use_connections,
                            hex_deadline *deadline, hex_error *err)
{
    worker->evaluator.features.deadline = deadline;
    worker->evaluator.features.cut_short = false;
    hex_state_read(&worker->state, worker->stones, game);
    worker->empty_count = (int)hex_game_empty_count(game);
    hex_tactics_free(worker->tactics);
    worker->tactics = NULL;
    return use_connections ? hex_tactics_create(game, &worker->tactics, err) : HEX_OK;
}

static hex_search_edge new_edge(uint32_t cell, float prior)
{
    return (hex_search_edge){.cell = cell, .prior = prior, .outcome = HEX_OUTCOME_OPEN};
}

/* Lists the best moves that the node lacks, up to `width` in all, and averages the priors of those
 * that it has. When the tree is full the list stays as it is. */
static bool list_moves(hex_worker *worker, hex_search_node *node, size_t width)
{
    const hex_features *features = &worker->evaluator.features;
    hex_search_edge *old = hex_tree_edges(worker->tree, node->edges);
    for (uint32_t index = 0; index < node->edge_count; index++) {
        worker->marks[old[index].cell] = (uint16_t)(index + 1);
    }
    size_t lacking = 0;
    for (size_t index = 0; index < features->count; index++) {
        uint32_t cell = features->cells[index].cell;
        float prior = worker->evaluator.priors[index];
        if (worker->marks[cell]) {
            hex_search_edge *edge = &old[worker->marks[cell] - 1];
            edge->prior = (edge->prior + prior) / 2;
        } else {
            worker->ranking[lacking++] = (hex_ranked){prior, cell};
        }
    }
    for (uint32_t index = 0; index < node->edge_count; index++) {
        worker->marks[old[index].cell] = 0;
    }
    size_t added = hex_rank_best(worker->ranking, lacking, width - node->edge_count);
    if (added > 0) {
        uint32_t slot = hex_tree_take(worker->tree, node->edge_count + added);
        if (!slot) {
            return false;
        }
        hex_search_edge *edges = hex_tree_edges(worker->tree, slot);
        memcpy(edges, old, node->edge_count * sizeof *edges);
        for (size_t index = 0; index < added; index++) {
            hex_ranked move = worker->ranking[index];
            edges[node->edge_count++] = new_edge(move.item, move.score);
        }
        node->edges = slot;
    }
    node->complete = features->complete && added == lacking;
    node->blocked = HEX_NO_PLAYER;
    return true;
}

uint32_t hex_worker_add_node(hex_worker *worker)
{
    const hex_evaluator *evaluator = &worker->evaluator;
    bool forced = evaluator->forced != HEX_NO_MOVE;
    uint32_t slot = hex_tree_take(worker->tree, forced ? 2 : 1);
    if (!slot) {
        return 0;
    }
    int mover = hex_state_mover(&worker->state);
    hex_search_node *node = hex_tree_node(worker->tree, slot);
    *node = (hex_search_node){.visits = 1,
                              .first_value = evaluator->chances[mover],
                              .value = evaluator->chances[mover],
                              .mover = (int8_t)mover,
                              .outcome = (int8_t)evaluator->outcome,
                              .proved = evaluator->outcome != HEX_OUTCOME_OPEN,
                              .blocked = HEX_NO_PLAYER};
    if (!forced) {
        return list_moves(worker, node, widths[HEX_STAGE_NARROW]) ? slot : 0;
    }
    node->edges = slot + 1;
    node->edge_count = 1;
    node->stage = HEX_STAGE_FINAL;
    node->complete = evaluator->only_move;
    node->blocked = (int8_t)hex_state_mover_after(&worker->state, 1);
    hex_search_edge *edge = hex_tree_edges(worker->tree, node->edges);
    *edge = new_edge(evaluator->forced, 1);
    edge->outcome = node->outcome;
    edge->proved = node->proved;
    edge->value = node->value;
    return slot;
}

/* Keeps the moves that virtual connections and inferior cells leave in question. */
static void prune(hex_worker *worker, hex_search_node *node, const hex_tactics_result *known)
{
    hex_search_edge *edges = hex_tree_edges(worker->tree, node->edges);
    for (size_t index = 0; index < known->move_count; index++) {
        worker->marks[known->moves[index]] = 1;
    }
    float kept = 0;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        hex_search_edge *edge = &edges[index];
        edge->pruned = !worker->marks[edge->cell];
        worker->marks[edge->cell] = 0;
        kept += edge->pruned ? 0 : edge->prior;
        if (known->winner == node->mover && edge->cell == known->moves[0]) {
            hex_edge_prove(edge, node->mover, node->mover);
        }
    }
    node->explored = 0;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        hex_search_edge *edge = &edges[index];
        edge->prior = edge->pruned ? edge->prior : edge->prior / kept + 1e-4F;
        node->explored += !edge->pruned && edge->visits > 0 ? edge->prior : 0;
    }
    if (known->winner != HEX_NO_PLAYER) {
        node->outcome = (int8_t)known->winner;
        node->proved = true;
    }
}

void hex_worker_widen(hex_worker *worker, hex_search_node *node, hex_node_stage stage)
{
    hex_tactics_result known = {0};
    if (worker->tactics && stage == HEX_STAGE_FINAL) {
        known = hex_tactics_examine(worker->tactics, worker->stones, node->mover);
    }
    hex_node_lock(node);
    if (list_moves(worker, node, widths[stage])) {
        node->stage = (uint8_t)stage;
        if (known.move_count > 0 && node->complete) {
            prune(worker, node, &known);
        }
        hex_node_settle(node, hex_tree_edges(worker->tree, node->edges));
    }
    node->widening = false;
    hex_node_unlock(node);
}

/* Connections cost more on an emptier board, and prove less. */
static uint32_t visits_to_examine(int empty_count)
{
    int cells = empty_count < 200 ? empty_count : 200;
    return (uint32_t)(VISITS_TO_WIDEN + 8 + cells * cells / 80);
}

static bool is_due_to_widen(const hex_worker *worker, const hex_search_node *node, int depth)
{
    if (node->stage == HEX_STAGE_FINAL || node->widening || node->outcome != HEX_OUTCOME_OPEN) {
        return false;
    }
    uint32_t due = node->stage == HEX_STAGE_NARROW ? VISITS_TO_WIDEN
                                                   : visits_to_examine(worker->empty_count - depth);
    return node->visits >= due ||
           hex_node_live_edges(node, hex_tree_edges(worker->tree, node->edges)) == 0;
}

static void note_outcome(hex_backup *backup, int outcome, bool proved)
{
    backup->proved = proved;
    backup->outcome = outcome;
    for (int player = 0; player < backup->players; player++) {
        backup->chances[player] = hex_outcome_value(outcome, player, backup->players);
    }
}

/* Follows the tree to a position that is new or whose outcome is known, and returns the depth. */
static int descend(hex_worker *worker, bool opening, path_step *path, hex_backup *backup)
{
    uint32_t slot = worker->tree->root;
    int depth = 0;
    while (slot && depth < DEEPEST && backup->outcome == HEX_OUTCOME_OPEN) {
        hex_search_node *node = hex_tree_node(worker->tree, slot);
        hex_node_lock(node);
        if (is_due_to_widen(worker, node, depth)) {
            hex_node_stage stage = (hex_node_stage)(node->stage + 1);
            node->widening = true;
            hex_node_unlock(node);
            hex_evaluate(&worker->evaluator, &worker->state, false, &worker->random);
            hex_worker_widen(worker, node, stage);
            hex_node_lock(node);
        }
        if (depth > 0 && node->outcome != HEX_OUTCOME_OPEN) {
            note_outcome(backup, node->outcome, node->proved);
            hex_node_unlock(node);
            break;
        }
        hex_search_edge *edges = hex_tree_edges(worker->tree, node->edges);
        uint32_t chosen = opening && depth == 0 ? hex_node_select_opening(worker->tree, node, edges)
                                                : hex_node_select(node, edges);
        hex_search_edge *edge = &edges[chosen];
        edge->pending++;
        path[depth++] = (path_step){node, chosen, edge->cell, 0};
        hex_state_play(&worker->state, edge->cell);
        slot = edge->child;
        if (edge->outcome != HEX_OUTCOME_OPEN) {
            note_outcome(backup, edge->outcome, edge->proved);
        }
        hex_node_unlock(node);
    }
    return depth;
}

/* Evaluates the first position from here that leaves a choice, and returns the new depth. A chain
 * of threats and blocks thus costs one simulation, and one run of the network. */
static int follow_blocks(hex_worker *worker, path_step *path, int depth)
{
    hex_evaluate(&worker->evaluator, &worker->state, depth < DEEPEST, &worker->random);
    while (worker->evaluator.unjudged) {
        const uint32_t slot = hex_worker_add_node(worker);
        if (slot) {
            hex_search_node *node = hex_tree_node(worker->tree, slot);
            hex_search_edge *block = hex_tree_edges(worker->tree, node->edges);
            node->visits = 0;
            block->pending = 1;
            path[depth - 1].child = slot;
            path[depth++] = (path_step){node, 0, block->cell, 0};
            hex_state_play(&worker->state, block->cell);
        }
        hex_evaluate(&worker->evaluator, &worker->state, slot && depth < DEEPEST, &worker->random);
    }
    return depth;
}

/* Takes the evaluator's verdict. Returns the leaf's new node, or 0. */
static uint32_t add_leaf(hex_worker *worker, hex_backup *backup)
{
    const hex_evaluator *evaluator = &worker->evaluator;
    memcpy(backup->chances, evaluator->chances, sizeof backup->chances);
    backup->outcome = evaluator->outcome;
    backup->proved = evaluator->outcome != HEX_OUTCOME_OPEN;
    if (evaluator->planar) {
        memset(worker->criticalities, 0,
               hex_board_cells(evaluator->context->board) * sizeof(float));
        for (size_t index = 0; index < evaluator->features.count; index++) {
            worker->criticalities[evaluator->features.cells[index].cell] =
                evaluator->features.cells[index].criticality;
        }
        backup->criticalities = worker->criticalities;
    }
    bool open = evaluator->outcome == HEX_OUTCOME_OPEN && !evaluator->features.cut_short;
    return open ? hex_worker_add_node(worker) : 0;
}

bool hex_worker_simulate(hex_worker *worker, bool opening)
{
    const hex_search_state at_root = worker->state;
    hex_backup backup = {.players = worker->evaluator.context->rules.players,
                         .stones = worker->stones,
                         .outcome = HEX_OUTCOME_OPEN};
    path_step path[DEEPEST];
    int depth = descend(worker, opening, path, &backup);
    if (backup.outcome == HEX_OUTCOME_OPEN) {
        depth = follow_blocks(worker, path, depth);
        path[depth - 1].child = add_leaf(worker, &backup);
    }
    bool counts = !worker->evaluator.features.cut_short;
    backup.first_player_value = backup.chances[0];
    for (int at = depth; at-- > 0;) {
        hex_search_node *node = path[at].node;
        hex_node_lock(node);
        hex_search_edge *edges = hex_tree_edges(worker->tree, node->edges);
        hex_search_edge *edge = &edges[path[at].edge];
        edge->pending--;
        edge->child = edge->child ? edge->child : path[at].child;
        if (node->visits == 0) {
            node->first_value = node->value = backup.chances[node->mover];
        }
        if (counts) {
            hex_node_update(node, edges, path[at].edge, &backup);
        }
        for (int player = 0; counts && at == 0 && player < backup.players; player++) {
            worker->tree->root_chances[path[0].edge][player] += backup.chances[player];
        }
        hex_node_unlock(node);
    }
    for (int at = 0; at < depth; at++) {
        worker->stones[path[at].cell] = HEX_NO_PLAYER;
    }
    worker->state = at_root;
    return counts;
}
