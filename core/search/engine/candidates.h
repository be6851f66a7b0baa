/* Reads the result of a search out of its tree. */
#ifndef CORE_SEARCH_ENGINE_CANDIDATES_H
#define CORE_SEARCH_ENGINE_CANDIDATES_H

#include "core/search/engine/search.h"
#include "core/search/evaluation/ranking.h"

/* The moves at the root, best first. Valid until the search next starts or runs. */
typedef struct {
    const hex_tree *tree;
    const hex_search_node *root;
    const hex_search_edge *edges;
    int players;
    bool opening;
    size_t count;
    hex_ranked ranks[HEX_MOST_EDGES];
} hex_candidates;

void hex_candidates_rank(hex_candidates *candidates, const hex_search *search, bool opening);

static inline const hex_search_edge *hex_candidate_edge(const hex_candidates *candidates,
                                                        size_t rank)
{
    return &candidates->edges[candidates->ranks[rank].item];
}

/* False for a move that was never tried, and of which nothing is known. */
bool hex_candidate_is_rated(const hex_candidates *candidates, size_t rank);

/* Sets the move's cell, its chances, proofs, visits and line. */
void hex_candidate_describe(const hex_candidates *candidates, size_t rank, hex_choice *out);

#endif
