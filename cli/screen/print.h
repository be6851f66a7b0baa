/* Boards on standard output, in the form that it can show. */
#ifndef CLI_SCREEN_PRINT_H
#define CLI_SCREEN_PRINT_H

#include <ndhex/terminal.h>

#include "cli/command.h"

/* The width, colours and characters for standard output. A pipe, a dumb terminal and NO_COLOR get
 * plain ASCII. */
hex_terminal_options cli_board_options(void);

/* A board too large for text is left out, with a note. */
cli_exit cli_print_board_with(const hex_game *game, const hex_terminal_options *options);
cli_exit cli_print_board(const hex_game *game, bool legend);

#endif
