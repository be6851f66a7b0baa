/* Measures a position on any board as a race. From three dimensions on, chains pass each other and
 * a full board says little: what counts is who gets there first, and who can be held up. */
#ifndef CORE_SEARCH_EVALUATION_RACE_H
#define CORE_SEARCH_EVALUATION_RACE_H

#include "base/random.h"
#include "core/search/evaluation/features.h"
#include "core/search/evaluation/routes.h"

typedef struct {
    hex_route_features routes;
    int finish; /* Stones that go down before the winning one, if nobody blocks; or INT_MAX. */
    int lead;   /* Turns to spare before the first rival finishes; negative when behind. */
    int wait;   /* Stones that go down before the player's next. */
} hex_racer;

/* A workspace for one thread. */
typedef struct hex_race hex_race;

/* About how much memory a workspace takes. */
size_t hex_race_bytes(const hex_board *board, const hex_rules *rules);

/* Borrows the graph. NULL when memory runs out. */
hex_race *hex_race_create(const hex_adjacency *graph, const hex_rules *rules);
void hex_race_free(hex_race *race);

/* Notes who has won, can win and threatens to. Returns a racer for each player, which is valid for
 * the contenders until the next call. */
const hex_racer *hex_race_measure(hex_race *race, const hex_search_state *state,
                                  hex_features *features);

/* Judges the position just measured by rule of thumb, for the games that the network does not fit.
 * It lists the cells with their logits, and gives the players theirs. */
void hex_race_guess(const hex_race *race, const hex_search_state *state, hex_random *random,
                    hex_features *features);

#endif
