/* The analyser for every game that VCs do not decide: three or more players, uneven turns, and
 * boards on which both sides can connect, so that a safe connection may still come too late.
 *
 * It fills in nothing. A captured pair takes a move to defend, which loses time in a race and is
 * not enough against two stones in a row; and a dead cell is a way to wait. */
#ifndef CORE_SEARCH_CONNECTIONS_RACE_H
#define CORE_SEARCH_CONNECTIONS_RACE_H

#include "core/search/connections/static_analysis.h"

/* Side 0 is `player`, who has a graph. NULL when memory runs out. */
hex_static_analyser *hex_race_analyser_create(const hex_reduced_graph *reduced, int player);

#endif
