/* Says what a position is worth: by proof where the solver finds one, and else by the engine. */
#ifndef CORE_SEARCH_REVIEW_ASSESSOR_H
#define CORE_SEARCH_REVIEW_ASSESSOR_H

#include <ndhex/engine.h>

#include "base/deadline.h"

typedef struct {
    double chances[HEX_MAX_PLAYERS]; /* They sum to 1, a draw being shared; or all are negative. */
    int winner;                      /* Who is proved to win, or HEX_NO_PLAYER. */
    hex_action best;                 /* Its player is HEX_NO_PLAYER when there is none. */
    size_t line_length;
    hex_cell line[HEX_LINE_MOVES]; /* After the best move. */
} hex_assessment;

typedef struct {
    hex_engine *engine;
    hex_deadline deadline; /* Of the whole review. */
    int threads;
    double seconds;       /* For the next search, or 0 for no limit. */
    uint64_t simulations; /* Likewise. */
} hex_assessor;

/* One that knows nothing. */
hex_assessment hex_assessment_blank(void);

/* A forced win. */
hex_assessment hex_assessment_won(int winner);

/* The same assessment from before a move, in the colours that were held then. Its proof holds on
 * only if the move was the winner's own stone or swap; else it becomes an estimate. */
hex_assessment hex_assessment_before(hex_assessment after, hex_action move, int players);

/* Takes a finished game too. The solver goes first, for `likely_winner`, unless that is
 * HEX_NO_PLAYER. With `other`, which may be NULL, it assesses the position without that move. */
hex_status hex_assess(hex_assessor *assessor, const hex_game *game, int likely_winner,
                      const hex_action *other, hex_assessment *out, hex_error *err);

/* The stones of a proved win, as far as the solver gets, in place of those that `known` has. */
hex_status hex_assess_line(hex_assessor *assessor, const hex_game *game, hex_assessment *known,
                           hex_error *err);

static inline bool hex_same_move(hex_action a, hex_action b)
{
    bool both_swap = a.kind >= HEX_MOVE_SWAP_SIDES && b.kind >= HEX_MOVE_SWAP_SIDES;
    return both_swap || (a.kind == b.kind && a.cell == b.cell);
}

#endif
