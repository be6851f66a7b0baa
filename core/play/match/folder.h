/* The folder of a match: match.txt says which match it is, and game-0001.txt and so on are the
 * records of its finished games. Nothing else is needed to resume. */
#ifndef CORE_PLAY_MATCH_FOLDER_H
#define CORE_PLAY_MATCH_FOLDER_H

#include "core/play/match/score.h"

/* Creates the folder, or checks that it belongs to this match. Free the lock also after a failure.
 */
hex_status hex_match_folder_open(const char *folder, const hex_match_plan *plan, hex_lock **lock,
                                 hex_error *err);

hex_status hex_match_folder_check_writable(const char *folder, uint64_t number, hex_error *err);

/* Adds the names and the costs to the record, and saves it. */
hex_status hex_match_folder_save(const char *folder, const hex_match_plan *plan,
                                 const hex_match_game *played, hex_record *record, hex_error *err);

/* Reads game played->number. *out is NULL when it has not been played. */
hex_status hex_match_folder_load(const char *folder, const hex_match_plan *plan,
                                 hex_match_game *played, hex_game **out, hex_error *err);

#endif
