/* Help, the man page and shell completions, all made from the command tables. */
#ifndef CLI_HELP_HELP_H
#define CLI_HELP_HELP_H

#include <stdio.h>

#include "cli/command.h"

void cli_help_overview(FILE *out);
void cli_help_explain(const cli_command *command);
void cli_help_version(void);
void cli_help_man(void);
void cli_help_bash(void);
void cli_help_zsh(void);

#endif
