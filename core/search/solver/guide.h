/* Asks the network which moves the solver should try first, and who looks ahead. That steers the
 * search, and cannot change its answer. */
#ifndef CORE_SEARCH_SOLVER_GUIDE_H
#define CORE_SEARCH_SOLVER_GUIDE_H

#include "core/search/connections/static_analysis.h"

/* A workspace for one thread. */
typedef struct hex_guide hex_guide;

/* Never for one player against several, of which the network knows nothing. */
bool hex_guide_pays(const hex_game *game, const hex_reduced_graph *reduced);

/* Borrows the reduced graph. NULL when memory runs out. */
hex_guide *hex_guide_create(const hex_game *game, const hex_reduced_graph *reduced);
void hex_guide_free(hex_guide *guide);

/* Ranks the moves that the analyser found at the end of the path, in their place. The result lasts
 * as long as those findings. */
const hex_findings *hex_guide_rank(hex_guide *guide, const hex_static_analyser *analyser,
                                   const hex_vertex *path, size_t depth, const hex_findings *found);

#endif
