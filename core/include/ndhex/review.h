/* Goes over a game: each player's chance after every move, and the worst mistakes.
 *
 * Moves count from 1, and players are named by the colour that they hold at that move. A forced
 * win holds against all the others together, and is proved. Chances are the engine's estimates. */
#ifndef NDHEX_REVIEW_H
#define NDHEX_REVIEW_H

#include <ndhex/record.h>

HEX_BEGIN_DECLS

#define HEX_MAX_MISTAKES 3          /* That a review reports. */
#define HEX_MAX_REVIEW_MOVES 100000 /* In a game to review. */

/* Never changes once created. Keeps its own copy of the game. What its functions point to lives as
 * long as it does, and may gain fields at its end. */
typedef struct hex_review hex_review;

typedef struct {
    size_t struct_size;
    /* For the whole review. Without either limit it is a second for six moves, from 2 to 60. */
    double seconds;
    uint64_t simulations; /* For each position. With this alone and one thread, a seed repeats. */
    int threads;          /* Default: all cores. */
    uint64_t seed;
    unsigned players; /* Bit p: find the mistakes of whoever ends as player p. Default: all. */
    hex_progress_fn progress;
    void *context;
} hex_review_options;

/* Reviews the game's history, finished or not. `options` may be NULL. Being stopped is no failure:
 * the review then holds what it had. */
hex_status hex_review_create(const hex_game *game, const hex_review_options *options,
                             hex_review **out, hex_error *err);
void hex_review_free(hex_review *review);

/* False when it was stopped, or its time ran out before every position had an estimate. */
bool hex_review_complete(const hex_review *review);

/* A move, and the position after it. */
typedef struct {
    hex_action move; /* Its player is HEX_NO_PLAYER at the start of the game. */
    hex_action best; /* In its place. Its player is HEX_NO_PLAYER when there is no opinion. */
    double chances[HEX_MAX_PLAYERS]; /* A draw is shared. Negative without an estimate. */
    int forced_winner;               /* Or HEX_NO_PLAYER. A resignation proves nothing. */
} hex_reviewed_move;

/* Number 0 is the start of the game. NULL past the last. */
const hex_reviewed_move *hex_review_move(const hex_review *review, size_t number);
size_t hex_review_move_count(const hex_review *review);

/* The whole game. */
const hex_game *hex_review_history(const hex_review *review);

/* The position after that many moves, at most hex_review_move_count. The caller frees it. */
hex_status hex_review_game(const hex_review *review, size_t moves, hex_game **out, hex_error *err);

/* The move after which one player had a forced win for the rest of the game. NULL if none is known.
 * `number` may be NULL. */
const hex_reviewed_move *hex_review_decisive_move(const hex_review *review, size_t *number);

/* How the game went, in a sentence or two: "Player 1 won. Player 2 was lost by force after move
 * 27." */
const char *hex_review_summary(const hex_review *review);

/* Legal moves in a row, each with its player. */
typedef struct {
    const hex_action *moves;
    size_t count;
} hex_variation;

/* A whole turn that cost its player much. */
typedef struct {
    size_t first, last; /* Its moves. */
    int player;
    bool proved;          /* It turns the player's forced win into another's. */
    double chance;        /* The player's, after it. */
    double better_chance; /* After the better turn. */
    hex_variation better; /* From before move `first`: the better turn, and what would follow. */
    size_t better_turn;   /* How many of those moves are the turn. */
    hex_variation refutation; /* From after move `last`. Empty if that ended the game. */

    /* Sentences. */
    const char *verdict;         /* "c4 turns a forced win into a forced loss." */
    const char *refutation_text; /* "Player 1 answers d3, which ...", or "". */
    const char *better_text;     /* "Better is e2, which ..." */
} hex_mistake;

/* The worst first, and proved ones before estimated ones. NULL past the last. */
const hex_mistake *hex_review_mistake(const hex_review *review, size_t rank);

/* Adds the summary and the mistakes to a record that holds the game, as comments and variations.
 * They replace the comments of an earlier review, and all else stays. */
hex_status hex_review_annotate(const hex_review *review, hex_record *record, hex_error *err);

HEX_END_DECLS

#endif
