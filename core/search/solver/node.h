/* The arithmetic of proof-number search at one node. */
#ifndef CORE_SEARCH_SOLVER_NODE_H
#define CORE_SEARCH_SOLVER_NODE_H

#include "core/search/solver/table.h"

/* Transpositions are counted once for each path, so sums could grow without bound. */
#define HEX_MAX_COST 1e30F

/* The work that it would take to show a win, and a loss, for one side. */
typedef struct {
    float win, loss;
} hex_costs;

static inline uint64_t *hex_proof_node_vertices(hex_proof_node *node, hex_proof_node_set which,
                                                size_t words)
{
    return node->sets + (size_t)which * words;
}

/* Gives branches to the best live moves, if the node has none. */
void hex_proof_node_add_branches(hex_proof_node *node, const hex_findings *findings, size_t words);

/* Of a node that is not settled, for the side to move. */
hex_costs hex_proof_node_costs(hex_proof_node *node, size_t words);

/* Picks the branch to search, and the costs at which to come back from it, given the node's own
 * costs and thresholds. */
hex_branch *hex_proof_node_choose(hex_proof_node *node, hex_costs costs, hex_costs thresholds,
                                  hex_costs *next);

/* NULL if the move has no branch. */
hex_branch *hex_proof_node_branch(hex_proof_node *node, hex_vertex vertex);

/* Records that a move loses, and with it every move outside the zone of that proof. */
void hex_proof_node_refute(hex_proof_node *node, hex_vertex vertex, const uint64_t *zone,
                           size_t words);

#endif
