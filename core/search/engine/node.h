/* The statistics of a node: which move to try next, and what a simulation teaches.
 * The caller holds the node's lock. */
#ifndef CORE_SEARCH_ENGINE_NODE_H
#define CORE_SEARCH_ENGINE_NODE_H

#include "core/search/engine/tree.h"
#include "core/search/evaluation/evaluator.h"

/* What a simulation found, on its way back to the root. */
typedef struct {
    int players;
    float chances[HEX_MAX_PLAYERS]; /* At the leaf. */
    const int8_t *stones;           /* Likewise. */
    const float *criticalities;     /* By cell, from the leaf's playouts; NULL without any. */
    float first_player_value;       /* With two players: of the node last passed. */
    int outcome;                    /* Of that node. */
    bool proved;
} hex_backup;

static inline bool hex_edge_loses(const hex_search_edge *edge, int mover)
{
    return edge->outcome != HEX_OUTCOME_OPEN && edge->outcome != HEX_OUTCOME_DRAW &&
           edge->outcome != mover;
}

static inline void hex_edge_prove(hex_search_edge *edge, int winner, int mover)
{
    edge->outcome = (int8_t)winner;
    edge->proved = true;
    edge->value = (float)(winner == mover);
}

/* What an opening is worth when the opponent may take it over. */
static inline float hex_value_under_swap(float value)
{
    return value < 0.5F ? value : 1 - value;
}

/* The place of the edge to follow. The node has at least one that is not pruned. */
uint32_t hex_node_select(const hex_search_node *node, const hex_search_edge *edges);

/* So many first moves, at least, share the visits when the move may be swapped. */
enum { HEX_OPENINGS_SEARCHED = 5 };

/* The same for a first move that may be swapped, where the aim is an even game. */
uint32_t hex_node_select_opening(const hex_tree *tree, const hex_search_node *node,
                                 const hex_search_edge *edges);

/* Learns from a simulation that followed edge `taken`, and leaves `backup` ready for the parent. */
void hex_node_update(hex_search_node *node, hex_search_edge *edges, uint32_t taken,
                     hex_backup *backup);

/* Works out the node's outcome from those of its edges. */
void hex_node_settle(hex_search_node *node, const hex_search_edge *edges);

/* The moves that are neither pruned nor known to lose. */
uint32_t hex_node_live_edges(const hex_search_node *node, const hex_search_edge *edges);

#endif
