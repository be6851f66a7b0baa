/* The judge for a duel: two players alternate, and one wins exactly when the other does not. That
 * is 2D Hex, and the wall goal on any board. Only there does a virtual connection win by force, and
 * only there may captured cells be filled in. Side 0 is the first player.
 *
 * The work is done on sets of fixed width. The files in sized/ are compiled once for each width. */
#ifndef CORE_SEARCH_CONNECTIONS_DUEL_H
#define CORE_SEARCH_CONNECTIONS_DUEL_H

#include "core/search/connections/judge.h"

enum { HEX_DUEL_SPOTS = 512 };

/* What filling in makes of a spot, besides a player's number. */
enum { HEX_SPOT_EMPTY = -1, HEX_SPOT_DEAD = -2 };

typedef enum { HEX_FILL_NOTHING, HEX_FILL_DEAD, HEX_FILL_CAPTURED_TOO } hex_filling;

/* Receives a virtual connection between two of a player's anchors. */
typedef void (*hex_link_fn)(void *context, size_t from, size_t to, const uint64_t *carrier);

typedef struct {
    size_t spots; /* The most that this width holds. */
    /* `deep` makes room for a search; without it the judge serves `set` alone. NULL when memory
     * runs out. */
    hex_judge *(*create)(const hex_field *field, bool deep);
    /* Makes the position at depth 1 from the field and an owner, or HEX_SPOT_EMPTY, for each spot.
     * It writes back what it fills in. */
    void (*set)(hex_judge *judge, int8_t *owners, int mover, hex_filling fill);
    /* Gives the smallest carrier for each pair of anchors that H-search connects on the field. This
     * works under any rules, though only a duel makes the connections decisive. False when memory
     * runs out. */
    bool (*links)(const hex_field *field, int player, hex_link_fn receive, void *context);
} hex_duel_width;

extern const hex_duel_width hex_duel_64, hex_duel_128, hex_duel_256, hex_duel_512;

/* The narrowest width for the field, or NULL if none holds it. */
static inline const hex_duel_width *hex_duel_width_for(const hex_field *field)
{
    const hex_duel_width *widths[] = {&hex_duel_64, &hex_duel_128, &hex_duel_256, &hex_duel_512};
    for (size_t i = 0; i < sizeof widths / sizeof widths[0]; i++) {
        if (field->count <= widths[i]->spots) {
            return widths[i];
        }
    }
    return NULL;
}

static inline bool hex_is_duel(const hex_field *field)
{
    return field->exclusive && field->alternate && field->count <= HEX_DUEL_SPOTS;
}

#endif
