/* A game in progress: its seats, clocks, saving and background search, and the series that it is
 * part of. A session belongs to one thread, which drives it like this:
 *
 *     hex_session_advance(session, &err);
 *     poll hex_session_descriptor and your own input, for hex_session_timeout at most
 *     hex_session_move, hex_session_undo, ... and round again
 *
 * A seat is an entry of the list of seats. It stays with one person, while the player that it holds
 * changes with swap-sides and from game to game. What cannot be done now is HEX_ERR_ILLEGAL, with a
 * message for the user. */
#ifndef NDHEX_PLAY_H
#define NDHEX_PLAY_H

#include <ndhex/record.h>
#include <ndhex/seats.h>

HEX_BEGIN_DECLS

#define HEX_ANY_SEAT (-1)        /* Whichever person is meant, at a shared keyboard. */
#define HEX_MAX_SERIES 1000000   /* Games in a series or a match. */
#define HEX_MAX_KEPT_BYTES 65536 /* All that a front keeps with a game. */

typedef enum {
    HEX_EVENT_MOVE,   /* A move was made. `text` says why a computer or a clock forfeits. */
    HEX_EVENT_HINT,   /* `text` is the whole hint, as in hint.h. */
    HEX_EVENT_WARNING /* The user must see `text`: a save failed, or a program refused a setting. */
} hex_event_kind;

/* Valid during the call, and may gain fields at its end. */
typedef struct {
    hex_event_kind kind;
    const char *text; /* Safe to print. May be "". */
    hex_action move;  /* With its player. */
    int seat;         /* That made the move, or asked for the hint. */
    double seconds;   /* That the move took. */
    double chance;    /* That the mover wins, as a computer sees it; negative if none says. */
    uint64_t playouts;
} hex_event;

/* Called on the session's thread, from inside the call that caused the event. It may read the
 * session, and must not change it. */
typedef void (*hex_event_fn)(void *context, const hex_event *event);

typedef struct {
    size_t struct_size;

    /* One for each player, as in seats.h. Default: those that the record notes, unless they would
     * start a program; else a person for each name, or for the next move, and the engine. */
    const char *seats;
    const char *names;      /* "Ada,Ben": for the people in order, or for every seat. */
    hex_seat_limits limits; /* For hints, and for seats that `seats` gives none. */
    uint64_t seed;
    bool seeded; /* Else each session takes another seed. */

    /* "5+3" is five minutes, and three seconds more for each turn; "30s+1" and "none" also read.
     * Default: the record's, with the time that was left. */
    const char *clock;
    bool paused;
    int games; /* In the series. Default: the record's, or no set number. */

    /* A file, or a folder if it is one, ends in '/' or `games` is above 1. A file is refused if a
     * save would lose anything in it, unless `force` is set. In a folder, an unfinished series of
     * the same seats goes on in place of the record's game, unless `source` is another file. */
    const char *save;
    bool force;
    /* The file that the record was read from. Without `save`, the game goes on in it if a session
     * saved it, the record shows no earlier position, and nothing would be lost. Any other game
     * gets a file in the state folder. */
    const char *source;
    bool never_save;

    hex_event_fn notify;
    hex_progress_fn progress; /* While outside programs get ready. False gives up on them. */
    void *context;            /* For both. */
} hex_session_options;

typedef struct hex_session hex_session;

/* Plays on from the position that the record shows. `options` may be NULL. Bad options are
 * HEX_ERR_ARGUMENT, a file that another run owns is HEX_ERR_BUSY, and one that only `force` would
 * replace is HEX_ERR_ILLEGAL. */
hex_status hex_session_create(const hex_record *record, const hex_session_options *options,
                              hex_session **out, hex_error *err);

/* It does not save the time used on the current move: see hex_session_finish. */
void hex_session_free(hex_session *session);

/* Reading. Pointers are valid until the next call that changes the session. */

const hex_game *hex_session_game(const hex_session *session);

/* All that is saved. To look at an earlier position while play goes on, use hex_record_game. */
const hex_record *hex_session_record(const hex_session *session);

const hex_seats *hex_session_seats(const hex_session *session); /* Lives as long as the session. */
int hex_session_seat_of(const hex_session *session, int player);
int hex_session_player_of(const hex_session *session, int seat);
bool hex_session_is_human(const hex_session *session, int player); /* Accepts HEX_NO_PLAYER. */

typedef enum { HEX_SEARCH_NONE, HEX_SEARCH_MOVE, HEX_SEARCH_HINT } hex_session_search;

/* Arrays are by seat. */
typedef struct {
    size_t struct_size;
    uint64_t version; /* Grows with every change of position, so that a stale move can be told. */
    bool can_redo;

    hex_session_search search;
    double progress; /* Of the search: 0 to 1, or negative. */
    double seconds;  /* Used on this move so far. */

    const char *clock; /* "5+3", or NULL. */
    bool paused;
    int running; /* The seat whose clock runs, or HEX_ANY_SEAT when none does. */
    double time_left[HEX_MAX_PLAYERS];
    bool out_of_time[HEX_MAX_PLAYERS];

    int round;                 /* This game's number in the series, from 1. */
    int games;                 /* In the series, or 0. */
    int wins[HEX_MAX_PLAYERS]; /* With this game, once it is over. */
    int draws;

    const char *path; /* Where the game was last saved, or NULL. */
    bool save_failed; /* The file that the user chose is behind. `path` may hold the game. */
} hex_session_state;

