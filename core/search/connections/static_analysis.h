/* A static analyser says what can be proved about a position without searching it, and which moves
 * are worth trying. It keeps a stack of positions: the reduced graph at depth 0, and one more stone
 * at each depth.
 *
 * An analyser sees two sides. Side 0 is the player in question, and side 1 is everybody else.
 *
 * A proof comes with a zone: the winner still wins if every empty vertex outside the zone is given
 * to the loser. So one refuted move refutes all moves outside its zone. Where that does not hold,
 * the zone is the whole reduced graph. */
#ifndef CORE_SEARCH_CONNECTIONS_STATIC_ANALYSIS_H
#define CORE_SEARCH_CONNECTIONS_STATIC_ANALYSIS_H

#include "core/search/connections/reduced_graph.h"

enum { HEX_NO_SIDE = -1 };

/* Positions with one key are one game. Keys are hashes, wide enough that none should collide. */
typedef struct {
    uint64_t first, second;
} hex_position_key;

typedef struct {
    hex_vertex vertex;
    float score; /* Positive, and larger for a move that looks better. */
} hex_scored_move;

/* The arrays belong to the analyser, and last until its next use. */
typedef struct {
    int winner;      /* A side, or HEX_NO_SIDE. */
    bool threatened; /* The side to move was shown to lose by passing. */
    uint64_t *open;  /* The must-play region: every move outside it loses. */
    uint64_t *zone;  /* Of the win if there is one, and else of the loss of those moves. */
    /* The open moves that are not inferior, best first. A winner to move gets a winning move, and a
     * loser gets none; but see `insist`. Stones that were filled in may leave a winner none. */
    hex_scored_move *moves;
    size_t count;
    float advantage; /* Positive when the side to move looks ahead. Of the order of 1. */
} hex_findings;

typedef struct hex_static_analyser hex_static_analyser;

typedef struct {
    /* Makes the position at depth + 1 by a move at `depth`. With `fill`, it may also settle cells
     * whose owner is a foregone conclusion, so that fewer moves remain. */
    hex_position_key (*play)(hex_static_analyser *analyser, size_t depth, hex_vertex vertex,
                             bool fill);
    /* With `insist`, a side that is lost gets the moves that resist best, and a side that wins is
     * still told what threatens it. */
    const hex_findings *(*examine)(hex_static_analyser *analyser, size_t depth, bool insist);
    /* Adds to a zone the cells that `play` filled in for the winner on reaching `depth`. This and
     * the next two are NULL if there never are any. */
    void (*unfill)(hex_static_analyser *analyser, size_t depth, int winner, uint64_t *zone);
    /* Adds to a zone the cells that make the moves in `inferior` so. */
    void (*justify)(hex_static_analyser *analyser, size_t depth, const uint64_t *inferior,
                    uint64_t *zone);
    /* Puts a stone on the cell of every vertex that is no longer empty at `depth`. */
    void (*list_filled)(const hex_static_analyser *analyser, size_t depth, int8_t *stones);
    void (*free)(hex_static_analyser *analyser);
} hex_static_analyser_methods;

/* Belongs to one thread. The reduced graph must outlive it. */
struct hex_static_analyser {
    const hex_static_analyser_methods *methods;
};

/* Accepts NULL. */
void hex_static_analyser_free(hex_static_analyser *analyser);

/* Sorts by falling score, and then by vertex. */
void hex_scored_moves_sort(hex_scored_move *moves, size_t count);

#endif
