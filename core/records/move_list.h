/* Lists of moves as people type them. */
#ifndef CORE_RECORDS_MOVE_LIST_H
#define CORE_RECORDS_MOVE_LIST_H

#include <ndhex/game.h>

/* Copies the next move's text and steps past it, or returns false at the end. It passes over
 * commas, brackets, move numbers such as "12." and comments from '#'. */
bool hex_move_list_next(const char **text, const hex_game *game, hex_name *word);

/* Puts "move 3" before the message about the move that a game has just refused. */
void hex_list_blame(const hex_game *game, hex_error *err);

#endif
