/* How much of a game was answering threats. */
#ifndef CORE_PLAY_MATCH_FORCED_STONES_H
#define CORE_PLAY_MATCH_FORCED_STONES_H

#include <ndhex/game.h>

/* The stones that were placed while an opponent's chain lacked one. */
hex_status hex_count_forced_stones(const hex_game *game, uint64_t *out, hex_error *err);

#endif
