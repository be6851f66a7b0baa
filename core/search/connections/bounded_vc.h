/* Bounded VC search: connections that must be made by a given turn.
 *
 * H-search says that a connection cannot be cut, but not how long it takes, and it counts on one
 * answer to each intrusion. A bounded search applies the same AND and OR rules along the real turn
 * order: the attacker must connect within so many stones, whatever the blockers do on their turns.
 * So it holds in a race, with any number of players, and with uneven turns. */
#ifndef CORE_SEARCH_CONNECTIONS_BOUNDED_VC_H
#define CORE_SEARCH_CONNECTIONS_BOUNDED_VC_H

#include "core/search/connections/routes.h"

enum { HEX_BOUNDED_VC_TURNS = 64 }; /* The longest that is tried. */

typedef struct {
    hex_route_finder *routes;
    int attacker;
    unsigned blockers; /* A bit for each. Other players are taken to pass. */
    size_t deadline;   /* The first turn that is too late. */
    uint64_t *sets;    /* Room for hex_bounded_vc_sets sets of vertices. */
    /* Results */
    const uint64_t *carrier;
    hex_vertex first_move; /* If the attacker starts. */
    size_t last_turn;      /* No stone of the attacker's comes later. */
} hex_bounded_vc;

static inline size_t hex_bounded_vc_sets(void)
{
    return 2 * (HEX_BOUNDED_VC_TURNS + 1) + 1;
}

/* True if the attacker surely connects in time, starting at this turn. It tries only a few likely
 * moves and gives up early, so false proves nothing. */
bool hex_bounded_vc_run(hex_bounded_vc *search, size_t turn);

#endif
