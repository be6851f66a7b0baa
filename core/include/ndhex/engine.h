/* Engines: things that choose a move, for any board, goal and number of players.
 *
 * An engine is tied to no game. It takes any position at any time, and keeps what it learned when
 * the position follows from the one before. It belongs to one thread at a time, and may start
 * threads of its own while it chooses. */
#ifndef NDHEX_ENGINE_H
#define NDHEX_ENGINE_H

#include <ndhex/game.h>

HEX_BEGIN_DECLS

#define HEX_MAX_LEVEL 10
#define HEX_MAX_ENGINE_MEBIBYTES 32768
#define HEX_MAX_ENGINE_SECONDS 1e7
#define HEX_LINE_MOVES 16 /* The longest line of play that a candidate holds. */

typedef struct hex_engine hex_engine;

typedef struct {
    size_t struct_size;
    int level;     /* From 1, a beginner's opponent, to HEX_MAX_LEVEL, the default. */
    int threads;   /* Default: all cores. */
    int mebibytes; /* For the search tree. Default: 256. It is taken as the tree grows. */
    uint64_t seed;
    /* A network in place of the built-in one, as the trainer of this release writes it. Copied. */
    const void *weights;
    size_t weights_size;
} hex_engine_options;

/* How long to think. The first limit that is reached ends the search; with none, it is 1 second.
 * With one thread and `simulations` alone, the same seed and calls give the same moves. */
typedef struct {
    size_t struct_size;
    double seconds;       /* For this move. */
    double clock;         /* Seconds left for all the player's moves; the engine takes a share. */
    uint64_t simulations; /* Descents of the tree. */
    bool analyse;         /* Search on when the choice is already clear, to rate the other moves. */
    hex_progress_fn progress; /* Returning false means "move now". May be NULL. */
    void *context;
} hex_engine_limits;

/* A win: after the move, its player can force a win against all the others together. A loss: after
 * it, another player can. What holds only if everybody plays for themselves is a chance. */
typedef enum { HEX_PROOF_NONE, HEX_PROOF_WIN, HEX_PROOF_LOSS } hex_proof;

/* A move, and what the engine thinks of it, as the player to move sees it. */
typedef struct {
    size_t struct_size;
    hex_action move; /* A stone, or a swap where the rules allow one. */
    double chance;   /* Of winning, from 0 to 1; negative when the engine has no estimate. */
    hex_proof proof;
    uint64_t visits;               /* Simulations that began with this move. */
    size_t line_length;            /* May be 0. */
    hex_cell line[HEX_LINE_MOVES]; /* The stones that the engine expects after this move. */
    uint64_t simulations;          /* Of the whole search. */
    double seconds;                /* Likewise. */
    /* Every player's chance after the move, by the colours that they hold before it. Negative where
     * the engine has no estimate. */
    double chances[HEX_MAX_PLAYERS];
    int forced_winner; /* Who is proved to win the position before the move, or HEX_NO_PLAYER. */
    double prior;      /* The network's odds on the move before any search; 0 if it gave none. */
} hex_choice;

/* The name and a one-line description of built-in engine `index`, or NULL past the last:
 * "engine", "uct" and "random". */
const char *hex_engine_kind_name(size_t index);
const char *hex_engine_kind_summary(size_t index);

/* Whether it heeds hex_engine_limits, and whether it heeds the level. False past the last. */
bool hex_engine_kind_thinks(size_t index);
bool hex_engine_kind_has_levels(size_t index);

/* `kind` may be NULL for "engine", and `options` NULL for the defaults. */
hex_status hex_engine_create(const char *kind, const hex_engine_options *options, hex_engine **out,
                             hex_error *err);

/* An engine of the caller's own. Each function receives the `state` given at creation. */
typedef struct {
    size_t struct_size;

    /* Sets out->move, and any other field that it knows. The game is not over, and `out` starts
     * with no estimate. The library checks that the move is legal, and fills in `seconds`. */
    hex_status (*choose)(void *state, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err);

    /* As hex_engine_candidate. May be NULL: the move chosen is then the only candidate. */
    bool (*candidate)(const void *state, size_t rank, hex_choice *out);

    /* Called by hex_engine_free. May be NULL. */
    void (*release)(void *state);
} hex_engine_methods;

/* The methods are copied. On failure `state` is not released. */
hex_status hex_engine_create_custom(const hex_engine_methods *methods, void *state,
                                    hex_engine **out, hex_error *err);
void hex_engine_free(hex_engine *engine);

/* Chooses a legal move for the player to move, without making it. `limits` may be NULL.
 * A game that is over gives HEX_ERR_ILLEGAL. The built-in engines never pass or resign. "engine"
 * takes a win that it has proved, and a loss that it has proved only when it knows of no other
 * move. A first stone that may be swapped has a chance and no proof. */
hex_status hex_engine_choose(hex_engine *engine, const hex_game *game,
                             const hex_engine_limits *limits, hex_choice *out, hex_error *err);

/* The moves that the last hex_engine_choose weighed, best first from rank 0. False past the last.
 * Below full strength, the move chosen need not be the best. */
bool hex_engine_candidate(const hex_engine *engine, size_t rank, hex_choice *out);

HEX_END_DECLS

#endif
