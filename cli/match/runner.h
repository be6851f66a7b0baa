/* Plays the games of a match, several at once. */
#ifndef CLI_MATCH_RUNNER_H
#define CLI_MATCH_RUNNER_H

#include "cli/match/score.h"

typedef struct {
    const char *folder; /* Games found there are counted, and new ones saved. May be NULL. */
    int jobs;
    double stop_after; /* Seconds after which no game begins; 0 for no limit. */
} match_running;

/* After Ctrl-C the games under way are dropped, and the score holds those that ended. */
hex_status match_run(const match_plan *plan, const match_running *how, match_score *score,
                     hex_error *err);

#endif
