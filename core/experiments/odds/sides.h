/* A partly coloured board that nobody crosses, with the proof of that.
 *
 * Each stone is on its player's low side or high side. Neighbouring stones of one player are on one
 * side, and so is a stone on that player's face. Taking a stone off cannot break this, and putting
 * one on needs a search only where the two sides meet. */
#ifndef CORE_EXPERIMENTS_ODDS_SIDES_H
#define CORE_EXPERIMENTS_ODDS_SIDES_H

#include <ndhex/board.h>

/* A board is a byte for each site: 0, or 2 + 2 * player + side. Empty sites pad the cells, so that
 * no step needs a bounds check. This is one thread's workspace for such boards. */
typedef struct {
    size_t cells, sites, steps;
    uint32_t *site_of; /* Of each cell. */
    uint32_t *faces;   /* Of each site: the bits of the values that its faces force. */
    int32_t *offsets;  /* For each value, the steps, with those towards its face last. */
    uint32_t *stack, *moved;
} hex_sides;

/* False without memory; hex_sides_free is due either way. */
bool hex_sides_init(hex_sides *sides, const hex_board *board, int players);
void hex_sides_free(hex_sides *sides);

/* Puts the player's stone on an empty site, unless the player would then cross. */
bool hex_sides_place(const hex_sides *sides, uint8_t *board, uint32_t site, int player);

static inline int hex_sides_owner(uint8_t value)
{
    return value / 2 - 1;
}

#endif
