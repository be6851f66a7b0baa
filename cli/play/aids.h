/* What helps a person to read a position: who needs how much, threats, the wall and bridges. */
#ifndef CLI_PLAY_AIDS_H
#define CLI_PLAY_AIDS_H

#include "cli/screen/signs.h"

#define PLAY_HOLE_SIGN '?'
#define PLAY_REACH_SIGN '~'
#define PLAY_BRIDGE_SIGN ':'
#define PLAY_CUTTABLE_SIGN '/'

/* Starts from {0}. What cannot be worked out, for want of memory or time, is left as zero. */
typedef struct {
    bool off, wall, bridges; /* The user's switches. */
    hex_cells starred;       /* A hint or a route. */

    int needs[HEX_MAX_PLAYERS];
    hex_bytes threats[HEX_MAX_PLAYERS]; /* As hex_describe_threat gives them. */
    size_t safe_bridges, cuttable_bridges;

    /* After a stone at the cursor. */
    bool previewed;
    int needs_after[HEX_MAX_PLAYERS];
    hex_cells new_threats;

    cli_signs signs;
    size_t fixed_signs; /* Those that do not follow the cursor, which come first. */
} play_aids;

/* False on a board so large that a search of it would hold the keys up. */
bool play_aids_are_quick(const hex_game *game);

/* `reader` is the player who is called "you", or HEX_NO_PLAYER. */
void play_aids_update(play_aids *aids, const hex_game *game, int reader);

/* Tries a stone for the player to move. HEX_NO_CELL tries none. */
void play_aids_preview(play_aids *aids, const hex_game *game, hex_cell cell);

void play_aids_free(play_aids *aids);

#endif
