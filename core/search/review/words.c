/* A review in sentences. */
#include <math.h>

#include "core/search/analysis/explain.h"
#include "core/search/review/state.h"

/* Reasons are worth more than the last of the search, so they get this long even when it overran.
 */
static const double least_seconds = 0.4;

static void write_move(hex_buffer *out, const hex_game *game, hex_action move, bool first)
{
    hex_buffer_printf(out, "%s%s", first ? "" : " and ",
                      hex_move_name(hex_game_board(game), move).text);
}

/* Adds ", which ...", if there is time to find out. */
static hex_status explain(hex_buffer *out, const hex_game *game, hex_action move,
                          hex_deadline *deadline, hex_error *err)
{
    if (!hex_deadline_poll(deadline, -1)) {
        return HEX_OK;
    }
    hex_analysis_options options = {.struct_size = sizeof options,
                                    .skip_solver = true,
                                    .skip_heat = true,
                                    .skip_links = !hex_game_alternates(game),
                                    .progress = hex_deadline_progress,
                                    .context = deadline};
    hex_analysis *analysis = NULL;
    hex_reason reason;
    HEX_TRY(hex_analysis_create(game, &options, &analysis, err));
    hex_status status = hex_explain_move(analysis, move, HEX_PROOF_NONE, deadline, &reason, err);
    hex_analysis_free(analysis);
    if (status == HEX_OK && !hex_deadline_stopped(deadline)) {
        hex_buffer_printf(out, ", which %s", reason.text);
    }
    return status;
}

/* Plays a line, and tells its first turn: "d3, which ...; then e2, which ...". */
static hex_status write_line(hex_buffer *out, hex_game *game, hex_variation line,
                             hex_deadline *deadline, hex_error *err)
{
    bool told = true;
    for (size_t at = 0; at < line.count; at++) {
        hex_action move = line.moves[at];
        told = told && move.player == line.moves[0].player;
        if (told) {
            hex_buffer_text(out, at > 0 ? "; then " : "");
            write_move(out, game, move, true);
            HEX_TRY(explain(out, game, move, deadline, err));
        }
        told = told && move.kind == HEX_MOVE_PLACE;
        HEX_TRY(hex_game_apply(game, move, err));
    }
    hex_buffer_text(out, ".");
    if (line.count > 1 && hex_game_winner(game) != HEX_NO_PLAYER) {
        hex_buffer_printf(out, " Player %d wins this line in %zu moves.", hex_game_winner(game) + 1,
                          line.count);
    }
    return HEX_OK;
}

static void write_verdict(const hex_review *review, hex_judged_turn *turn)
{
    const hex_mistake *shown = &turn->shown;
    hex_buffer *out = &turn->verdict;
    const char *s = shown->first == shown->last ? "s" : "";
    for (size_t number = shown->first; number <= shown->last; number++) {
        write_move(out, review->game, review->positions[number].shown.move, number == shown->first);
    }
    bool had_win = turn->winner_before == shown->player;
    if (shown->proved) {
        hex_buffer_printf(out, " turn%s a forced win into a forced loss.", s);
    } else if (review->positions[shown->last].shown.move.kind == HEX_MOVE_RESIGN) {
        hex_buffer_text(out, " gives up ");
        if (had_win) {
            hex_buffer_text(out, "a forced win.");
        } else {
            hex_buffer_printf(out, "a chance of about %.0f%%.", 100 * shown->better_chance);
        }
    } else if (turn->winner_after != HEX_NO_PLAYER) {
        hex_buffer_printf(out, " lose%s by force, where the chance was about %.0f%%.", s,
                          100 * shown->better_chance);
    } else if (had_win) {
        hex_buffer_printf(out, " leave%s a chance of about %.0f%%, where there was a forced win.",
                          s, 100 * shown->chance);
    } else {
        hex_buffer_printf(out, " drop%s the chance from about %.0f%% to %.0f%%.", s,
                          100 * shown->better_chance, 100 * shown->chance);
    }
}

static hex_status write_mistake(const hex_review *review, hex_judged_turn *turn,
                                hex_deadline *deadline, hex_error *err)
{
    hex_mistake *shown = &turn->shown;
    hex_game *before = NULL;
    hex_game *after = NULL;
    write_verdict(review, turn);
    hex_buffer_text(&turn->better_text, "Better is ");
    hex_status status = hex_review_game(review, shown->first - 1, &before, err);
    status = status == HEX_OK ? hex_review_game(review, shown->last, &after, err) : status;
    if (status == HEX_OK) {
        status = write_line(&turn->better_text, before, shown->better, deadline, err);
    }
    if (status == HEX_OK && shown->refutation.count > 0) {
        hex_buffer_printf(&turn->refutation_text, "Player %d answers ",
                          turn->refutation[0].player + 1);
        status = write_line(&turn->refutation_text, after, shown->refutation, deadline, err);
    }
    hex_game_free(before);
    hex_game_free(after);
    HEX_TRY(status);
    shown->verdict = turn->verdict.data;
    shown->better_text = turn->better_text.data;
    shown->refutation_text = turn->refutation_text.data ? turn->refutation_text.data : "";
    bool failed = turn->verdict.failed || turn->better_text.failed || turn->refutation_text.failed;
    return failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

static void write_summary(hex_review *review)
{
    const hex_game *game = review->game;
    hex_buffer *out = &review->summary;
    int winner = hex_game_winner(game);
    hex_action_kind last = review->positions[review->move_count].shown.move.kind;
    if (winner != HEX_NO_PLAYER) {
        hex_buffer_printf(out, "Player %d won%s.", winner + 1,
                          last == HEX_MOVE_RESIGN    ? " by resignation"
                          : last == HEX_MOVE_FORFEIT ? " by forfeit"
                                                     : "");
    } else if (hex_game_is_over(game)) {
        hex_buffer_text(out, hex_game_is_drawn(game) ? "The game was drawn." : "Nobody won.");
    } else {
        hex_buffer_text(out, "The game is not over.");
    }
    size_t number = 0;
    const hex_reviewed_move *decisive = hex_review_decisive_move(review, &number);
    if (!decisive) {
        return;
    }
    if (hex_game_players(game) == 2) {
        hex_buffer_printf(out, " Player %d was lost by force", !decisive->forced_winner + 1);
    } else {
        hex_buffer_printf(out, " All but player %d were lost by force",
                          decisive->forced_winner + 1);
    }
    if (number == 0) {
        hex_buffer_text(out, " from the start.");
    } else {
        hex_buffer_printf(out, " after move %zu.", number);
    }
}

static bool not_cancelled(void *whole, double done)
{
    hex_deadline_progress(whole, done);
    return !hex_deadline_cancelled(whole);
}

hex_status hex_review_write_words(hex_review *review, hex_deadline *whole, hex_error *err)
{
    hex_deadline deadline;
    double seconds = whole->seconds > 0 ? fmax(hex_deadline_left(whole), least_seconds) : 0;
    hex_deadline_start(&deadline, seconds, not_cancelled, whole);
    for (size_t rank = 0; rank < review->mistake_count; rank++) {
        HEX_TRY(write_mistake(review, &review->mistakes[rank], &deadline, err));
    }
    write_summary(review);
    return review->summary.failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}
