/* What virtual connections and inferior cells prove about a position, for the nodes of a search.
 * For a search that goes deeper, call hex_solve (ndhex/solve.h) with a limit on nodes or time. */
#ifndef CORE_SEARCH_CONNECTIONS_TACTICS_H
#define CORE_SEARCH_CONNECTIONS_TACTICS_H

#include <ndhex/game.h>

/* A workspace for one thread. */
typedef struct hex_tactics hex_tactics;

/* The arrays belong to the workspace, and last until its next use. */
typedef struct {
    int winner;            /* Under perfect play, or HEX_NO_PLAYER if nothing is proved. */
    const hex_cell *moves; /* Best first. If any move wins, one of these does. When the player to
                              move is the winner, the first one does. Never empty while `stones`
                              has an empty cell, and all are empty in `stones`. */
    size_t move_count;
    const int8_t *filled; /* The stones, with dead and captured cells filled in: a position with
                             the same winner. Without a winner, the moves are empty here too. */
} hex_tactics_result;

/* True for two players who alternate, on a 2D Hex board or with the wall goal, in a game that is
 * not over and has at most 512 empty cells. The pie rule is ignored. */
bool hex_tactics_apply(const hex_game *root);

/* HEX_ERR_UNSUPPORTED unless hex_tactics_apply. Keeps no pointer to the game. */
hex_status hex_tactics_create(const hex_game *root, hex_tactics **out, hex_error *err);
void hex_tactics_free(hex_tactics *tactics);

/* `stones` is laid out like hex_game_stones, and holds all the root's stones and any others.
 * Connections are updated from the root's, not derived afresh. Allocates nothing. */
hex_tactics_result hex_tactics_examine(hex_tactics *tactics, const int8_t *stones, int to_move);

#endif
