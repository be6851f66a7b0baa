#include "core/records/result.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* How the game was won, or HEX_MOVE_PLACE when it was on the board. */
static hex_action_kind deciding_move(const hex_game *game)
{
    size_t i = hex_game_action_count(game);
    while (i > 0 && hex_game_action(game, i - 1).kind > HEX_MOVE_SWAP_PIECES) {
        i--;
    }
    hex_action_kind last = i > 0 ? hex_game_action(game, i - 1).kind : HEX_MOVE_PLACE;
    return last == HEX_MOVE_RESIGN || last == HEX_MOVE_FORFEIT ? last : HEX_MOVE_PLACE;
}

/* "" when nobody has won. */
static hex_name result_of(const hex_game *game, bool on_time)
{
    hex_name result = {""};
    int winner = hex_game_winner(game);
    hex_action_kind how = deciding_move(game);
    const char *forfeit = on_time ? "Time" : "Forfeit";
    const char *reason = how == HEX_MOVE_FORFEIT ? forfeit : "";
    reason = how == HEX_MOVE_RESIGN ? "Resign" : reason;
    if (winner != HEX_NO_PLAYER && hex_game_players(game) == 2) {
        snprintf(result.text, sizeof result.text, "%c+%s", "BW"[winner], reason);
    } else if (winner != HEX_NO_PLAYER) {
        snprintf(result.text, sizeof result.text, "%d+%s", winner + 1, reason);
    }
    return result;
}

hex_status hex_record_set_result(hex_record *record, const hex_game *game, bool on_time,
                                 hex_error *err)
{
    hex_name result = result_of(game, on_time);
    return hex_record_set_info(record, "result", result.text[0] ? result.text : NULL, err);
}

static int named_winner(const char *result)
{
    char letter = hex_to_lower(result[0]);
    if ((letter != 'b' && letter != 'w') || (result[1] != '\0' && result[1] != '+')) {
        return HEX_NO_PLAYER;
    }
    return letter == 'w';
}

/* After swap-sides a letter may name the colour or the seat. */
static bool agrees(const char *result, const hex_game *game)
{
    return named_winner(result) == hex_game_winner(game) ||
           (named_winner(result) != HEX_NO_PLAYER && hex_game_sides_swapped(game));
}

const char *hex_result_to_write(const hex_record *record, const hex_game *game, hex_name *store)
{
    const char *own = hex_record_info(record, "result");
    *store = result_of(game, false);
    return !store->text[0] || (own && agrees(own, game)) ? own : store->text;
}

hex_status hex_builder_apply_result(hex_builder *builder, bool letter_resigns, hex_error *err)
{
    const hex_game *game = builder->game;
    const char *result = hex_record_info(builder->record, "result");
    int winner = result ? named_winner(result) : HEX_NO_PLAYER;
    if (winner == HEX_NO_PLAYER) {
        return HEX_OK;
    }
    const char *reason = result[1] ? result + 2 : "";
    bool resigned = hex_starts_with(reason, "r") || (letter_resigns && !result[1]);
    bool forfeited = hex_starts_with(reason, "t") || hex_starts_with(reason, "f");
    if ((resigned || forfeited) && !hex_game_is_over(game) && !hex_game_sides_swapped(game)) {
        hex_action end = {resigned ? HEX_MOVE_RESIGN : HEX_MOVE_FORFEIT, 1 - winner, HEX_NO_CELL};
        HEX_TRY(hex_builder_add(builder, end, err));
    }
    if (hex_game_winner(game) == HEX_NO_PLAYER) {
        return HEX_OK;
    }
    if (!agrees(result, game)) {
        hex_record_warn(builder->record,
                        "its result says %.20s, but by the moves player %d has won", result,
                        hex_game_winner(game) + 1);
        return HEX_OK;
    }
    /* What the moves tell as well would only go stale. */
    bool told = winner == hex_game_winner(game) &&
                (!*reason || strcmp(result, result_of(game, false).text) == 0);
    return told ? hex_record_set_info(builder->record, "result", NULL, err) : HEX_OK;
}
