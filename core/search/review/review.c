/* Assesses every position, from the last to the first, so that each gains from what came after. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/threads.h"
#include "core/search/review/state.h"

static const double moves_per_second = 6;
static const double fewest_seconds = 2, most_seconds = 60;

/* The parts of the time by which the positions, and then the mistakes, are done. */
static const double positions_done = 0.6, mistakes_done = 0.95;

static hex_status list_positions(hex_review *review, const hex_game *game, hex_error *err)
{
    HEX_TRY(hex_game_copy(game, &review->game, err));
    review->move_count = hex_game_move_count(game);
    review->positions = calloc(review->move_count + 1, sizeof *review->positions);
    if (!review->positions) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_reviewed_position *at = review->positions;
    at->actions = hex_game_action_count(game);
    at->assessment = hex_assessment_blank();
    at->shown.move = at->assessment.best;
    for (size_t index = 0; index < hex_game_action_count(game); index++) {
        hex_action action = hex_game_action(game, index);
        if (action.kind < HEX_EDIT_STONE) {
            at->actions = index;
            *++at = (hex_reviewed_position){index + 1, {.move = action}, hex_assessment_blank()};
        }
    }
    return HEX_OK;
}

/* The move that was played is worth what the next position is, and the best of the others what a
 * search says. The position is worth the better of the two. */
static hex_status assess_position(hex_review *review, hex_assessor *assessor, const hex_game *game,
                                  size_t number, hex_error *err)
{
    hex_assessment *out = &review->positions[number].assessment;
    if (number == review->move_count || !hex_review_follows(review, number + 1)) {
        return hex_assess(assessor, game, HEX_NO_PLAYER, NULL, out, err);
    }
    const hex_reviewed_position *next = &review->positions[number + 1];
    hex_action move = next->shown.move;
    if (move.kind == HEX_MOVE_RESIGN || move.kind == HEX_MOVE_FORFEIT) {
        int winner =
            number + 1 == review->move_count ? hex_game_winner(review->game) : HEX_NO_PLAYER;
        return hex_assess(assessor, game, winner, NULL, out, err);
    }
    hex_assessment played = hex_assessment_before(next->assessment, move, hex_game_players(game));
    if (played.winner != HEX_NO_PLAYER) {
        *out = played;
        return HEX_OK;
    }
    HEX_TRY(hex_assess(assessor, game, next->assessment.winner, &move, out, err));
    if (out->winner == HEX_NO_PLAYER && played.chances[move.player] >= 0 &&
        played.chances[move.player] >= out->chances[move.player] &&
        (out->chances[move.player] >= 0 || !hex_deadline_stopped(&assessor->deadline))) {
        *out = played;
    }
    return HEX_OK;
}

static hex_status assess_positions(hex_review *review, hex_assessor *assessor, hex_error *err)
{
    hex_deadline *deadline = &assessor->deadline;
    hex_game *game = NULL;
    hex_status status = hex_game_copy(review->game, &game, err);
    review->complete = true;
    for (size_t left = review->move_count + 1; status == HEX_OK && left > 0; left--) {
        double done = 1 - (double)left / (double)(review->move_count + 1);
        if (!hex_deadline_poll(deadline, positions_done * done) && left <= review->move_count) {
            review->complete = false;
            break;
        }
        double seconds = positions_done * deadline->seconds - hex_deadline_elapsed(deadline);
        assessor->seconds = deadline->seconds > 0 ? fmax(seconds / (double)left, 1e-4) : 0;
        hex_game_rewind(game, review->positions[left - 1].actions);
        status = assess_position(review, assessor, game, left - 1, err);
        review->complete &= review->positions[left - 1].assessment.chances[0] >= 0;
    }
    hex_game_free(game);
    return status;
}

static void publish_positions(hex_review *review)
{
    for (size_t number = 0; number <= review->move_count; number++) {
        hex_reviewed_position *at = &review->positions[number];
        memcpy(at->shown.chances, at->assessment.chances, sizeof at->shown.chances);
        at->shown.forced_winner = at->assessment.winner;
        at->shown.best = number > 0 ? at[-1].assessment.best : at->shown.move;
    }
}

