/* A vector would wait for its slowest fill. So the few lanes that are still open after a sweep or
 * two are gathered from several vectors into one, and flooded together. A lane stays in its word,
 * and the word is turned until its lanes fall on free ones. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_STRAGGLERS_H
#define CORE_EXPERIMENTS_FILL_SLICED_STRAGGLERS_H

#include "core/experiments/fill/sliced/isa.h"

enum { HEX_MOST_GATHERED = 32 };

/* Of one player. All zero is empty, once the plane is there. */
typedef struct {
    hex_plane plane;
    uint64_t taken[HEX_MAX_WORDS];
    size_t count;
    struct {
        hex_turned_lanes lanes;
        uint64_t *won; /* Where their verdicts go. */
    } gathered[HEX_MOST_GATHERED];
} hex_stragglers;

/* Takes the stones of the lanes in `open`. False when there is no room for them. */
bool hex_stragglers_add(hex_stragglers *stragglers, const hex_isa *isa, const hex_plane *from,
                        const uint64_t *open, uint64_t *won);

/* Floods them to the end, gives their verdicts, and forgets them. */
void hex_stragglers_finish(hex_stragglers *stragglers, const hex_isa *isa,
                           const hex_flood_space *space);

#endif
