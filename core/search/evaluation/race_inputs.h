/* Tells the network how a race stands. */
#ifndef CORE_SEARCH_EVALUATION_RACE_INPUTS_H
#define CORE_SEARCH_EVALUATION_RACE_INPUTS_H

#include "core/search/evaluation/network/inputs.h"
#include "core/search/evaluation/race.h"

/* Adds to the common inputs. Bit p of `contenders` says that racers[p] is valid. */
void hex_race_inputs(hex_net_inputs *inputs, const hex_search_state *state, const hex_racer *racers,
                     unsigned contenders);

#endif
