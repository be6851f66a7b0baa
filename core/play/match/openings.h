/* The moves with which the rounds of a match begin. */
#ifndef CORE_PLAY_MATCH_OPENINGS_H
#define CORE_PLAY_MATCH_OPENINGS_H

#include <ndhex/game.h>

#include "base/buffer.h"

/* Starts from {0}. Opening i is the actions from ends[i - 1], or 0, up to ends[i]. */
typedef struct {
    hex_action *actions;
    size_t *ends;
    size_t count, action_capacity, end_capacity;
} hex_openings;

void hex_openings_free(hex_openings *openings);

/* Takes the first `moves` moves of each game of a file, or all for 0, and checks that they can
 * follow `start`. */
hex_status hex_openings_read(hex_openings *openings, const char *path, const hex_game *start,
                             int moves, hex_error *err);

hex_status hex_openings_play(const hex_openings *openings, size_t index, hex_game *game,
                             hex_error *err);

/* As a list of moves. Set-up edits, which no list can hold, are written in brackets. */
void hex_openings_write(hex_buffer *out, const hex_openings *openings, size_t index,
                        const hex_board *board);

/* Whether a list of moves, as people type it, is that opening. */
hex_status hex_openings_match(const hex_openings *openings, size_t index, const hex_game *start,
                              const char *list, bool *out, hex_error *err);

#endif
