/* The board and rules that the shared options describe. What returns cli_exit prints its errors. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include <ndhex/game.h>

#include "cli/command.h"

/* The board of --size, --dim, --board and --steps, or of --preset. Without --size the side is 11
 * in 2D, 5 in 3D and 3 beyond; without any of them the board is classic 11x11. */
cli_exit cli_open_board(const cli_call *call, hex_board **out);

/* --players for this board, with its default. */
cli_exit cli_open_players(const cli_call *call, const hex_board *board, int *out);

/* The empty game of the board and rule options, and of the preset under them. */
hex_status cli_create_empty_game(const cli_call *call, hex_game **out, hex_error *err);
cli_exit cli_open_empty_game(const cli_call *call, hex_game **out);

/* Refuses options that contradict the board or rules of a record. */
hex_status cli_check_settings(const cli_call *call, const hex_game *recorded, hex_error *err);

#endif
