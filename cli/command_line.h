/* Command lines that a user can paste into a shell. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include <ndhex/board.h>

#include "base/buffer.h"
#include "cli/command.h"

/* The command that repeats this run, without the options that cannot change its result, such as
 * outputs and --threads. */
void cli_command_line(const cli_call *call, hex_buffer *line);

/* Prints, on an indented line, another command for the same board and players. */
void cli_print_command(const char *command, const hex_board *board, int players);

#endif
