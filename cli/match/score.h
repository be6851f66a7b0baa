/* What the finished games of a match add up to. */
#ifndef CLI_MATCH_SCORE_H
#define CLI_MATCH_SCORE_H

#include "cli/match/plan.h"

/* What an entry spent. Whole numbers, so that a sum does not depend on the order of the games. */
typedef struct {
    uint64_t moves;
    uint64_t microseconds;
    uint64_t longest; /* Of one move, in microseconds. */
    uint64_t playouts;
} match_cost;

/* One finished game. */
typedef struct {
    uint64_t number;
    hex_game *game;
    match_cost costs[HEX_MAX_PLAYERS]; /* By seat. */
    hex_error fault;                   /* Why a seat forfeited; else empty. */
} match_game;

typedef struct {
    uint64_t games;
    uint64_t draws;
    uint64_t moves;
    uint64_t straight_wins; /* Games that a chain won with no stone to spare: pure races. */
    uint64_t seat_wins[HEX_MAX_PLAYERS];
    /* By entry. */
    uint64_t wins[HEX_MAX_PLAYERS];
    uint64_t wins_by_seat[HEX_MAX_PLAYERS][HEX_MAX_PLAYERS];
    uint64_t forfeits[HEX_MAX_PLAYERS];
    match_cost costs[HEX_MAX_PLAYERS];
} match_score;

void match_cost_add(match_cost *sum, const match_cost *part);
void match_score_add(match_score *score, const match_plan *plan, const match_game *played);

#endif
