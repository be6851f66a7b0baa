/* The folder of a match: match.txt says which match it is, and game-0001.txt and so on are the
 * records of its finished games. Nothing else is needed to resume. */
#ifndef CLI_MATCH_FOLDER_H
#define CLI_MATCH_FOLDER_H

#include "cli/match/score.h"

/* Creates the folder, or checks that it belongs to this match. */
hex_status match_folder_open(const char *folder, const match_plan *plan, hex_error *err);

hex_status match_folder_check_writable(const char *folder, uint64_t number, hex_error *err);
hex_status match_folder_save(const char *folder, const match_plan *plan, const match_game *played,
                             hex_error *err);

/* out->game is NULL when the game has not been played; else the caller frees it. */
hex_status match_folder_load(const char *folder, const match_plan *plan, uint64_t number,
                             match_game *out, hex_error *err);

#endif
