/* Perfect play that a person can follow. The solver alone may win slowly, or give up on a block
 * that is in vain; here the winner hurries and the others block. */
#ifndef CORE_LEARN_LINES_H
#define CORE_LEARN_LINES_H

#include <ndhex/solve.h>

enum { HEX_UNSETTLED = -2 };

/* The player who can force a win, or HEX_NO_PLAYER. Bit p of `players` asks about player p, and 0
 * about everybody. HEX_UNSETTLED if that takes more than about a second. */
hex_status hex_forced_winner(const hex_game *game, unsigned players, int *out, hex_error *err);

/* One player against all the others. `wins` says whether that player can force a win. */
typedef struct {
    int player;
    bool wins;
} hex_attacker;

/* Places a stone for the player to move that keeps that result. The side that has the better of it
 * places none if the solver finds none in time. */
hex_status hex_play_best(hex_game *game, hex_attacker attacker, hex_error *err);

/* Goes on so until the game is over, or the attacker can no longer win at all. */
hex_status hex_play_out(hex_game *game, hex_attacker attacker, hex_error *err);

#endif
