/* Perfect play by plain minimax over the rules, and random positions small enough for it. */
#ifndef TESTS_SUPPORT_PERFECT_H
#define TESTS_SUPPORT_PERFECT_H

#include <ndhex/game.h>

#include "base/random.h"

/* Whether the player can force a win against all the others, without swaps. At most 16 cells may be
 * empty. The game comes back as it was. */
bool wins_by_minimax(hex_game *game, int player);

/* The same after a stone on this cell. */
bool wins_after(hex_game *game, hex_cell cell, int player);

/* The player who wins in that sense after a stone on this cell, or HEX_NO_PLAYER. */
int winner_after(hex_game *game, hex_cell cell);

/* A kind of game, and how many positions to try, with about how many empty cells. */
typedef struct {
    const char *kind, *size;
    int players;
    hex_goal goal;
    const char *turns;
    size_t empty;
    uint64_t seeds;
} game_variant;

hex_game *make_variant(game_variant variant, bool swap);

/* 1, unless NDHEX_TEST_ROUNDS asks for a longer run. */
uint64_t test_rounds(void);

/* Starts again, and plays random moves that do not end the game until so few cells are empty. */
void play_until_empty(hex_game *game, size_t empty, hex_random *random);

/* The moves so far, for a failure message. */
typedef struct {
    char text[1024];
} move_text;

move_text moves_of(const hex_game *game);

#endif
