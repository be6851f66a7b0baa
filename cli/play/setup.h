/* From the command line to a session. */
#ifndef CLI_PLAY_SETUP_H
#define CLI_PLAY_SETUP_H

#include "cli/play/session.h"

typedef struct {
    const char *seats;
    const char *save;
    bool force, resume, plain;
    cli_effort effort;
    uint64_t seed;
} play_args;

/* Prints its own errors. Release the session with play_session_free, also after a failure. */
cli_exit play_set_up(const cli_call *call, const play_args *args, play_session *session);

/* Writes the seats into a record, so that the game can be resumed as it was. */
hex_status play_note_seats(const cli_seat_list *specs, hex_record *record, hex_error *err);

#endif
