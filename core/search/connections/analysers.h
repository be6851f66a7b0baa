/* Which static analyser serves a game. */
#ifndef CORE_SEARCH_CONNECTIONS_ANALYSERS_H
#define CORE_SEARCH_CONNECTIONS_ANALYSERS_H

#include "core/search/connections/race.h"
#include "core/search/connections/vc_analysis.h"

/* Side 0 is `player`, who under exclusive rules is the first. NULL when memory runs out. */
static inline hex_static_analyser *hex_static_analyser_create(const hex_reduced_graph *reduced,
                                                              int player)
{
    return hex_vcs_decide(reduced) ? hex_vc_width_for(reduced)->create(reduced, true)
                                   : hex_race_analyser_create(reduced, player);
}

#endif
