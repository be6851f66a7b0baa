/* Messages on standard error, and numbers for people to read. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include "base/error.h"
#include "cli/command.h"

/* Prints "ndhex: ..." as one line, with control characters made harmless. */
void cli_note(const char *format, ...) HEX_PRINTF(1, 2);

/* The same, followed by where to find the command's help. `call` may be NULL. */
void cli_note_usage(const cli_call *call, const char *format, ...) HEX_PRINTF(2, 3);

/* Print a message and give the exit status. Macros, so that the static analyser sees the status. */
#define CLI_FAIL(...) (cli_note(__VA_ARGS__), (cli_exit)CLI_EXIT_FAILURE)
#define CLI_USAGE(call, ...) (cli_note_usage(call, __VA_ARGS__), (cli_exit)CLI_EXIT_USAGE)

/* Reports a library call's failure. A bad argument, a request that does not apply and a limit are
 * bad usage; the rest is failure. */
static inline cli_exit cli_report(hex_status status, const hex_error *err)
{
    if (status == HEX_OK) {
        return CLI_EXIT_OK;
    }
    cli_note("%s", err->message);
    bool usage =
        status == HEX_ERR_ARGUMENT || status == HEX_ERR_UNSUPPORTED || status == HEX_ERR_TOO_LARGE;
    return usage ? CLI_EXIT_USAGE : CLI_EXIT_FAILURE;
}

/* Returned by value: printf("%s", cli_grouped(n).text). */
typedef struct {
    char text[40];
} cli_phrase;

cli_phrase cli_grouped(uint64_t count);  /* "1,000,000" */
cli_phrase cli_duration(double seconds); /* "0.25 s", "3 min 20 s", "2 h 5 min" */

#endif
