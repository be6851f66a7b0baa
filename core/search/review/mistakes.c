/* Finds the worst turns. A drop in the chance only makes a turn a suspect: it is a mistake if the
 * position after a better turn, searched just as deeply, is worth clearly more. */
#include <math.h>
#include <stdlib.h>

#include "core/search/review/state.h"

enum {
    SUSPECTS = HEX_MAX_MISTAKES + 2,
    SEARCHES_FOR_A_SUSPECT = 3,
    DEEPER = 3,              /* Times the simulations of the first search. */
    ESTIMATED_LINE_MOVES = 6 /* Beyond these, a line rests on very few simulations. */
};

static const double least_suspect_loss = 0.06;
static const double least_loss = 0.1;

static double loss_of(const hex_judged_turn *turn)
{
    return turn->shown.better_chance - turn->shown.chance;
}

/* Of two proved mistakes, the later decided more. */
static int compare_turns(const void *one, const void *other)
{
    const hex_judged_turn *a = one;
    const hex_judged_turn *b = other;
    if (a->shown.proved != b->shown.proved) {
        return a->shown.proved ? -1 : 1;
    }
    if (loss_of(a) != loss_of(b)) {
        return loss_of(a) > loss_of(b) ? -1 : 1;
    }
    return a->shown.first > b->shown.first ? -1 : 1;
}

/* Notes what the turn's player has before it and after its last move, which may be a swap. */
static void compare_ends(hex_judged_turn *turn, const hex_assessment *before,
                         const hex_assessment *after, hex_action last)
{
    hex_mistake *shown = &turn->shown;
    bool exchanged = last.kind == HEX_MOVE_SWAP_SIDES;
    shown->better_chance = before->chances[shown->player];
    shown->chance = after->chances[exchanged ? !shown->player : shown->player];
    turn->winner_before = before->winner;
    turn->winner_after =
        exchanged && after->winner != HEX_NO_PLAYER ? !after->winner : after->winner;
    shown->proved = turn->winner_before == shown->player && turn->winner_after != HEX_NO_PLAYER &&
                    turn->winner_after != shown->player;
}

static size_t end_of_turn(const hex_review *review, size_t first)
{
    const hex_reviewed_position *positions = review->positions;
    size_t last = first;
    while (last < review->move_count && last + 1 - first < HEX_LONGEST_JUDGED_TURN &&
           positions[last].shown.move.kind != HEX_MOVE_SWAP_SIDES &&
           positions[last + 1].shown.move.player == positions[first].shown.move.player &&
           positions[last + 1].shown.move.kind <= HEX_MOVE_PASS &&
           hex_review_follows(review, last) && hex_review_follows(review, last + 1)) {
        last++;
    }
    return last;
}

/* Fills `suspects`, which has room for one more than it keeps, and returns their number. */
static size_t list_suspects(const hex_review *review, unsigned players, hex_judged_turn *suspects)
{
    const hex_reviewed_position *positions = review->positions;
    size_t count = 0;
    for (size_t first = 1, last; first <= review->move_count; first = last + 1) {
        last = end_of_turn(review, first);
        hex_action move = positions[first].shown.move;
        const hex_assessment *before = &positions[first - 1].assessment;
        int ends_as =
            hex_game_sides_swapped(review->game) && first <= 2 ? !move.player : move.player;
        hex_judged_turn *turn = &suspects[count];
        *turn = (hex_judged_turn){.shown = {.first = first, .last = last, .player = move.player}};
        compare_ends(turn, before, &positions[last].assessment, positions[last].shown.move);
        if (players >> ends_as & 1 && move.kind != HEX_MOVE_FORFEIT &&
            before->best.player == move.player && hex_review_follows(review, last) &&
            turn->shown.chance >= 0 && loss_of(turn) >= least_suspect_loss) {
            qsort(suspects, count + 1, sizeof *suspects, compare_turns);
            count += count < SUSPECTS;
        }
    }
    return count;
}

/* The one move that would make the better turn the same as the one played, if there is one. */
static const hex_action *completes_played(const hex_review *review, const hex_judged_turn *turn)
{
    const hex_action *missing = NULL;
    size_t missing_count = 0;
    for (size_t number = turn->shown.first; number <= turn->shown.last; number++) {
        const hex_action *move = &review->positions[number].shown.move;
        size_t at = 0;
        while (at < turn->shown.better_turn && !hex_same_move(turn->better[at], *move)) {
            at++;
        }
        missing = at == turn->shown.better_turn ? move : missing;
        missing_count += at == turn->shown.better_turn;
    }
    size_t played = turn->shown.last + 1 - turn->shown.first;
    return missing_count == 1 && turn->shown.better_turn + 1 == played ? missing : NULL;
}

/* Plays the best turn other than the one played. It is empty if none was found. */
static hex_status play_better_turn(const hex_review *review, hex_assessor *assessor, hex_game *game,
                                   hex_judged_turn *turn, hex_error *err)
{
    hex_mistake *shown = &turn->shown;
    int winning = turn->winner_before == shown->player ? shown->player : HEX_NO_PLAYER;
    hex_assessment found = review->positions[shown->first - 1].assessment;
    do {
        if (shown->better_turn > 0 || winning == HEX_NO_PLAYER) {
            HEX_TRY(
                hex_assess(assessor, game, winning, completes_played(review, turn), &found, err));
        }
        if (found.best.player == HEX_NO_PLAYER) {
            shown->better_turn = 0;
            return HEX_OK;
        }
        HEX_TRY(hex_game_apply(game, found.best, err));
        turn->better[shown->better_turn++] = found.best;
    } while (hex_game_to_move(game) == shown->player && found.best.kind == HEX_MOVE_PLACE &&
             shown->better_turn < HEX_LONGEST_JUDGED_TURN);
    return HEX_OK;
}

