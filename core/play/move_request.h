/* What a computer is asked, and what it answers. */
#ifndef CORE_PLAY_MOVE_REQUEST_H
#define CORE_PLAY_MOVE_REQUEST_H

#include <stdatomic.h>

#include "core/play/clock.h"

/* All but the game may be zero. */
typedef struct {
    const hex_game *game;
    hex_clock clock;
    bool analyse;             /* As in hex_engine_limits. */
    hex_progress_fn progress; /* Returning false means "move now". */
    void *context;
    /* Once this is set too, an outside program is ended rather than waited for. */
    const atomic_bool *abandoned;
} hex_move_request;

typedef struct {
    hex_choice choice; /* Its move is legal, and has its player. */
    hex_error fault;   /* Why an outside program forfeits; else empty. */
} hex_move_reply;

#endif
