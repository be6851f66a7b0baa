/* The answering side of HTP: a position, an engine, and the commands that work on them. */
#ifndef CLI_HTP_SESSION_H
#define CLI_HTP_SESSION_H

#include <stdio.h>

#include <ndhex/engine.h>

#include "cli/htp/clock.h"
#include "cli/htp/request.h"
#include "cli/seats/seats.h"

/* The caller fills in the first group of fields, and zeroes the rest. */
typedef struct {
    hex_game *game; /* Owned. */
    bool allow_swap;
    cli_effort effort;
    uint64_t seed;
    hex_progress_fn progress; /* Returns false to interrupt a search. */
    void *context;

    hex_engine *engine;   /* Made when it is first needed. */
    size_t fixed_actions; /* The set-up of a loaded game, which undo leaves alone. */
    htp_clocks clocks;
    bool quit;
} htp_session;

void htp_session_free(htp_session *session);

/* Carries out a request and writes the whole reply, whether "=" or "?". */
void htp_execute(htp_session *session, const htp_request *request, FILE *out);
void htp_refuse(const htp_request *request, const char *reason, FILE *out);

/* A command at work. It writes its answer to `reply`, or fails with the cause in `err`. */
typedef struct {
    htp_session *session;
    const char *const *arguments;
    int count;
    FILE *reply;
    hex_error *err;
} htp_call;

typedef struct {
    const char *name; /* NULL ends a table. */
    int fewest, most; /* Arguments. */
    const char *usage;
    hex_status (*run)(const htp_call *call);
    const char *menu_entry; /* For HexGui's analysis menu: "type/label/command line". */
} htp_command;

extern const htp_command htp_game_commands[];
extern const htp_command htp_setting_commands[];
extern const htp_command htp_analysis_commands[];

/* The player that the first argument names, or with no argument the player to move. */
hex_status htp_read_player(const htp_call *call, int *out);

/* A copy of the position, with that player to move unless the game is over, and with the swap rule
 * only if the engine may use it. */
hex_status htp_position_for(const htp_call *call, hex_game **out);

/* The engine's choice within the limits and the mover's clock. */
hex_status htp_search(const htp_call *call, const hex_game *game, bool analyse, hex_choice *out);

void htp_write_cells(const htp_call *call, const hex_cell *cells, size_t count);

#endif
