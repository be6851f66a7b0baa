/* The files that a command writes, which are its CLI_OUTPUT options, and its JSON. A NULL path asks
 * for none. Each function prints its own errors. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "cli/command.h"
#include "core/rules/json.h"

/* Runs a command, unless an output is the same file as an input or as another output.
 *
 * An output of "-" reaches the command as the name of a stream that leads to standard output, and
 * the command's report then goes to standard error. One whose default is "-" is left as it is. */
cli_exit cli_run_guarded(cli_call *call);

/* Whether each output can be written, so that a long job can fail before it starts. */
cli_exit cli_check_outputs(const cli_call *call);

/* An output's name for a message. */
const char *cli_output_name(const char *path);

/* Writes the bytes, and releases them. */
cli_exit cli_write_output(const char *path, hex_bytes *bytes);

/* Prints the object on one line, and releases it. */
cli_exit cli_print_json(hex_json *json);

#endif
