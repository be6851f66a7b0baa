/* A game in progress: its seats, its saving and its history. The line mode and the full screen are
 * two faces of one session, and differ only in how they show it and read the keys. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include <ndhex/terminal.h>

#include "base/error.h"
#include "cli/message.h"
#include "cli/play/store.h"
#include "cli/play/thought.h"

typedef enum {
    PLAY_NEWS,    /* A move was made. */
    PLAY_ANSWER,  /* To a command. */
    PLAY_REFUSAL, /* Of a move or a command. */
    PLAY_ALERT    /* Something went wrong that the user must not miss. */
} play_tone;

/* What a command asks the face to do. The face clears these. */
typedef struct {
    bool board, help;
    hex_cell focus; /* Or HEX_NO_CELL. */
} play_requests;

enum { PLAY_MESSAGE_BYTES = 1024 };

typedef struct {
    hex_game *game;
    hex_game *future; /* The line that redo follows, or NULL. */
    cli_seat_list specs;
    cli_seat *seats[HEX_MAX_PLAYERS];
    cli_seat_spec adviser_spec;
    cli_seat *adviser; /* Gives hints. Opened for the first. */
    uint64_t seed;

    play_thought *thought;
    bool thought_is_hint;
    hex_cell hint;   /* Or HEX_NO_CELL. */
    hex_cells route; /* Shown instead of the hint, when it has cells. */
    int needs[HEX_MAX_PLAYERS];
    bool needs_known;

    play_store store;
    bool unsaved;
    bool save_failed;
    double next_save; /* Computers may play on until then without a save. */

    void (*tell)(void *face, play_tone tone, const char *text);
    void *face;
    play_requests requests;
    bool quit, failed;
} play_session;

void play_session_free(play_session *session);

void play_tell(play_session *session, play_tone tone, const char *format, ...) HEX_PRINTF(3, 4);

const cli_seat_spec *play_spec_of(const play_session *session, int player);
bool play_is_human(const play_session *session, int player); /* Accepts HEX_NO_PLAYER. */
int play_human_count(const play_session *session);

/* The fewest stones that the player still needs, or HEX_CUT_OFF. Remembered until the next move. */
int play_needs(play_session *session, int player);

/* Puts the hint or the route into the options for a board. */
void play_add_marks(const play_session *session, hex_terminal_options *options);

/* Takes a finished thought's move, starts the next computer's, and saves if that is due. Afterwards
 * either a thought runs, or a person is to move, or the game or the session is over. */
void play_advance(play_session *session);

/* Waits for the thought, or for standard input if `keys` is set. False when that input is gone. */
bool play_wait(const play_session *session, bool keys, int milliseconds);

/* Saves now, and tells of a failure. */
bool play_save(play_session *session);

/* Each of these tells why when it cannot be done. */
bool play_move(play_session *session, hex_action move);
bool play_undo(play_session *session);
bool play_redo(play_session *session);
bool play_hint(play_session *session);
bool play_restart(play_session *session);

#endif
