/* The two ways to show a session. Each plays until the game ends or the user leaves. */
#ifndef CLI_PLAY_FACES_H
#define CLI_PLAY_FACES_H

#include "cli/play/session.h"

void play_by_lines(play_session *session);

/* False, with nothing done, when the terminal cannot do it. */
bool play_full_screen(play_session *session);

/* A session's `tell` for whenever the full screen is not up. */
void play_print_message(void *face, play_tone tone, const char *text);

/* The board, and how each player stands, unless the board would flood the terminal. */
void play_print_keepsake(play_session *session);

/* The result with its chain, or how to go on; and where the game is kept. */
void play_print_ending(play_session *session);

#endif
