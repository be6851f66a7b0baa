/* Another program, and lines of text to and from it. No call waits without a limit. */
#ifndef CLI_SEATS_PROCESS_H
#define CLI_SEATS_PROCESS_H

#include <ndhex/status.h>

enum { CLI_PROCESS_LINE_BYTES = 4096 };

typedef struct cli_process cli_process;

/* Starts `words` without a shell, in a process group of its own, so that Ctrl-C reaches only us. */
hex_status cli_process_start(const char *const *words, cli_process **out, hex_error *err);

/* Closes its input, gives it `patience` seconds to leave, then ends its whole group. `how`, which
 * may be NULL, receives "exited with status 1" or the like, and its last words on standard error.
 * Accepts NULL. */
void cli_process_end(cli_process *process, double patience, hex_error *how);

/* Sends a line. False when the program has gone, or has long stopped reading. */
bool cli_process_send(cli_process *process, const char *line);

typedef enum { CLI_PROCESS_LINE, CLI_PROCESS_QUIET, CLI_PROCESS_GONE } cli_process_event;

/* Waits for a line for `seconds` at most. The line has no line end, is cut to
 * CLI_PROCESS_LINE_BYTES, and is valid until the next call. */
cli_process_event cli_process_receive(cli_process *process, double seconds, const char **line);

#endif
