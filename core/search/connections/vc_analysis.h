/* Static analysis by virtual connections (VCs), for two players who alternate and of whom one wins
 * exactly when the other does not. That is 2D Hex, and the wall goal on any board. Only there does
 * a VC win by force, and only there may captured cells be filled in. Side 0 is the first player.
 *
 * The work is done on sets of fixed width. The files in sized/ are compiled once for each width. */
#ifndef CORE_SEARCH_CONNECTIONS_VC_ANALYSIS_H
#define CORE_SEARCH_CONNECTIONS_VC_ANALYSIS_H

#include "core/search/connections/static_analysis.h"

enum { HEX_VC_VERTICES = 512 };

/* What filling in makes of a vertex, besides a player's number. */
enum { HEX_OWNER_EMPTY = -1, HEX_OWNER_DEAD = -2 };

typedef enum { HEX_FILL_NOTHING, HEX_FILL_DEAD, HEX_FILL_CAPTURED_TOO } hex_filling;

/* Receives a virtual connection between two of a player's anchors. */
typedef void (*hex_link_fn)(void *context, size_t from, size_t to, const uint64_t *carrier);

typedef struct {
    size_t vertices; /* The most that this width holds. */
    /* `deep` makes room for a search; without it the analyser serves `set` alone. NULL when memory
     * runs out. */
    hex_static_analyser *(*create)(const hex_reduced_graph *reduced, bool deep);
    /* Makes the position at depth 1 from the reduced graph and an owner, or HEX_OWNER_EMPTY, for
     * each vertex. It writes back what it fills in. */
    void (*set)(hex_static_analyser *analyser, int8_t *owners, int mover, hex_filling fill);
    /* Gives the smallest carrier for each pair of anchors that H-search connects on the reduced
     * graph. This works under any rules, though they need not make the connections decisive. False
     * when memory runs out. */
    bool (*links)(const hex_reduced_graph *reduced, int player, hex_link_fn receive, void *context);
} hex_vc_width;

extern const hex_vc_width hex_vc_analysis_64, hex_vc_analysis_128, hex_vc_analysis_256,
    hex_vc_analysis_512;

/* The narrowest width for the reduced graph, or NULL if none holds it. */
static inline const hex_vc_width *hex_vc_width_for(const hex_reduced_graph *reduced)
{
    const hex_vc_width *widths[] = {&hex_vc_analysis_64, &hex_vc_analysis_128, &hex_vc_analysis_256,
                                    &hex_vc_analysis_512};
    for (size_t i = 0; i < sizeof widths / sizeof widths[0]; i++) {
        if (reduced->count <= widths[i]->vertices) {
            return widths[i];
        }
    }
    return NULL;
}

static inline bool hex_vcs_decide(const hex_reduced_graph *reduced)
{
    return reduced->exclusive && reduced->alternate && reduced->count <= HEX_VC_VERTICES;
}

#endif
