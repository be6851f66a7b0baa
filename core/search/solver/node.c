#include "core/search/solver/node.h"

#include <math.h>

#include "core/search/connections/bitset.h"

/* The least growth of a threshold that rounding cannot swallow. */
#define NUDGE 1.0001F

/* These steer the search, and cannot change its answer. */
#define LEAD_WEIGHT 0.5F   /* How far the analyser's view of who is ahead sets the first costs. */
#define LOSS_SPREAD 0.3F   /* How much easier a poor move is to refute. */
#define FOCUS 0.6F         /* How much less a poor move is trusted to win. */
#define RANK_FOCUS 0.05F   /* The same, for each place down the order. */
#define SPARE_WEIGHT 0.25F /* Most moves without a branch fall to the zones of others. */
#define OVERSHOOT 1.5F     /* 1 + epsilon. */

hex_branch *hex_proof_node_branch(hex_proof_node *node, hex_vertex vertex)
{
    for (size_t i = 0; i < node->count; i++) {
        if (node->branches[i].vertex == vertex) {
            return &node->branches[i];
        }
    }
    return NULL;
}

void hex_proof_node_add_branches(hex_proof_node *node, const hex_findings *findings, size_t words)
{
    const uint64_t *live = hex_proof_node_vertices(node, HEX_NODE_LIVE, words);
    if (node->count > 0) {
        return;
    }
    float lead = fmaxf(-5, fminf(5, findings->advantage));
    float ease = expf(LEAD_WEIGHT * lead);
    for (size_t i = 0; i < findings->count && node->count < HEX_NODE_BRANCHES; i++) {
        hex_scored_move move = findings->moves[i];
        if (hex_bitset_has(live, move.vertex)) {
            float share = move.score / findings->moves[0].score;
            node->spare_loss = ease * powf(share, LOSS_SPREAD);
            node->branches[node->count++] = (hex_branch){.win = 1 / ease,
                                                         .loss = node->spare_loss,
                                                         .score = powf(share, FOCUS),
                                                         .vertex = move.vertex};
        }
    }
    if (node->count ==
        0) { /* The analyser no longer lists them, but they are still to be refuted. */
        HEX_EACH_BIT (vertex, live, words) {
            node->branches[node->count++] = (hex_branch){1, 1, 1, (hex_vertex)vertex, 0};
            break;
        }
    }
}

static size_t count_waiting(hex_proof_node *node, size_t words)
{
    return hex_bitset_count(hex_proof_node_vertices(node, HEX_NODE_LIVE, words), words) -
           node->count;
}

/* The search keeps to the moves that look best, by counting the others as dearer than they are. */
static float handicap(const hex_proof_node *node, size_t index)
{
    return node->branches[0].score / node->branches[index].score * (1 + RANK_FOCUS * (float)index);
}

hex_costs hex_proof_node_costs(hex_proof_node *node, size_t words)
{
    hex_costs costs = {HEX_MAX_COST,
                       SPARE_WEIGHT * node->spare_loss * (float)count_waiting(node, words)};
    for (size_t i = 0; i < node->count; i++) {
        costs.win = fminf(costs.win, node->branches[i].win * handicap(node, i));
        costs.loss += node->branches[i].loss;
    }
    costs.loss = fminf(costs.loss, HEX_MAX_COST);
    return costs;
}

hex_branch *hex_proof_node_choose(hex_proof_node *node, hex_costs costs, hex_costs thresholds,
                                  hex_costs *next)
{
    size_t best = 0;
    float least = INFINITY;
    float second = INFINITY;
    for (size_t i = 0; i < node->count; i++) {
        /* Threads spread out, because a move that has visitors looks dearer. */
        float cost =
            node->branches[i].win * handicap(node, i) * (float)(1 + node->branches[i].visitors);
        second = fminf(second, fmaxf(cost, least));
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    /* Going some way past the second best saves switching back and forth: the 1 + epsilon trick. */
    hex_branch *branch = &node->branches[best];
    next->win = fminf(thresholds.win, second * OVERSHOOT) / handicap(node, best);
    next->loss = thresholds.loss - costs.loss + branch->loss;
    next->win = fmaxf(next->win, branch->win * NUDGE);
    next->loss = fmaxf(next->loss, branch->loss * NUDGE);
    return branch;
}

void hex_proof_node_refute(hex_proof_node *node, hex_vertex vertex, const uint64_t *zone,
                           size_t words)
{
    uint64_t *open = hex_proof_node_vertices(node, HEX_NODE_OPEN, words);
    uint64_t *live = hex_proof_node_vertices(node, HEX_NODE_LIVE, words);
    hex_bitset_unite(hex_proof_node_vertices(node, HEX_NODE_ZONE, words), zone, words);
    hex_bitset_intersect(open, zone, words);
    hex_bitset_remove(open, vertex);
    hex_bitset_intersect(live, open, words);
    uint8_t kept = 0;
    for (size_t i = 0; i < node->count; i++) {
        if (hex_bitset_has(live, node->branches[i].vertex)) {
            node->branches[kept++] = node->branches[i];
        }
    }
    node->count = kept;
}
