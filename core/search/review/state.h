/* What a review holds, and the steps that fill it in. */
#ifndef CORE_SEARCH_REVIEW_STATE_H
#define CORE_SEARCH_REVIEW_STATE_H

#include <ndhex/review.h>

#include "base/buffer.h"
#include "core/search/review/assessor.h"

/* A longer turn is judged in parts. */
enum { HEX_LONGEST_JUDGED_TURN = 8 };

typedef struct {
    size_t actions; /* The length of the game's history here. */
    hex_reviewed_move shown;
    hex_assessment assessment;
} hex_reviewed_position;

/* The pointers of `shown` are set last, once it has its place in the review. */
typedef struct {
    hex_mistake shown;
    int winner_before, winner_after; /* Proved, in the colours held before the turn. */
    hex_action better[HEX_LONGEST_JUDGED_TURN + 1 + HEX_LINE_MOVES];
    hex_action refutation[1 + HEX_LINE_MOVES];
    hex_buffer verdict, refutation_text, better_text;
} hex_judged_turn;

struct hex_review {
    hex_game *game;
    size_t move_count;
    hex_reviewed_position *positions; /* One more than the moves. */
    bool complete;
    size_t mistake_count;
    hex_judged_turn mistakes[HEX_MAX_MISTAKES];
    hex_buffer summary;
};

/* The position follows from the one before by its move alone, with no set-up edit. */
static inline bool hex_review_follows(const hex_review *review, size_t number)
{
    return review->positions[number].actions == review->positions[number - 1].actions + 1;
}

/* Looks again at the turns that seem worst, until `until` of the time is used. */
hex_status hex_review_find_mistakes(hex_review *review, hex_assessor *assessor, unsigned players,
                                    double until, hex_error *err);

/* Writes the summary, and the sentences of the mistakes. */
hex_status hex_review_write_words(hex_review *review, hex_deadline *whole, hex_error *err);

#endif
