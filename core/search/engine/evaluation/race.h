/* Measures a position on any board as a race. From three dimensions on, chains pass each other and
 * a full board says little: what counts is who gets there first, and who can be held up. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_RACE_H
#define CORE_SEARCH_ENGINE_EVALUATION_RACE_H

#include "base/random.h"
#include "core/search/engine/evaluation/features.h"
#include "geometry/adjacency.h"

/* A workspace for one thread. */
typedef struct hex_race hex_race;

/* About how much memory a workspace takes. */
size_t hex_race_bytes(const hex_board *board, const hex_rules *rules);

/* Borrows the graph. NULL when memory runs out. */
hex_race *hex_race_create(const hex_adjacency *graph, const hex_rules *rules);
void hex_race_free(hex_race *race);

void hex_race_measure(hex_race *race, const hex_search_state *state, hex_random *random,
                      hex_features *features);

#endif
