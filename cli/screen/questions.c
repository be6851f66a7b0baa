#include "cli/screen/questions.h"

#include "base/buffer.h"
#include "base/text.h"

static hex_status list_threats(const hex_game *game, hex_buffer *text, hex_error *err)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_bytes threat;
        HEX_TRY(hex_describe_threat(game, player, HEX_NO_PLAYER, &threat, err));
        if (threat.size) {
            hex_buffer_printf(text, "%sPlayer %d %s.", text->size ? "\n" : "", player + 1,
                              threat.data);
        }
        hex_bytes_free(&threat);
    }
    hex_buffer_text(text, text->size ? "" : "Nobody can win with one stone.");
    return HEX_OK;
}

/* The last turn of each of the others, and what the player to move has done of this one. */
static hex_status list_last_moves(const hex_game *game, hex_buffer *text, hex_error *err)
{
    size_t end = hex_game_action_count(game);
    size_t first = end;
    size_t own = (size_t)hex_game_turn(game).made;
    while (
        first > 0 && end - first < hex_game_rules(game)->turn_count &&
        hex_game_action(game, first - 1).kind < HEX_EDIT_STONE &&
        (end - first <= own || hex_game_action(game, first - 1).player != hex_game_to_move(game))) {
        first--;
    }
    for (size_t i = first; i < end; i++) {
        hex_bytes deed;
        HEX_TRY(hex_describe_move(game, i, &deed, err));
        hex_buffer_printf(text, "%s%zu. Player %d %s", i > first ? "\n" : "",
                          hex_game_move_count(game) - (end - i) + 1,
                          hex_game_action(game, i).player + 1, deed.data);
        hex_bytes_free(&deed);
    }
    hex_buffer_text(text, first < end ? "" : "No move has been made here.");
    return HEX_OK;
}

hex_status cli_answer(const hex_game *game, const char *word, const char *operand, hex_bytes *out,
                      hex_error *err)
{
    if (hex_same_word(word, "stones") || hex_same_word(word, "layer")) {
        bool whole = hex_same_word(word, "stones") && !*operand;
        return hex_describe_stones(game, whole ? NULL : operand, out, err);
    }
    hex_buffer text = {0};
    hex_status status = hex_same_word(word, "threats") ? list_threats(game, &text, err)
                        : hex_same_word(word, "last")  ? list_last_moves(game, &text, err)
                                                       : HEX_ERR_UNSUPPORTED;
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    return hex_buffer_finish(&text, out, err);
}
