/* The asking side of HTP: one command to another program, and its reply. */
#ifndef CLI_SEATS_LINK_H
#define CLI_SEATS_LINK_H

#include "base/error.h"
#include "cli/message.h"
#include "cli/seats/process.h"

enum { CLI_LINK_REPLY_BYTES = 16384 };

typedef struct {
    cli_process *process; /* NULL when no program runs. */
    double timeout;       /* For each reply. */
    double expected;      /* How long the next reply should take, for progress; or 0. */
    hex_progress_fn progress;
    void *context;
    bool interruptible; /* The program may be sent "# interrupt" when progress returns false. */
    bool abandoned;     /* The reply is no longer wanted. */
    char reply[CLI_LINK_REPLY_BYTES]; /* Its lines, joined by spaces. */
} cli_link;

/* A refusal gives HEX_ERR_UNSUPPORTED. A program that hangs, dies or is abandoned gives HEX_ERR_IO
 * and is ended. The message lacks a subject: "gave no answer to ...". */
hex_status cli_link_ask(cli_link *link, hex_error *err, const char *format, ...) HEX_PRINTF(3, 4);

/* Asks the program to quit, and ends it if it does not. */
void cli_link_close(cli_link *link);

#endif
