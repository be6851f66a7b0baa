/* What a match is: who plays, from where, and in which seat. */
#ifndef CORE_PLAY_MATCH_PLAN_H
#define CORE_PLAY_MATCH_PLAN_H

#include <ndhex/match.h>

#include "core/play/clock.h"
#include "core/play/match/openings.h"
#include "core/play/series.h"

/* Never changes once the games start. */
typedef struct {
    hex_game *start;
    hex_seats *entries; /* One for each player. */
    int players;
    hex_time_control control;
    uint64_t games;
    uint64_t seed;
    int random_moves;
    uint64_t adjudication;
    hex_openings openings;
} hex_match_plan;

/* Release the plan also after a failure. */
hex_status hex_match_plan_read(hex_match_plan *plan, const hex_game *start,
                               const hex_match_options *options, hex_error *err);
void hex_match_plan_free(hex_match_plan *plan);

/* Where the entries sit. Games count from 0. */
static inline hex_series hex_match_seating(const hex_match_plan *plan, uint64_t game)
{
    return (hex_series){plan->players, .round = 1,
                        .rotation = (int)(game % (uint64_t)plan->players)};
}

/* The position from which the entries take over. */
hex_status hex_match_opening(const hex_match_plan *plan, uint64_t game, hex_record **out,
                             hex_error *err);

/* A seed of its own for each game and each use. */
uint64_t hex_match_seed(const hex_match_plan *plan, uint64_t game, uint64_t use);

#endif
