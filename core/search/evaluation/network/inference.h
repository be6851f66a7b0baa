/* Runs the network on one position. Every cell has a state, and so has the board. In each layer
 * the board learns from its cells, and a cell from the board, its neighbours and its group. */
#ifndef CORE_SEARCH_EVALUATION_NETWORK_INFERENCE_H
#define CORE_SEARCH_EVALUATION_NETWORK_INFERENCE_H

#include "core/search/evaluation/network/inputs.h"

/* A workspace for one thread, which holds its last result. */
typedef struct {
    hex_channels value;
    hex_channels policy;
    hex_net_row rows[];
} hex_net_pass;

/* Release it with free. NULL when memory runs out. */
hex_net_pass *hex_net_pass_create(const hex_net_graph *graph);

void hex_net_run(hex_net_pass *pass, const hex_net_inputs *inputs,
                 const hex_net_arithmetic *arithmetic);

/* The logits of playing at a cell, and of a role's winning. */
float hex_net_policy_logit(const hex_net_pass *pass, uint32_t cell);
float hex_net_value_logit(const hex_net_pass *pass, int role);

#endif
