/* What may follow a game: its review, and the next game. Each tells why it cannot be done. */
#ifndef CLI_PLAY_SEQUELS_H
#define CLI_PLAY_SEQUELS_H

#include "cli/play/front.h"

/* A position that the review hands back becomes the front's game. */
bool play_review(play_front *front);

/* The next game of a series; or after a win over the engine, one a level higher; or a rematch. */
bool play_next_game(play_front *front);

/* The level that play_next_game would move up to, or 0. */
int play_next_level(const play_front *front);

#endif
