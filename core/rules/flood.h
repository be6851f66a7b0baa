/* Marks on the cells of a game, and a flood that spreads them through a player's open cells. */
#ifndef CORE_RULES_FLOOD_H
#define CORE_RULES_FLOOD_H

#include <ndhex/threats.h>

#include "core/rules/layers.h"
#include "core/rules/wave.h"

/* A flood passes only cells that are HEX_MARK_OPEN, and marks them and the cells that stop it. */
enum { HEX_MARK_OPEN = 1, HEX_MARK_REACHED = 2, HEX_MARK_STOPPER = 4 };

typedef struct {
    const hex_board *board;
    hex_layers layers; /* Along the player's axis. */
    uint32_t cells;
    uint8_t *marks;
    uint32_t *queue; /* Every cell that was reached or stopped the flood, in order. */
    size_t queued;
    size_t expanded;
    hex_cell *neighbours;
    hex_wave *wave; /* Only on a large board. */
} hex_flood;

/* Opens the player's stones and the empty cells. After a failure there is nothing to release. */
hex_status hex_flood_init(hex_flood *flood, const hex_game *game, int player, hex_error *err);
void hex_flood_release(hex_flood *flood);

void hex_flood_add(hex_flood *flood, uint32_t cell);
void hex_flood_add_face(hex_flood *flood, hex_face face);
void hex_flood_spread(hex_flood *flood);

/* Empties the queue, for a new flood. The marks are the caller's to set. */
void hex_flood_restart(hex_flood *flood);

/* The cells that have all these marks. */
hex_status hex_flood_list(const hex_flood *flood, unsigned marks, hex_cells *out, hex_error *err);

#endif
