/* What every experiment needs. */
#ifndef CORE_EXPERIMENTS_SHARED_H
#define CORE_EXPERIMENTS_SHARED_H

#include <ndhex/game.h>

#include "base/error.h"

/* Checks the count, and turns 0 into one player for each axis. */
static inline hex_status hex_resolve_players(const hex_board *board, int *players, hex_error *err)
{
    int dimensions = hex_board_dimensions(board);
    *players = *players == 0 ? dimensions : *players;
    if (*players < 2 || *players > dimensions) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%d players; a %dD board takes 2 to %d", *players,
                        dimensions, dimensions);
    }
    return HEX_OK;
}

/* The bytes that an experiment keeps to: half of the machine's. */
uint64_t hex_usual_memory(void);

/* A full board as a position of set-up stones. */
hex_status hex_game_of_fill(const hex_board *board, int players, const int8_t *stones,
                            hex_game **out, hex_error *err);

#endif
