/* Files that hold bare lists of moves. */
#ifndef CORE_RECORDS_LIST_H
#define CORE_RECORDS_LIST_H

#include "core/records/formats.h"

/* True for a line with nothing, or only a comment. */
bool hex_list_is_blank(const char *line);

/* True when the line at `text` is mostly words that are not moves, as a title is. */
bool hex_list_is_prose(const char *text, const hex_game *game);

hex_status hex_list_split(hex_game_index *games, hex_error *err);

#endif
