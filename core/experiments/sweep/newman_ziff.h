/* One player's stones, added until they cross the board. */
#ifndef CORE_EXPERIMENTS_SWEEP_NEWMAN_ZIFF_H
#define CORE_EXPERIMENTS_SWEEP_NEWMAN_ZIFF_H

#include <ndhex/board.h>

#include "base/deadline.h"
#include "base/random.h"

/* One thread's workspace. */
typedef struct {
    const hex_board *board;
    const uint8_t *empty_marks; /* Shared by all threads. */
    uint8_t *marks;
    int32_t *parents; /* Of stones only. A root holds minus the size of its group. */
    int32_t *offsets; /* Of the board's steps. */
    int32_t *touching;
} hex_newman_ziff;

/* What each cell of the empty board knows of the player's faces. NULL without memory. */
uint8_t *hex_newman_ziff_empty_marks(const hex_board *board, int player);

/* False without memory; hex_newman_ziff_free is due either way. */
bool hex_newman_ziff_init(hex_newman_ziff *groups, const hex_board *board,
                          const uint8_t *empty_marks);
void hex_newman_ziff_free(hex_newman_ziff *groups);

/* Empties the board, adds stones on cells drawn with hex_random_below, passing over those that are
 * taken, and returns how many it took to cross, or 0 if even the full board has no chain. A long
 * fill polls the deadline, and gives 0 when it stops. */
uint32_t hex_newman_ziff_cross(hex_newman_ziff *groups, hex_random random, hex_deadline *deadline);

#endif
