/* Every limit on input. Past one, a call returns HEX_ERR_TOO_LARGE before it takes memory.
 * A later version may raise any of them except HEX_MAX_DIMENSIONS, which sizes arrays. */
#ifndef NDHEX_LIMITS_H
#define NDHEX_LIMITS_H

#include <stdint.h>

/* Boards */
#define HEX_MIN_DIMENSIONS 2
#define HEX_MAX_DIMENSIONS 10
#define HEX_MAX_PLAYERS HEX_MAX_DIMENSIONS
#define HEX_MAX_SIDE 1000000000
#define HEX_MAX_CELLS (UINT64_C(1) << 62)

/* Games */
#define HEX_MAX_GAME_CELLS (1 << 20)
#define HEX_MAX_TURNS 256         /* Entries in a turn order. */
#define HEX_MAX_ACTIONS (1 << 22) /* Moves and set-up edits in a game, or nodes in a record. */
#define HEX_MAX_REMOVALS 1024     /* Stones that set-up edits take off the board in a game. */

/* Files */
#define HEX_MAX_FILE_BYTES (1 << 26)
#define HEX_MAX_LINE_BYTES (1 << 24)
#define HEX_MAX_NESTING 10000 /* Variations within variations, in SGF or a native record. */
#define HEX_MAX_INFO_KEYS 64

/* Work */
#define HEX_MAX_THREADS 1024

#endif
