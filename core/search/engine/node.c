#include "core/search/engine/node.h"

#include <math.h>

static const float exploration = 0.58F;
static const float exploration_growth = 0.12F;
static const float first_play_reduction = 0.15F; /* An untried move is likely worse. */
static const float guess_visits = 0.4F;          /* How many visits the guess at a move is worth. */
static const float opening_exploration = 0.03F;
static const float rave_weighting = 0.5F;
static const float rave_prior_visits = 4;

/* Ranks the moves whose outcome is known below all others, the least tried first. */
static float settled_score(const hex_search_edge *edge)
{
    return -10 + 1 / (float)(edge->visits + edge->pending + 1);
}

/* PUCT. A move's value starts from a guess, which RAVE corrects, and its visits take over. */
uint32_t hex_node_select(const hex_search_node *node, const hex_search_edge *edges)
{
    /* Values lie closer together in a game that is nearly decided. */
    float spread = 0.35F + 1.3F * sqrtf(fabsf(node->value * (1 - node->value)));
    float visits = (float)node->visits;
    float exploration_weight =
        spread * sqrtf(visits) * (exploration + exploration_growth * log2f(1 + visits / 512));
    float guess = node->value - spread * first_play_reduction * sqrtf(node->explored);
    uint32_t best = 0;
    float best_score = -INFINITY;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        const hex_search_edge *edge = &edges[index];
        if (edge->pruned) {
            continue;
        }
        float tried = (float)edge->visits;
        float started = tried + (float)edge->pending;
        float rave = rave_weighting * edge->rave_gain / (edge->rave_weight + rave_prior_visits);
        float score =
            (tried * edge->value + guess_visits * (guess + rave)) / (started + guess_visits) +
            exploration_weight * edge->prior / (started + 1);
        if (edge->outcome != HEX_OUTCOME_OPEN && edge->outcome != HEX_OUTCOME_DRAW) {
            score = settled_score(edge);
        }
        if (score > best_score) {
            best_score = score;
            best = index;
        }
    }
    return best;
}

/* How far the values of the moves have moved from first sight, for each doubling of their visits.
 */
static float drift_of(const hex_tree *tree, const hex_search_node *node,
                      const hex_search_edge *edges)
{
    float moved = 0;
    float doublings = 1e-6F;
    for (const hex_search_edge *edge = edges; edge < edges + node->edge_count; edge++) {
        if (edge->child && edge->visits > 1 && edge->outcome == HEX_OUTCOME_OPEN) {
            const hex_search_node *child = hex_tree_node(tree, edge->child);
            float first = child->mover == node->mover ? child->first_value : 1 - child->first_value;
            moved += (float)edge->visits * (edge->value - first);
            doublings += (float)edge->visits * log2f((float)edge->visits);
        }
    }
    return moved / doublings;
}

/* A deeper search tends to favour one side after every first stone alike. So a stone that has few
 * visits is judged by where that drift would take it. */
uint32_t hex_node_select_opening(const hex_tree *tree, const hex_search_node *node,
                                 const hex_search_edge *edges)
{
    const float exploration_weight = opening_exploration * sqrtf(logf((float)node->visits + 1));
    const float drift = drift_of(tree, node, edges);
    const float deep = (float)node->visits / HEX_OPENINGS_SEARCHED;
    uint32_t best = 0;
    float best_score = -INFINITY;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        const hex_search_edge *edge = &edges[index];
        float started = (float)(edge->visits + edge->pending);
        float to_come = drift * log2f(fmaxf(deep / fmaxf(started, 1), 1));
        float score = hex_value_under_swap(edge->value + to_come) +
                      exploration_weight / sqrtf(started + 1e-4F) - (float)(started > deep);
        if (edge->outcome != HEX_OUTCOME_OPEN) {
            score = settled_score(edge);
        }
        if (score > best_score) {
            best_score = score;
            best = index;
        }
    }
    return best;
}

