/* The asking side of HTP: one command to another program, and its reply. */
#ifndef CORE_PLAY_HTP_LINK_H
#define CORE_PLAY_HTP_LINK_H

#include "base/error.h"
#include "core/play/move_request.h"
#include "core/play/process.h"

enum { HEX_HTP_REPLY_BYTES = 16384 };

typedef struct {
    hex_process *process;            /* NULL when no program runs. */
    double timeout;                  /* For each reply. */
    double expected;                 /* How long the next reply should take, for progress; or 0. */
    const hex_move_request *request; /* That is being served. */
    bool interruptible; /* The program may be sent "# interrupt" when progress returns false. */
    char reply[HEX_HTP_REPLY_BYTES]; /* Its lines, joined by spaces. */
} hex_htp_link;

/* A refusal gives HEX_ERR_UNSUPPORTED. A program that hangs, dies or is abandoned gives HEX_ERR_IO
 * and is ended. The message lacks a subject: "gave no answer to ...". */
hex_status hex_htp_link_ask(hex_htp_link *link, hex_error *err, const char *format, ...)
    HEX_PRINTF(3, 4);

/* Asks the program to quit, and ends it if it does not. */
void hex_htp_link_close(hex_htp_link *link);

#endif
