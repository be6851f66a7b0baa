/* The state folder, $XDG_STATE_HOME/ndhex: games/ holds the games that were given no file, and the
 * symbolic link last-game leads to the game that was saved last, wherever that is. */
#ifndef CLI_PLAY_FOLDER_H
#define CLI_PLAY_FOLDER_H

#include "cli/play/store.h"

/* Creates an empty file, named by the date and time, that no other game has. */
hex_status play_new_game_file(play_path *out, hex_error *err);

/* A failure here costs only --resume, so it is not reported. */
void play_remember_last_game(const char *path);
hex_status play_find_last_game(play_path *out, hex_error *err);

/* A path as typed inside the game, where no shell expands "~/". */
hex_status play_expand_path(const char *typed, play_path *out, hex_error *err);

/* The reverse, for messages, and safe to print. */
play_path play_shown_path(const char *path);

#endif
