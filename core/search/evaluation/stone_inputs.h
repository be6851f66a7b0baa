/* Tells the network where the stones lie. */
#ifndef CORE_SEARCH_EVALUATION_STONE_INPUTS_H
#define CORE_SEARCH_EVALUATION_STONE_INPUTS_H

#include "core/search/evaluation/network/inputs.h"
#include "core/search/evaluation/state.h"

/* Sets the view, the groups and the common inputs, and clears the rest. */
void hex_stone_inputs(hex_net_inputs *inputs, const hex_search_state *state);

#endif
