/* The rules that the shared options describe. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include <ndhex/game.h>

#include "cli/command.h"

/* The empty game of the board and rule options, and of the preset under them. */
cli_exit cli_open_empty_game(const cli_call *call, hex_game **out);

/* Refuses options that contradict the board or rules of a record. */
cli_exit cli_check_settings(const cli_call *call, const hex_game *recorded);

#endif
