/* A game in progress, as a person at this terminal sees it. */
#ifndef CLI_PLAY_FRONT_H
#define CLI_PLAY_FRONT_H

#include <ndhex/play.h>

#include "cli/play/aids.h"
#include "cli/screen/screen.h"

/* Starts from {0}, with the screen and the limits filled in. It must not move once it has given
 * out session options. */
typedef struct {
    cli_screen *screen;
    hex_session *session;
    hex_seat_limits limits; /* From the command line, for hints and later games. */
    bool has_menu;

    play_aids aids;
    bool fresh;       /* The aids are those of `version`, */
    uint64_t version; /* and of the user's switches. */
    double next_update;
    hex_cell previewed;

    bool too_early; /* A stone was refused, because a computer is still to move. */
    bool announced; /* The end of the game. */
    int beaten;     /* The highest level that the person has beaten here. */
    bool quit, to_menu, failed;
} play_front;

/* Options whose events come to this front. */
hex_session_options play_session_options(play_front *front);

/* Ends the front's session, if it has one, and starts another. On failure it tells why, and the
 * earlier one goes on. */
bool play_start(play_front *front, const hex_record *record, const hex_session_options *options);

/* Says what game it is, and puts the cursor on its board. */
void play_welcome(play_front *front);

/* Saves and releases the session. */
void play_end_session(play_front *front);

/* Tells why a call failed, and gives whether it succeeded. */
bool play_check(play_front *front, hex_status status, const hex_error *err);

/* Stars these cells until the next move, and takes the list over. */
void play_star(play_front *front, hex_cells cells);

/* The engines' level, if a lone person has just won against them; else 0. */
int play_level_beaten(const play_front *front);

#endif
