/* Plays a front's game until the user leaves it. */
#ifndef CLI_PLAY_LOOP_H
#define CLI_PLAY_LOOP_H

#include "cli/play/front.h"

void play_loop(play_front *front);

/* Gives the terminal back, prints the last position and where it is kept, and releases the
 * session. */
cli_exit play_leave(play_front *front);

/* A new game from this position, with a person to move and the engine against them. */
cli_exit play_from(cli_screen *screen, const hex_game *game);

#endif
