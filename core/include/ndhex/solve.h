/* Perfect play, on any board and under any rules.
 *
 * A player wins a position who can force a win against all the others together. At most one can.
 * Every turn places a stone, or swaps where the pie rule allows it: nobody passes or resigns. */
#ifndef NDHEX_SOLVE_H
#define NDHEX_SOLVE_H

#include <ndhex/game.h>
#include <ndhex/verdict.h>

HEX_BEGIN_DECLS

#define HEX_MAX_SOLVE_CELLS 4096                /* Empty cells, where a search is needed. */
#define HEX_MAX_SOLVE_BYTES (UINT64_C(1) << 40) /* Of the transposition table. */

typedef struct {
    size_t struct_size;
    bool all;             /* Settle every move of the player to move. */
    bool skip_line;       /* Leave out the main line after its first move. */
    unsigned players;     /* Bit p: find out whether player p wins. Default: everybody. */
    int threads;          /* Default: all cores. With one, the same call gives the same result. */
    double seconds;       /* Default: no limit. */
    uint64_t nodes;       /* The most positions to examine. Default: no limit. */
    uint64_t table_bytes; /* The transposition table grows up to this. Default: 256 MiB. */
    hex_progress_fn progress;
    void *context;
    uint64_t *nodes_so_far; /* If not NULL, it is set before each call of `progress`. */
    bool skip_best;         /* Leave out the best move too, and so the whole line. */
    /* The file that holds the search so far, as in hex_job_options. A call on the same
     * position goes on from there. */
    const char *checkpoint;
    double checkpoint_seconds; /* Between saves. Default: 60. */
} hex_solve_options;

typedef struct {
    hex_action *moves;
    size_t count;
} hex_moves;

/* Players are named by the colour that they hold now, even where the line swaps sides. */
typedef struct {
    size_t struct_size;
    bool settled; /* False when a limit stopped the search before the question was answered. */
    int winner;   /* HEX_NO_PLAYER unless somebody was shown to win. */
    hex_verdict verdicts[HEX_MAX_PLAYERS];
    /* Starts with a best move: one that wins, or else one after which nobody wins, if there is such
     * a move. It goes on only if somebody wins. A limit may leave it empty, and it may stop short
     * of the end where finding the rest would cost more than the proof did. */
    hex_moves line;
    hex_moves winning;   /* With `all`: the moves with which the player to move wins. */
    hex_moves unsettled; /* With `all`: the moves that a limit left open. */
    uint64_t nodes;
    double seconds;
    bool all_moves_lose; /* After each move, another player wins. Nobody need win before it. */
    uint64_t resumed;    /* The positions that came from the checkpoint. */
} hex_solution;

/* Stopping at a limit is no failure. Set out->struct_size first, and release the lists with
 * hex_solution_free. `options` may be NULL. */
hex_status hex_solve(const hex_game *game, const hex_solve_options *options, hex_solution *out,
                     hex_error *err);
void hex_solution_free(hex_solution *solution);

HEX_END_DECLS

#endif
