/* What the network is told of a position. The inputs that every family has come first. */
#ifndef CORE_SEARCH_EVALUATION_NETWORK_INPUTS_H
#define CORE_SEARCH_EVALUATION_NETWORK_INPUTS_H

#include "core/search/evaluation/network/graph.h"

enum { HEX_COMMON_CELL_INPUTS = 4, HEX_COMMON_BOARD_INPUTS = 4 };

/* As wide as a hex_net_row. */
typedef struct {
    int16_t of[2 * HEX_NET_CHANNELS];
} hex_net_cell_inputs;

/* A workspace for one thread. */
typedef struct {
    const hex_net_graph *graph; /* Borrowed. */
    const hex_net_view *view;
    int16_t board[HEX_NET_BOARD_INPUTS];
    int cell_input_count; /* Even. */
    hex_net_cell_inputs *cells;
    /* The groups of two or more stones, one after another. */
    size_t group_count;
    uint16_t *group_ends;
    uint16_t *members;
} hex_net_inputs;

/* False when memory runs out. Either way, release them with hex_net_inputs_close. */
bool hex_net_inputs_open(hex_net_inputs *inputs, const hex_net_graph *graph);
void hex_net_inputs_close(hex_net_inputs *inputs);

static inline int16_t hex_net_number(float value)
{
    return (int16_t)(value * HEX_NET_ONE);
}

static inline int16_t hex_net_flag(bool holds)
{
    return (int16_t)(holds * HEX_NET_ONE);
}

#endif
