/* Another program, and lines of text to and from it. No call waits without a limit. */
#ifndef CORE_PLAY_PROCESS_H
#define CORE_PLAY_PROCESS_H

#include <ndhex/status.h>

enum { HEX_PROCESS_LINE_BYTES = 4096 };

typedef struct hex_process hex_process;

/* Starts `words` without a shell, in a process group of its own, so that Ctrl-C reaches only us. */
hex_status hex_process_start(const char *const *words, hex_process **out, hex_error *err);

/* Closes its input, gives it `patience` seconds to leave, then ends its whole group. `how`, which
 * may be NULL, receives "exited with status 1" or the like, and its last words on standard error.
 * Accepts NULL. */
void hex_process_end(hex_process *process, double patience, hex_error *how);

/* Sends a line. False when the program has gone, or has long stopped reading. */
bool hex_process_send(hex_process *process, const char *line);

typedef enum { HEX_PROCESS_LINE, HEX_PROCESS_QUIET, HEX_PROCESS_GONE } hex_process_event;

/* Waits for a line for `seconds` at most. The line has no line end, is cut to
 * HEX_PROCESS_LINE_BYTES, and is valid until the next call. */
hex_process_event hex_process_receive(hex_process *process, double seconds, const char **line);

#endif
