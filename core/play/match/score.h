/* What the finished games of a match add up to. */
#ifndef CORE_PLAY_MATCH_SCORE_H
#define CORE_PLAY_MATCH_SCORE_H

#include "core/play/match/plan.h"

/* What an entry spent. Whole numbers, so that a sum does not depend on the order of the games. */
typedef struct {
    uint64_t moves;
    uint64_t microseconds;
    uint64_t longest; /* Of one move, in microseconds. */
    uint64_t playouts;
} hex_match_cost;

/* What is known of a game beyond its moves. */
typedef struct {
    uint64_t number;
    hex_match_cost costs[HEX_MAX_PLAYERS]; /* By seat. */
    hex_error fault;                       /* Why a seat forfeited; else empty. */
} hex_match_game;

typedef struct {
    hex_match_score whole; /* Without the shares. */
    /* By entry. */
    uint64_t wins_by_seat[HEX_MAX_PLAYERS][HEX_MAX_PLAYERS];
    uint64_t forfeits[HEX_MAX_PLAYERS];
    hex_match_cost costs[HEX_MAX_PLAYERS];
} hex_match_tally;

void hex_match_cost_add(hex_match_cost *sum, const hex_match_cost *part);

void hex_match_tally_add(hex_match_tally *tally, const hex_match_plan *plan,
                         const hex_match_game *played, const hex_game *game, uint64_t forced);

hex_match_score hex_match_tally_score(const hex_match_tally *tally, const hex_match_plan *plan);
hex_match_entry hex_match_tally_entry(const hex_match_tally *tally, const hex_match_plan *plan,
                                      int entry);

#endif
