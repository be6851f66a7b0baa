#include "core/search/engine/candidates.h"

#include <math.h>

/* Certainty is kept for proofs. */
static const float surest_estimate = 0.99F;

/* Proofs come first, and then outcomes that are not proved. Then visits decide, but a move that has
 * lately overtaken the favourite may win with fewer. Among lost moves, the most visited was the
 * hardest to refute. */
static float move_score(const hex_search_edge *edge, int mover, bool opening)
{
    float visits = logf((float)edge->visits + edge->prior + 1e-9F);
    if (opening) {
        bool open = edge->outcome == HEX_OUTCOME_OPEN || edge->outcome == HEX_OUTCOME_DRAW;
        return visits + 6 * hex_value_under_swap(edge->value) - (open ? 0.0F : 200.0F);
    }
    if (edge->outcome == mover) {
        return (edge->proved ? 250.0F : 200.0F) + logf(edge->prior + 1e-9F);
    }
    if (hex_edge_loses(edge, mover)) {
        return visits - (edge->proved ? 250.0F : 200.0F);
    }
    return visits + 6 * edge->value - (edge->pruned ? 300.0F : 0.0F);
}

void hex_candidates_rank(hex_candidates *candidates, const hex_search *search, bool opening)
{
    const hex_tree *tree = hex_search_tree(search);
    const hex_search_node *root = hex_tree_node(tree, tree->root);
    const hex_search_edge *edges = hex_tree_edges(tree, root->edges);
    for (uint32_t index = 0; index < root->edge_count; index++) {
        bool forced = edges[index].cell == hex_search_forced_move(search);
        float score = forced ? INFINITY : move_score(&edges[index], root->mover, opening);
        candidates->ranks[index] = (hex_ranked){score, index};
    }
    candidates->tree = tree;
    candidates->root = root;
    candidates->edges = edges;
    candidates->players = hex_search_rules(search)->players;
    candidates->opening = opening;
    candidates->count = hex_rank_best(candidates->ranks, root->edge_count, root->edge_count);
}

/* The best answer to a move, or NULL when the search has no opinion. */
static const hex_search_edge *expected_after(const hex_tree *tree, const hex_search_edge *edge)
{
    if (!edge->child) {
        return NULL;
    }
    const hex_search_node *node = hex_tree_node(tree, edge->child);
    const hex_search_edge *edges = hex_tree_edges(tree, node->edges);
    const hex_search_edge *best = NULL;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        const hex_search_edge *next = &edges[index];
        if ((next->visits > 0 || next->outcome == node->mover) &&
            (!best ||
             move_score(next, node->mover, false) > move_score(best, node->mover, false))) {
            best = next;
        }
    }
    return best;
}

/* The others share what the mover's chance leaves, as they did in the move's simulations. */
static void share_out(const hex_candidates *candidates, size_t rank, int outcome, hex_choice *out)
{
    const float *totals = candidates->tree->root_chances[candidates->ranks[rank].item];
    const int mover = (int)candidates->root->mover;
    const bool lost = outcome != HEX_OUTCOME_OPEN && outcome != mover;
    double shares[HEX_MAX_PLAYERS];
    double sum = 0;
    for (int player = 0; player < candidates->players; player++) {
        double share = lost ? player == outcome : totals[player] + 1e-12;
        sum += shares[player] = player == mover ? 0 : share;
    }
    for (int player = 0; player < candidates->players; player++) {
        double rest = sum > 0 ? (1 - out->chance) * shares[player] / sum : 0;
        out->chances[player] = player == mover || out->chance < 0 ? out->chance : rest;
    }
}

/* When the position is lost, so is every move. */
static bool inherits_outcome(const hex_search_node *root, const hex_search_edge *edge)
{
    return root->outcome != root->mover && (edge->outcome == HEX_OUTCOME_OPEN || root->proved);
}

bool hex_candidate_is_rated(const hex_candidates *candidates, size_t rank)
{
    const hex_search_node *root = candidates->root;
    const hex_search_edge *edge = hex_candidate_edge(candidates, rank);
    const int outcome = inherits_outcome(root, edge) ? root->outcome : edge->outcome;
    return edge->visits > 0 || rank == 0 || outcome != HEX_OUTCOME_OPEN;
}

void hex_candidate_describe(const hex_candidates *candidates, size_t rank, hex_choice *out)
{
    const hex_search_node *root = candidates->root;
    const hex_search_edge *edge = hex_candidate_edge(candidates, rank);
    bool inherits = inherits_outcome(root, edge);
    int outcome = inherits ? root->outcome : edge->outcome;
    bool won = outcome != HEX_OUTCOME_OPEN && outcome != HEX_OUTCOME_DRAW;
    bool proved = won && (inherits ? root->proved : edge->proved) && !candidates->opening;
    float chance = edge->visits > 0 ? edge->value : root->value;
    if (outcome != HEX_OUTCOME_OPEN) {
        chance = (float)(outcome == root->mover);
    }
    if (!proved && outcome != HEX_OUTCOME_DRAW) {
        chance = fminf(fmaxf(chance, 1 - surest_estimate), surest_estimate);
    }
    chance = candidates->opening ? hex_value_under_swap(chance) : chance;

    out->move.cell = edge->cell;
    out->visits = edge->visits;
    out->prior = candidates->tree->root_priors[candidates->ranks[rank].item];
    out->chance = hex_candidate_is_rated(candidates, rank) ? chance : -1;
    out->proof = HEX_PROOF_NONE;
    if (proved) {
        out->proof = outcome == root->mover ? HEX_PROOF_WIN : HEX_PROOF_LOSS;
    }
    share_out(candidates, rank, candidates->opening && won ? HEX_OUTCOME_OPEN : outcome, out);
    out->line_length = 0;
    while (out->line_length < HEX_LINE_MOVES && (edge = expected_after(candidates->tree, edge))) {
        out->line[out->line_length++] = edge->cell;
    }
}
