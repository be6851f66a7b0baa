/* From the shared options to a board, rules or a position. Each function prints its own errors. */
#ifndef CLI_POSITION_H
#define CLI_POSITION_H

#include <ndhex/record.h>

#include "cli/command.h"

/* True when the user named a position, a board or a preset in any way. */
bool cli_names_a_game(const cli_call *call);

/* The board of --size, --dim, --board and --steps, or of --preset. Without --size the side is 11
 * in 2D, 5 in 3D and 3 beyond; without any of them the board is classic 11x11. */
cli_exit cli_open_board(const cli_call *call, hex_board **out);

/* --players for this board, with its default. */
cli_exit cli_open_players(const cli_call *call, const hex_board *board, int *out);

/* POSITION at move --at, with --moves played on top; or the board options with --moves, up to move
 * --at; or else the empty board. `record` may be NULL; if not, it receives the whole record,
 * showing that position, with its names, comments and variations. The caller frees both. */
cli_exit cli_open_game(const cli_call *call, hex_game **game, hex_record **record);

/* The same, but it is bad usage to name no position at all. */
cli_exit cli_open_position(const cli_call *call, hex_game **game, hex_record **record);

#endif
