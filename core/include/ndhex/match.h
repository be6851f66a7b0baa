/* Matches between computers, and the crosstable of a folder of games.
 *
 * An entry is one of the list of seats. A seat here is a place at the table, named by the player
 * that it is when the game begins. In a round, every entry takes every seat once, after the same
 * opening. */
#ifndef NDHEX_MATCH_H
#define NDHEX_MATCH_H

#include <ndhex/play.h>

HEX_BEGIN_DECLS

#define HEX_MAX_OPENINGS 100000
#define HEX_MAX_RANDOM_MOVES 1000    /* At the start of a round. */
#define HEX_MAX_CROSSTABLE_NAMES 500 /* In one folder. */

typedef struct {
    size_t struct_size;
    const char *seats;      /* One computer for each player. Default: the engine in every seat. */
    hex_seat_limits limits; /* For entries that set none. Default: one thread. */
    const char *clock;      /* As for a session. */
    uint64_t games;         /* Default: a round for each opening, or five rounds. */
    uint64_t seed;          /* With playouts and one thread a seat, it fixes the games. */
    const char *openings;   /* A file of games, which start the rounds in turn. */
    int opening_moves;      /* The most to take from each. Default: all. */
    int random_moves;       /* After the opening. */
    uint64_t adjudication;  /* Positions that the solver may examine after each move. */

    const char *folder; /* Games found there are counted, and new ones saved. */
    int jobs;           /* Games at once. Default: as many as leave each seat its threads. */
    double stop_after;  /* Seconds after which no game begins. */

    /* Both are called on the thread that runs the match. Notes are safe to print, and tell of
     * forfeits and of settings that a program did not take. */
    hex_progress_fn progress;
    void (*note)(void *context, const char *text);
    void *context;
} hex_match_options;

typedef struct hex_match hex_match;

/* Every game starts from `start`. `options` may be NULL. The folder is this match's until it is
 * freed; one that another run owns is HEX_ERR_BUSY. */
hex_status hex_match_create(const hex_game *start, const hex_match_options *options,
                            hex_match **out, hex_error *err);
void hex_match_free(hex_match *match);

/* Plays the games that are missing. When `progress` stops it, those under way are dropped. */
hex_status hex_match_run(hex_match *match, hex_error *err);

/* With its exact 95% interval. The value is NAN without games, and an Elo may be infinite. */
typedef struct {
    double value, low, high;
} hex_match_estimate;

typedef struct {
    size_t struct_size;
    int players;
    uint64_t planned;
    uint64_t games; /* That have ended. The rest are sums over these. */
    uint64_t draws;
    uint64_t moves;
    uint64_t stones;        /* That moves placed. */
    uint64_t forced_stones; /* Placed while an opponent's chain lacked one stone. */
    uint64_t swaps;
    uint64_t straight_wins; /* By a chain with no stone to spare: pure races. */
    uint64_t seat_wins[HEX_MAX_PLAYERS];
    hex_match_estimate seat_shares[HEX_MAX_PLAYERS];
} hex_match_score;

typedef struct {
    size_t struct_size;
    const hex_seat *seat; /* These two live as long as the match. */
    const char *warning;  /* The settings that its program did not take, or NULL. */
    uint64_t wins;
    uint64_t wins_by_seat[HEX_MAX_PLAYERS];
    hex_match_estimate share;
    hex_match_estimate elo; /* Against the rest, taken as equals. Draws are left out. */
    uint64_t forfeits;      /* Losses on time among them. */
    uint64_t moves;
    uint64_t playouts;
    double seconds;
    double longest_seconds; /* Of one move. */
} hex_match_entry;

/* These may also be called from `progress`. */
void hex_match_get_score(hex_match *match, hex_match_score *out);
void hex_match_get_entry(hex_match *match, int entry, hex_match_entry *out);

/* Owned by its table, and may gain fields at its end. */
typedef struct {
    const char *name; /* Safe to print. */
    uint64_t games, wins, draws;
    /* By row: the games that this one won, and that it played, with that one at the table. */
    const uint64_t *wins_against;
    const uint64_t *games_against;
} hex_crosstable_row;

typedef struct hex_crosstable hex_crosstable;

/* One row for each name in the finished games, by wins and then by fewest games. */
hex_status hex_crosstable_create(const hex_saved_games *games, hex_crosstable **out,
                                 hex_error *err);
void hex_crosstable_free(hex_crosstable *table);

size_t hex_crosstable_count(const hex_crosstable *table);
const hex_crosstable_row *hex_crosstable_at(const hex_crosstable *table, size_t row);

HEX_END_DECLS

#endif
