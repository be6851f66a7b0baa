/* The player count in an experiment's options. */
#ifndef CORE_EXPERIMENTS_PLAYERS_H
#define CORE_EXPERIMENTS_PLAYERS_H

#include <ndhex/board.h>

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

#endif
