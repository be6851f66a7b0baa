/* The hint: what is urgent, and the best move. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "core/search/analysis/explain.h"
#include "core/search/analysis/rating.h"
#include "core/search/solver/limits.h"

static const double ANALYSIS_SHARE = 0.3; /* Of the time. */

/* Names the rivals who are one stone from winning, starting with the one who moves soonest. */
static void tell_winning_cells(const hex_analysis *analysis, hex_reason *out)
{
    const hex_game *game = analysis->game;
    const hex_rules *rules = hex_game_rules(game);
    unsigned told = 1U << hex_game_to_move(game);
    for (size_t turn = 0; turn < rules->turn_count; turn++) {
        int rival = rules->turns[(hex_game_turn_index(game) + turn) % rules->turn_count];
        const hex_cells *cells = &analysis->winning_cells[rival];
        if (told >> rival & 1 || cells->count == 0) {
            continue;
        }
        told |= 1U << rival;
        size_t used = strlen(out->text);
        size_t room = sizeof out->text - used;
        int length =
            snprintf(out->text + used, room, "%sPlayer %d threatens to win at %s.", used ? " " : "",
                     rival + 1, hex_name_choice_of(hex_game_board(game), cells).text);
        if ((size_t)length >= room) {
            out->text[used] = '\0';
        }
    }
}

static hex_reason tell_threat(const hex_analysis *analysis, const hex_rated_move *best)
{
    hex_reason threat = {""};
    int mover = hex_game_to_move(analysis->game);
    if (hex_cells_hold(&analysis->winning_cells[mover], best->move.cell)) {
        return threat;
    }
    tell_winning_cells(analysis, &threat);
    if (threat.text[0] || best->proof == HEX_PROOF_WIN) {
        return threat;
    }
    if (best->proof == HEX_PROOF_LOSS && analysis->solution.winner != HEX_NO_PLAYER) {
        snprintf(threat.text, sizeof threat.text, "Player %d can force a win.",
                 analysis->solution.winner + 1);
    } else if (analysis->threatened) {
        snprintf(threat.text, sizeof threat.text, "Player %d threatens to force a win.",
                 analysis->threatener + 1);
    }
    return threat;
}

static hex_hint make_hint(const hex_analysis *analysis, const hex_rated_move *best)
{
    hex_hint hint = {sizeof hint, best->move, best->chance, best->proof, .reason = best->reason};
    hint.threat = tell_threat(analysis, best);
    snprintf(hint.text, sizeof hint.text, "%s%sTry %s: it %s.", hint.threat.text,
             hint.threat.text[0] ? " " : "",
             hex_move_name(hex_game_board(analysis->game), best->move).text, best->reason.text);
    return hint;
}

hex_status hex_hint_find(hex_engine *engine, const hex_game *game, const hex_engine_limits *limits,
                         hex_hint *out, hex_error *err)
{
    hex_engine_limits own;
    hex_deadline deadline;
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(hex_start_thinking(limits, &own, &deadline, err));
    hex_analysis_options options = {.struct_size = sizeof options, .skip_heat = true};
    options.skip_forced_line = true;
    options.nodes = hex_quick_nodes(hex_game_empty_count(game)) / 4 + 1;
    options.seconds = ANALYSIS_SHARE * hex_deadline_left(&deadline);
    options.progress = hex_deadline_progress;
    options.context = &deadline;
    hex_analysis *analysis;
    HEX_TRY(hex_analysis_create(game, &options, &analysis, err));
    hex_rated_move best;
    size_t count;
    hex_status status = hex_rate_moves(analysis, engine, own, &deadline, &best, 1, &count, err);
    if (status == HEX_OK) {
        hex_hint hint = make_hint(analysis, &best);
        hex_struct_write(out, &hint, sizeof hint);
    }
    hex_analysis_free(analysis);
    return status;
}
