/* A judge says what can be proved about a position without searching it, and which moves are worth
 * trying. It keeps a stack of positions: the field at depth 0, and one more stone at each depth.
 *
 * A judge sees two sides. Side 0 is the player in question, and side 1 is everybody else.
 *
 * A proof comes with a zone: the winner still wins if every empty spot outside the zone is given to
 * the loser. So one refuted move refutes all moves outside its zone. Where that does not hold, the
 * zone is the whole field. */
#ifndef CORE_SEARCH_CONNECTIONS_JUDGE_H
#define CORE_SEARCH_CONNECTIONS_JUDGE_H

#include "core/search/connections/field.h"

enum { HEX_NO_SIDE = -1 };

/* Positions with one key are one game. Keys are hashes, wide enough that none should collide. */
typedef struct {
    uint64_t first, second;
} hex_key;

typedef struct {
    hex_spot spot;
    float promise; /* Positive, and larger for a move that looks better. */
} hex_candidate;

/* The arrays belong to the judge, and last until its next use. */
typedef struct {
    int winner;      /* A side, or HEX_NO_SIDE. */
    bool threatened; /* The side to move was shown to lose by passing. */
    uint64_t *open;  /* The must-play region: every move outside it loses. */
    uint64_t *zone;  /* Of the win if there is one, and else of the loss of those moves. */
    /* The open moves that are not inferior, best first. A winner to move gets a winning move, and a
     * loser gets none; but see `insist`. Stones that were filled in may leave a winner none. */
    hex_candidate *moves;
    size_t count;
    float advantage; /* Positive when the side to move looks ahead. Of the order of 1. */
} hex_findings;

typedef struct hex_judge hex_judge;

typedef struct {
    /* Makes the position at depth + 1 by a move at `depth`. With `fill`, it may also settle cells
     * whose owner is a foregone conclusion, so that fewer moves remain. */
    hex_key (*play)(hex_judge *judge, size_t depth, hex_spot spot, bool fill);
    /* With `insist`, a side that is lost gets the moves that resist best, and a side that wins is
     * still told what threatens it. */
    const hex_findings *(*examine)(hex_judge *judge, size_t depth, bool insist);
    /* Adds to a zone the cells that `play` filled in for the winner on reaching `depth`. This and
     * the next are NULL if there never are any. */
    void (*unfill)(hex_judge *judge, size_t depth, int winner, uint64_t *zone);
    /* Adds to a zone the cells that make the moves in `inferior` so. */
    void (*justify)(hex_judge *judge, size_t depth, const uint64_t *inferior, uint64_t *zone);
    void (*free)(hex_judge *judge);
} hex_judge_methods;

/* Belongs to one thread. The field must outlive it. */
struct hex_judge {
    const hex_judge_methods *methods;
};

/* The judge that suits the field. Side 0 is `player`, who under exclusive rules is the first. NULL
 * when memory runs out. */
hex_judge *hex_judge_create(const hex_field *field, int player);

/* Accepts NULL. */
void hex_judge_free(hex_judge *judge);

/* Sorts by falling promise, and then by spot. */
void hex_candidates_sort(hex_candidate *moves, size_t count);

#endif
