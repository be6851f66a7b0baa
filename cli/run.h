#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/command.h"

/* The whole program: finds the command, parses its options, runs it and checks its output. */
cli_exit cli_run(int argc, char **argv);

/* Prints an error, with the nearest name, when there is no such command. */
const cli_command *cli_find_command(const char *name);

#endif