void hex_session_get_state(const hex_session *session, hex_session_state *out);

/* Driving. */

/* Does what is due, and never waits for a search: ends a turn that has run out of time, makes the
 * move of a finished search, starts the next, and saves. A failure means that a computer cannot
 * play on. */
hex_status hex_session_advance(hex_session *session, hex_error *err);

/* Advance when this is readable, after this many milliseconds (-1 for never), and after any call
 * that changes the session. The descriptor lives as long as the session. */
int hex_session_descriptor(const hex_session *session);
int hex_session_timeout(const hex_session *session);

/* For a caller with nothing else to do: lets computers play on the calling thread until a person
 * is to move, the game is over or paused, or `progress`, which may be NULL, returns false. */
hex_status hex_session_run(hex_session *session, hex_progress_fn progress, void *context,
                           hex_error *err);

/* Playing. */

/* A person's move, refused unless it is that seat's to make. Resigning needs no turn. The moves
 * that it replaces stay as a variation. */
hex_status hex_session_move(hex_session *session, int seat, hex_action move, hex_error *err);

/* Starts a search for the person to move, which ends in HEX_EVENT_HINT or HEX_EVENT_WARNING. */
hex_status hex_session_hint(hex_session *session, hex_error *err);

/* Makes the search give its answer now. */
void hex_session_hurry(hex_session *session);

/* For a person who gives a name after the start. */
hex_status hex_session_set_name(hex_session *session, int seat, const char *name, hex_error *err);

/* While paused, the clocks stand and nobody moves. */
void hex_session_pause(hex_session *session, bool paused);

/* Go back to the seat's last turn, forward to a person's next, or to the position after a number
 * of moves. None changes what is saved, and the clocks stand until a move is made from there. A
 * computer whose turn it is there does move. */
hex_status hex_session_undo(hex_session *session, int seat, hex_error *err);
hex_status hex_session_redo(hex_session *session, hex_error *err);
hex_status hex_session_go_to(hex_session *session, size_t moves, hex_error *err);

/* An undo that the players agreed on: the clocks run, and a resumed game starts there. The record
 * keeps the later moves. */
hex_status hex_session_take_back(hex_session *session, int seat, hex_error *err);

/* Both start again before the first move, in a file of its own, and keep the score. In a rematch
 * every seat moves on by one player. In a series of a set length, either gives the next game once
 * this one is over, and after the last a new series. */
hex_status hex_session_new_game(hex_session *session, hex_error *err);
hex_status hex_session_rematch(hex_session *session, hex_error *err);

/* Saving. Every move is saved without these. */

/* Saves now. `path`, unless NULL, is where the game is saved from now on, as for `save` above. */
hex_status hex_session_save(hex_session *session, const char *path, hex_error *err);

/* For leaving: stops the search and the clocks, and saves what is not yet saved. */
void hex_session_finish(hex_session *session);

/* Facts of the front's own, such as the secrets of its links. They are no part of the record, but
 * lie in the state folder, for the user alone to read. They come back when the game is resumed from
 * its file, and pass on to the next game. A key is one word and a value one line; NULL removes. */
hex_status hex_session_keep(hex_session *session, const char *key, const char *value,
                            hex_error *err);
const char *hex_session_kept(const hex_session *session, const char *key);

/* The state folder, $XDG_STATE_HOME/ndhex or ~/.local/state/ndhex. */

/* The path of a file there, such as "menu.txt". Its folders are created. */
hex_status hex_state_path(const char *name, hex_bytes *out, hex_error *err);

/* The path of the game that was saved last, wherever that is. HEX_ERR_IO when there is none. */
hex_status hex_state_last_game(hex_bytes *out, hex_error *err);

/* Which game of that file it is, from 1; or 0 when the file holds no other. */
size_t hex_state_last_game_number(void);

/* Owned by its list, and may gain fields at its end. Texts are safe to print, but for the path. */
typedef struct {
    const char *path;
    const char *date; /* As the record gives it, or the day on which the file was written. */
    const char *game; /* A preset's name, or such as "gale 4x4x4". */
    int players;
    const char *names[HEX_MAX_PLAYERS]; /* As they began. A lone person without one is "you". */
    size_t moves;
    bool over;
    int winner;         /* An index of `names`, or HEX_NO_PLAYER. */
    const char *result; /* "Ada won", "Ben won on time", "drawn" or "unfinished". */
} hex_saved_game;

typedef struct hex_saved_games hex_saved_games;

/* The games in a folder, the latest first; for NULL, those of the state folder and the last game.
 * `most` is 0 for all. Files that are not games are left out. */
hex_status hex_saved_games_read(const char *folder, size_t most, hex_saved_games **out,
                                hex_error *err);
void hex_saved_games_free(hex_saved_games *games);

/* NULL past the last. */
const hex_saved_game *hex_saved_games_at(const hex_saved_games *games, size_t index);

HEX_END_DECLS

#endif
