/* A board and its rules as the network sees them. */
#ifndef CORE_SEARCH_EVALUATION_NETWORK_GRAPH_H
#define CORE_SEARCH_EVALUATION_NETWORK_GRAPH_H

#include <ndhex/game.h>

#include "core/search/evaluation/network/arithmetic.h"

/* Beyond these, a position would take milliseconds. */
enum { HEX_NET_MOST_CELLS = 4096, HEX_NET_MOST_STEPS = 140, HEX_NET_MOST_EDGES = 1 << 14 };

/* The players in the order in which the network knows them. For a chain against a wall there is one
 * view, with the chain first. Otherwise each mover has one: the mover, then those who follow. */
typedef struct {
    int players[HEX_NET_ROLES];
    /* What a step does along each role's axis. Steps that are alike in this share their weights. */
    int16_t step_inputs[HEX_NET_MOST_STEPS][HEX_NET_STEP_INPUTS];
    hex_channels step_weights[HEX_NET_LAYERS][HEX_NET_MOST_STEPS];
} hex_net_view;

/* Where a cell lies, as inputs. */
typedef struct {
    int16_t heights[HEX_NET_ROLES]; /* Along each player's axis, from -1 to 1. */
    int16_t degree;
    int16_t sides; /* How many faces it lies on, besides the first player's. */
} hex_net_place;

/* Never changes once created, so threads may share it. */
typedef struct {
    const hex_net *net; /* Borrowed. */
    hex_family family;
    int players;
    uint32_t cells;
    size_t steps;
    uint32_t *starts; /* Cell c's links are links[starts[c]] up to links[starts[c + 1]]. */
    hex_net_link *links;
    hex_net_place *places;
    hex_net_view views[HEX_NET_ROLES];
} hex_net_graph;

bool hex_net_fits(const hex_board *board, const hex_rules *rules);

/* For a game that fits. NULL when memory runs out. */
hex_net_graph *hex_net_graph_create(const hex_board *board, const hex_rules *rules,
                                    hex_family family, const hex_net *net);
void hex_net_graph_free(hex_net_graph *graph);

static inline const hex_net_view *hex_net_view_of(const hex_net_graph *graph, int mover)
{
    return &graph->views[graph->family == HEX_FAMILY_WALL ? 0 : mover];
}

#endif
