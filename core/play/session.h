/* The inside of a session, and what a match needs of it beyond the public calls. */
#ifndef CORE_PLAY_SESSION_H
#define CORE_PLAY_SESSION_H

#include <ndhex/play.h>

#include "base/error.h"
#include "core/play/background_search.h"
#include "core/play/kept.h"
#include "core/play/series.h"
#include "core/play/store.h"

struct hex_session {
    /* The record shows the latest position. The game is there too, unless somebody looks back. */
    hex_record *record;
    hex_game *game;
    hex_record_node node; /* Of the game. */
    uint64_t version;
    hex_series series;
    hex_series standing; /* With the latest position counted. */

    hex_seats *seats;
    bool owns_seats;                          /* The tables of a match share theirs. */
    hex_computer *computers[HEX_MAX_PLAYERS]; /* By seat; NULL for a person. */
    hex_engine *adviser;                      /* Created for the first hint. */
    hex_seat_limits limits;
    uint64_t seed;
    uint64_t games_begun;
    hex_background *search;
    int wake;

    hex_time_control control;
    hex_name control_name;
    hex_clock clocks[HEX_MAX_PLAYERS]; /* By seat, when the latest position arose. */
    double used;                       /* Seconds of this move, before `since`. */
    double since;                      /* When time began to run, or 0 while it stands. */
    bool paused;

    bool saves;
    hex_store store;
    hex_file_path folder; /* In which each game gets a file, or empty. */
    hex_kept kept;
    bool unsaved;
    bool save_failed;
    double next_save; /* Computers may play on until then without a save. */

    hex_event_fn notify;
    hex_progress_fn progress;
    void *context;
};

/* session.c */

/* The seats must outlive the session, which has no game yet, and saves none. */
hex_status hex_session_open(hex_seats *seats, const hex_session_options *options, hex_session **out,
                            hex_error *err);

/* Starts the position that the record shows, with full clocks, and a seed for each seat. Takes the
 * record over, also on failure, when the game before stays. */
hex_status hex_session_begin(hex_session *session, hex_record *record, const hex_series *series,
                             const uint64_t *seeds, hex_error *err);

void hex_session_warn(hex_session *session, const char *format, ...) HEX_PRINTF(2, 3);
void hex_session_stop_search(hex_session *session);

static inline bool hex_session_looks_back(const hex_session *session)
{
    return session->node != hex_record_shown(session->record);
}

/* session_turns.c */

/* Makes a move, whoever holds the seat. `reply` is a computer's, or NULL. */
hex_status hex_session_apply(hex_session *session, hex_action move, const hex_move_reply *reply,
                             hex_error *err);

/* The computer to move makes one move, on the calling thread. It makes none, and sets *stopped,
 * when `progress` returns false. */
hex_status hex_session_think(hex_session *session, hex_progress_fn progress, void *context,
                             bool *stopped, hex_error *err);

/* session_clocks.c */

void hex_session_set_control(hex_session *session, hex_time_control control);

/* The seconds used on this move. */
double hex_session_elapsed(const hex_session *session);

/* Starts or stops time, as the state of the session demands. */
void hex_session_wind(hex_session *session);

/* The seats' clocks when the game's position arose. */
void hex_session_clocks(const hex_session *session, hex_clock *out);

/* Until the player to move loses on time: INFINITY while no clock runs. */
double hex_session_time_left(const hex_session *session);

hex_status hex_session_write_clocks(hex_session *session, hex_error *err);
void hex_session_read_clocks(hex_session *session);

/* session_saving.c */

/* Saves what is unsaved, and warns of a failure. A stream waits for the end of the game. */
void hex_session_autosave(hex_session *session);

#endif