void hex_node_settle(hex_search_node *node, const hex_search_edge *edges)
{
    bool all_known = node->complete;
    bool all_proved = true;
    unsigned outcomes = 0;
    for (uint32_t index = 0; index < node->edge_count && !node->proved; index++) {
        const hex_search_edge *edge = &edges[index];
        if (edge->outcome == node->mover) {
            node->outcome = node->mover;
            node->proved = edge->proved;
        }
        if (!edge->pruned) {
            all_known = all_known && edge->outcome != HEX_OUTCOME_OPEN;
            all_proved = all_proved && edge->proved;
            outcomes |= all_known ? 1U << edge->outcome : 0;
        }
    }
    if (node->proved || node->outcome == node->mover || !all_known) {
        return;
    }
    /* A mover who can only choose between other winners leaves the outcome open. */
    if (outcomes >> HEX_OUTCOME_DRAW & 1) {
        node->outcome = HEX_OUTCOME_DRAW;
    } else if (__builtin_popcount(outcomes) == 1) {
        node->outcome = (int8_t)__builtin_ctz(outcomes);
        /* A third player's win is not forced if the mover could let the blocked one win. */
        node->proved =
            all_proved && (node->blocked == HEX_NO_PLAYER || node->blocked == node->outcome);
    }
}

uint32_t hex_node_live_edges(const hex_search_node *node, const hex_search_edge *edges)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        count += !edges[index].pruned && !hex_edge_loses(&edges[index], node->mover);
    }
    return count;
}

/* All moves as first. A cell that the mover took in the tree counts for the whole simulation. One
 * that was left to the playouts was the mover's in half of them, and those went better by half of
 * its criticality. */
static void update_rave(const hex_search_node *node, hex_search_edge *edges,
                        const hex_backup *backup)
{
    float chance = backup->chances[node->mover];
    float gain = chance - node->value;
    float per_criticality = sqrtf(fabsf(chance * (1 - chance)));
    for (uint32_t index = 0; index < node->edge_count; index++) {
        hex_search_edge *edge = &edges[index];
        int8_t owner = backup->stones[edge->cell];
        if (owner == node->mover) {
            edge->rave_gain += gain;
            edge->rave_weight += 1;
        } else if (owner == HEX_NO_PLAYER && backup->criticalities) {
            edge->rave_gain += 0.5F * (gain + per_criticality * backup->criticalities[edge->cell]);
            edge->rave_weight += 0.5F;
        }
    }
}

/* The mean over the moves that are still in question, so that a refuted one is forgotten at once.
 */
static float value_of_live_edges(const hex_search_node *node, const hex_search_edge *edges)
{
    float total = node->first_value;
    float weight = 1;
    for (uint32_t index = 0; index < node->edge_count; index++) {
        const hex_search_edge *edge = &edges[index];
        if (edge->visits > 0 && !edge->pruned && !hex_edge_loses(edge, node->mover)) {
            total += (float)edge->visits * edge->value;
            weight += (float)edge->visits;
        }
    }
    return total / weight;
}

void hex_node_update(hex_search_node *node, hex_search_edge *edges, uint32_t taken,
                     hex_backup *backup)
{
    hex_search_edge *edge = &edges[taken];
    float chance = backup->chances[node->mover];
    update_rave(node, edges, backup);
    node->explored += edge->visits == 0 ? edge->prior : 0;
    node->visits++;
    edge->visits++;
    if (edge->outcome == HEX_OUTCOME_OPEN && backup->outcome != HEX_OUTCOME_OPEN) {
        edge->outcome = (int8_t)backup->outcome;
        edge->proved = backup->proved;
        hex_node_settle(node, edges);
    }

    if (edge->outcome != HEX_OUTCOME_OPEN) {
        edge->value = hex_outcome_value(edge->outcome, node->mover, backup->players);
    } else if (backup->players == 2) {
        edge->value = node->mover ? 1 - backup->first_player_value : backup->first_player_value;
    } else {
        edge->value += (chance - edge->value) / (float)edge->visits;
    }
    if (backup->players == 2) {
        node->value = value_of_live_edges(node, edges);
    } else {
        node->value += (chance - node->value) / (float)node->visits;
    }
    backup->first_player_value = node->mover ? 1 - node->value : node->value;
    backup->outcome = (int)node->outcome;
    backup->proved = node->proved;
}
