/* The cells of one colour that a walk meets, and the chain among them. */
#ifndef CORE_EXPERIMENTS_WALK_TRAIL_H
#define CORE_EXPERIMENTS_WALK_TRAIL_H

#include <ndhex/game.h>

/* Starts with only the player set. Each cell is a neighbour of the one before. A failed allocation
 * sticks, and hex_trail_finish reports it. */
typedef struct {
    int player;
    hex_cell *cells;
    size_t count;
    size_t capacity;
    bool failed;
} hex_trail;

/* HEX_NO_CELL stands for the player's low padding, from which the trail starts afresh. */
void hex_trail_visit(hex_trail *trail, hex_cell cell);

/* Cuts out the loops, and hands the cells over or releases them. */
hex_status hex_trail_finish(hex_trail *trail, bool backwards, hex_cells *chain, hex_error *err);

#endif
