/* What both faces say about a game. Every phrase is safe to print. */
#ifndef CLI_PLAY_PHRASES_H
#define CLI_PLAY_PHRASES_H

#include "cli/play/session.h"

typedef struct {
    char text[320];
} play_phrase;

play_phrase play_game_phrase(const hex_game *game); /* "4x4x4 Hex, 2 players, swap allowed" */
play_phrase play_player_phrase(const play_session *session, int player); /* "Player 1 (you)" */
play_phrase play_goal_phrase(const hex_game *game, int player);      /* "goal: row 1 to row 4" */
play_phrase play_standing_phrase(play_session *session, int player); /* "needs 3" */
play_phrase play_deed_phrase(const hex_game *game, hex_action move); /* "plays c2.4" */
play_phrase play_hint_phrase(const hex_game *game, const play_idea *idea);
play_phrase play_route_phrase(const play_session *session, int player); /* Of session->route. */
play_phrase play_chain_phrase(const hex_game *game);                    /* The winner's, or "". */
play_phrase play_result_phrase(const play_session *session); /* For a game that is over. */

/* False for a player who builds a wall, and so joins no faces. */
bool play_joins_faces(const hex_game *game, int player);
bool play_may_swap(const hex_game *game);

/* The empty cell nearest the centre, or the centre itself on a full board. */
hex_cell play_central_cell(const hex_game *game);

#endif
