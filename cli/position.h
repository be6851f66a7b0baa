/* From the shared options to a position. What returns cli_exit prints its errors. */
#ifndef CLI_POSITION_H
#define CLI_POSITION_H

#include <ndhex/collection.h>

#include "cli/settings.h"

/* True when the user named a position, a board or a preset in any way. */
bool cli_names_a_game(const cli_call *call);

/* POSITION at move --at, with --moves played on top; or the board options with --moves, up to move
 * --at; or else the empty board. `record` may be NULL; if not, it receives the whole record,
 * showing that position, with its names, comments and variations. The caller frees both. */
cli_exit cli_open_game(const cli_call *call, hex_game **game, hex_record **record);

/* The same, but it is bad usage to name no position at all. */
cli_exit cli_open_position(const cli_call *call, hex_game **game, hex_record **record);

/* For --all-games: the games of POSITION, and then each of them as cli_open_game would give it. */
cli_exit cli_open_all_games(const cli_call *call, hex_collection **out);
hex_status cli_take_game(const cli_call *call, const hex_collection *games, size_t index,
                         hex_game **game, hex_record **record, hex_error *err);

/* What a message calls POSITION. */
const char *cli_position_name(const cli_call *call);

#endif
