/* Connections against the clock.
 *
 * H-search says that a connection cannot be cut, but not how long it takes, and it counts on one
 * answer to each intrusion. A sprint applies the same AND and OR rules along the real turn order:
 * the runner must connect within so many stones, whatever the blockers do on their turns. So it
 * holds in a race, with any number of players, and with uneven turns. */
#ifndef CORE_SEARCH_CONNECTIONS_SPRINT_H
#define CORE_SEARCH_CONNECTIONS_SPRINT_H

#include "core/search/connections/routes.h"

enum { HEX_SPRINT_TURNS = 64 }; /* The longest that is tried. */

typedef struct {
    hex_routes *routes;
    int runner;
    unsigned blockers; /* A bit for each. Other players are taken to pass. */
    size_t deadline;   /* The first turn that is too late. */
    uint64_t *sets;    /* Room for hex_sprint_sets sets of spots. */
    /* Results */
    const uint64_t *carrier;
    hex_spot first_move; /* If the runner starts. */
    size_t last_turn;    /* No stone of the runner's comes later. */
} hex_sprint;

static inline size_t hex_sprint_sets(void)
{
    return 2 * (HEX_SPRINT_TURNS + 1) + 1;
}

/* True if the runner surely connects in time, starting at this turn. It tries only a few likely
 * moves and gives up early, so false proves nothing. */
bool hex_sprint_run(hex_sprint *sprint, size_t turn);

#endif
