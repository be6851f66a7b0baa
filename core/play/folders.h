/* Folders of games. A series or a match numbers its files from game-0001.txt. In the state folder,
 * games/ holds the games that were given no file, and the symbolic link last-game leads to the one
 * that was saved last. If that file holds several, the link last-game-number names which. */
#ifndef CORE_PLAY_FOLDERS_H
#define CORE_PLAY_FOLDERS_H

#include <ndhex/record.h>

#include "base/path.h"

#define HEX_MATCH_FILE "match.txt"

/* Joins a folder and a name. */
hex_status hex_folder_path(const char *folder, const char *name, hex_file_path *out,
                           hex_error *err);

/* Creates the folder unless it exists. */
hex_status hex_folder_create(const char *folder, hex_error *err);

/* Games count from 1. */
hex_status hex_folder_game_path(const char *folder, uint64_t number, hex_file_path *out,
                                hex_error *err);

/* The number in such a file's name, else 0. */
uint64_t hex_folder_game_number(const char *name);

/* The highest number in the folder, or 0. */
hex_status hex_folder_last_number(const char *folder, uint64_t *out, hex_error *err);

hex_status hex_folder_read_record(const char *path, hex_record **out, hex_error *err);

/* A path in the state folder. With `create`, the folders that lead to it are made. */
hex_status hex_state_file(const char *name, bool create, hex_file_path *out, hex_error *err);

/* A failure here costs only the short way to resume, so it is not reported. */
void hex_state_set_last_game(const char *path, size_t number);
bool hex_state_is_last_game(const char *path, size_t number);

#endif
