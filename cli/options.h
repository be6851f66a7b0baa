/* Reads a command line by a command's tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

static inline bool cli_takes_a_file(const cli_option *option)
{
    return option->type == CLI_PATH || option->type == CLI_OUTPUT;
}

/* A command's own options, then the shared ones that it takes. */
typedef struct {
    const cli_option *items[CLI_MAX_OPTIONS];
    size_t own_count;
    size_t count;
} cli_option_list;

cli_option_list cli_options_of(const cli_command *command);

/* Fills `args`, which starts as zeros, and call->shared. Release `args` after a failure too. */
cli_exit cli_options_parse(cli_call *call, void *args, int count, char **words);
void cli_options_release(const cli_command *command, void *args);

/* Reads one value into the field that the option describes. */
cli_exit cli_value_parse(const cli_call *call, const cli_option *option, const char *text,
                         void *field);

#endif
