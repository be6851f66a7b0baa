/* What `play` says about a game. Every phrase is safe to print. */
#ifndef CLI_PLAY_PHRASES_H
#define CLI_PLAY_PHRASES_H

#include <ndhex/play.h>

#include "base/error.h"

typedef struct {
    char text[1024];
} play_phrase;

play_phrase play_say(const char *format, ...) HEX_PRINTF(1, 2);

play_phrase play_game_phrase(const hex_game *game); /* "4x4x4 Hex, with the swap rule" */
play_phrase play_goal_phrase(const hex_game *game, int player);             /* "row 1 to row 4" */
play_phrase play_cells_phrase(const hex_game *game, const hex_cells *list); /* " a1 a2 ..." */
play_phrase play_path_phrase(const char *path); /* With "~" for the home folder. */

/* "Player 1 (you)", for a seat that holds or held that player. */
play_phrase play_seat_phrase(const hex_session *session, int seat, int player);
play_phrase play_player_phrase(const hex_session *session, int player);

play_phrase play_level_phrase(const hex_session *session); /* "level 3", or "". */
play_phrase play_score_phrase(const hex_session *session); /* "Game 2 of 4: Ada 1, Ben 0", or "". */
play_phrase play_result_phrase(const hex_session *session); /* For a game that is over. */

/* Who is what after a swap. */
play_phrase play_swapped_phrase(const hex_session *session);

int play_human_count(const hex_session *session);

/* The player of the only person, or HEX_NO_PLAYER. */
int play_lone_human(const hex_session *session);

/* Of the seat, or 0 for one that has no levels. */
int play_level_of(const hex_seat *seat);

hex_session_state play_state(const hex_session *session);

#endif