/* Assesses the position, and plays its expected line, which is added to `moves`. */
static hex_status follow(hex_assessor *assessor, hex_game *game, int likely_winner,
                         hex_assessment *out, hex_action *moves, size_t *count, hex_error *err)
{
    if (out->winner == HEX_NO_PLAYER) {
        HEX_TRY(hex_assess(assessor, game, likely_winner, NULL, out, err));
    }
    HEX_TRY(hex_assess_line(assessor, game, out, err));
    size_t length = out->best.player == HEX_NO_PLAYER ? 0 : 1 + out->line_length;
    if (out->winner == HEX_NO_PLAYER && length > ESTIMATED_LINE_MOVES) {
        length = ESTIMATED_LINE_MOVES;
    }
    for (size_t at = 0; at < length && !hex_game_is_over(game); at++) {
        hex_action move = {HEX_MOVE_PLACE, hex_game_to_move(game), at ? out->line[at - 1] : 0};
        moves[*count] = at ? move : out->best;
        HEX_TRY(hex_game_apply(game, moves[(*count)++], err));
    }
    return HEX_OK;
}

/* The first estimate had the rest of the game to go by, and the second more time: both count. */
static void merge(hex_assessment *first, hex_assessment second, int players)
{
    if (first->winner != HEX_NO_PLAYER || second.chances[0] < 0) {
        return;
    }
    if (second.winner != HEX_NO_PLAYER) {
        *first = second;
    }
    for (int player = 0; player < players; player++) {
        first->chances[player] = (first->chances[player] + second.chances[player]) / 2;
    }
}

static hex_status judge(hex_review *review, hex_assessor *assessor, hex_game *before,
                        hex_game *after, hex_judged_turn *turn, hex_error *err)
{
    hex_mistake *shown = &turn->shown;
    const int players = hex_game_players(before);
    hex_assessment *start = &review->positions[shown->first - 1].assessment;
    hex_reviewed_position *end = &review->positions[shown->last];
    HEX_TRY(play_better_turn(review, assessor, before, turn, err));
    if (shown->better_turn == 0) {
        return HEX_OK;
    }
    hex_assessment better = hex_assessment_blank();
    hex_assessment played = end->assessment;
    shown->better.count = shown->better_turn;
    HEX_TRY(
        follow(assessor, before, start->winner, &better, turn->better, &shown->better.count, err));
    HEX_TRY(follow(assessor, after, HEX_NO_PLAYER, &played, turn->refutation,
                   &shown->refutation.count, err));
    merge(&end->assessment, played, players);
    if (start->winner == HEX_NO_PLAYER && better.chances[0] >= 0) {
        *start = hex_assessment_before(better, turn->better[shown->better_turn - 1], players);
        start->best = turn->better[0];
    }
    compare_ends(turn, start, &end->assessment, end->shown.move);
    if (loss_of(turn) < 0 && start->winner == HEX_NO_PLAYER) {
        *start = hex_assessment_before(end->assessment, end->shown.move, players);
        start->best = review->positions[shown->first].shown.move;
    }
    return HEX_OK;
}

static hex_status judge_suspect(hex_review *review, hex_assessor *assessor, hex_judged_turn *turn,
                                hex_error *err)
{
    hex_game *before = NULL;
    hex_game *after = NULL;
    hex_status status = hex_review_game(review, turn->shown.first - 1, &before, err);
    status = status == HEX_OK ? hex_review_game(review, turn->shown.last, &after, err) : status;
    status = status == HEX_OK ? judge(review, assessor, before, after, turn, err) : status;
    hex_game_free(before);
    hex_game_free(after);
    return status;
}

hex_status hex_review_find_mistakes(hex_review *review, hex_assessor *assessor, unsigned players,
                                    double until, hex_error *err)
{
    hex_deadline *deadline = &assessor->deadline;
    hex_judged_turn suspects[SUSPECTS + 1];
    size_t count = list_suspects(review, players, suspects);
    size_t confirmed = 0;
    assessor->simulations =
        assessor->simulations < UINT64_MAX / DEEPER ? assessor->simulations * DEEPER : UINT64_MAX;
    for (size_t at = 0; at < count && !hex_deadline_cancelled(deadline); at++) {
        hex_judged_turn *turn = &suspects[at];
        size_t searches = SEARCHES_FOR_A_SUSPECT + turn->shown.last - turn->shown.first;
        double seconds = until * deadline->seconds - hex_deadline_elapsed(deadline);
        assessor->seconds =
            deadline->seconds > 0 ? fmax(seconds / (double)((count - at) * searches), 1e-4) : 0;
        hex_deadline_poll(deadline, until - (1 - (double)at / (double)count) / 3);
        HEX_TRY(judge_suspect(review, assessor, turn, err));
        if (turn->shown.better_turn > 0 && loss_of(turn) >= least_loss) {
            suspects[confirmed++] = *turn;
        }
    }
    qsort(suspects, confirmed, sizeof *suspects, compare_turns);
    for (; review->mistake_count < confirmed && review->mistake_count < HEX_MAX_MISTAKES;
         review->mistake_count++) {
        hex_judged_turn *kept = &review->mistakes[review->mistake_count];
        *kept = suspects[review->mistake_count];
        kept->shown.better.moves = kept->better;
        kept->shown.refutation.moves = kept->refutation;
    }
    return HEX_OK;
}