static hex_status run(hex_review *review, const hex_review_options *options, hex_error *err)
{
    double seconds = options->seconds;
    if (seconds == 0 && options->simulations == 0) {
        seconds = (double)review->move_count / moves_per_second;
        seconds = fmin(fmax(seconds, fewest_seconds), most_seconds);
    }
    hex_assessor assessor = {.threads = options->threads, .simulations = options->simulations};
    hex_deadline_start(&assessor.deadline, seconds, options->progress, options->context);
    hex_engine_options engine = {
        .struct_size = sizeof engine, .threads = options->threads, .seed = options->seed};
    HEX_TRY(hex_engine_create(NULL, &engine, &assessor.engine, err));
    hex_status status = assess_positions(review, &assessor, err);
    if (status == HEX_OK) {
        unsigned players = options->players ? options->players : ~0U;
        status = hex_review_find_mistakes(review, &assessor, players, mistakes_done, err);
    }
    hex_engine_free(assessor.engine);
    HEX_TRY(status);
    publish_positions(review);
    review->complete &= !hex_deadline_cancelled(&assessor.deadline);
    return hex_review_write_words(review, &assessor.deadline, err);
}

static hex_status check_options(const hex_game *game, hex_review_options *options, hex_error *err)
{
    if (!(options->seconds >= 0 && options->seconds <= HEX_MAX_ENGINE_SECONDS)) {
        return HEX_FAIL(err, options->seconds > 0 ? HEX_ERR_TOO_LARGE : HEX_ERR_ARGUMENT,
                        "a review cannot take %g seconds; the most is %.0f", options->seconds,
                        HEX_MAX_ENGINE_SECONDS);
    }
    int players = hex_game_players(game);
    if (options->players >> players) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %d in a game for %d",
                        players + __builtin_ctz(options->players >> players) + 1, players);
    }
    if (hex_game_move_count(game) > HEX_MAX_REVIEW_MOVES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the game has %zu moves; a review takes up to %d",
                        hex_game_move_count(game), HEX_MAX_REVIEW_MOVES);
    }
    return hex_resolve_threads(&options->threads, err);
}

hex_status hex_review_create(const hex_game *game, const hex_review_options *options,
                             hex_review **out, hex_error *err)
{
    *out = NULL;
    hex_review_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    HEX_TRY(check_options(game, &own, err));
    hex_review *review = calloc(1, sizeof *review);
    hex_status status = review ? list_positions(review, game, err) : HEX_FAIL_MEMORY(err);
    status = status == HEX_OK ? run(review, &own, err) : status;
    if (status != HEX_OK) {
        hex_review_free(review);
        return status;
    }
    *out = review;
    return HEX_OK;
}

void hex_review_free(hex_review *review)
{
    if (review) {
        for (size_t rank = 0; rank < review->mistake_count; rank++) {
            hex_buffer_free(&review->mistakes[rank].verdict);
            hex_buffer_free(&review->mistakes[rank].refutation_text);
            hex_buffer_free(&review->mistakes[rank].better_text);
        }
        hex_buffer_free(&review->summary);
        free(review->positions);
        hex_game_free(review->game);
        free(review);
    }
}

bool hex_review_complete(const hex_review *review)
{
    return review->complete;
}

const hex_reviewed_move *hex_review_move(const hex_review *review, size_t number)
{
    return number <= review->move_count ? &review->positions[number].shown : NULL;
}

size_t hex_review_move_count(const hex_review *review)
{
    return review->move_count;
}

const hex_game *hex_review_history(const hex_review *review)
{
    return review->game;
}

hex_status hex_review_game(const hex_review *review, size_t moves, hex_game **out, hex_error *err)
{
    *out = NULL;
    if (moves > review->move_count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no move %zu; the last is %zu", moves,
                        review->move_count);
    }
    HEX_TRY(hex_game_copy(review->game, out, err));
    hex_game_rewind(*out, review->positions[moves].actions);
    return HEX_OK;
}

const hex_reviewed_move *hex_review_decisive_move(const hex_review *review, size_t *number)
{
    const hex_reviewed_position *positions = review->positions;
    size_t at = review->move_count;
    hex_action_kind last = positions[at].shown.move.kind;
    at -= last == HEX_MOVE_RESIGN || last == HEX_MOVE_FORFEIT;
    int winner = positions[at].shown.forced_winner;
    if (winner == HEX_NO_PLAYER) {
        return NULL;
    }
    while (at > 0 && positions[at - 1].shown.forced_winner == winner &&
           positions[at].shown.move.kind != HEX_MOVE_SWAP_SIDES) {
        at--;
    }
    if (number) {
        *number = at;
    }
    return &positions[at].shown;
}

const char *hex_review_summary(const hex_review *review)
{
    return review->summary.data;
}

const hex_mistake *hex_review_mistake(const hex_review *review, size_t rank)
{
    return rank < review->mistake_count ? &review->mistakes[rank].shown : NULL;
}
