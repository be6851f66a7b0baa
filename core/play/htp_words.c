#include "core/play/htp_words.h"

#include "base/text.h"

static const char *const player_words[HEX_MAX_PLAYERS][3] = {{"black", "b", "1"},
                                                             {"white", "w", "2"},
                                                             {"3"},
                                                             {"4"},
                                                             {"5"},
                                                             {"6"},
                                                             {"7"},
                                                             {"8"},
                                                             {"9"},
                                                             {"10"}};

const char *hex_htp_player_word(int player)
{
    return player_words[player][0];
}

int hex_htp_player_named(const char *word)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        for (int form = 0; form < 3 && player_words[player][form]; form++) {
            if (hex_same_word(word, player_words[player][form])) {
                return player;
            }
        }
    }
    return HEX_NO_PLAYER;
}

void hex_htp_write_turns(hex_buffer *out, const hex_rules *rules)
{
    for (size_t i = 0; i < rules->turn_count; i++) {
        hex_buffer_printf(out, "%s%d", i ? "," : "", rules->turns[i] + 1);
    }
}

void hex_htp_write_steps(hex_buffer *out, const hex_board *board)
{
    /* The first half holds the opposites of the second. */
    size_t half = hex_board_step_count(board) / 2;
    for (size_t i = 0; i < half; i++) {
        hex_buffer_printf(out, "%s%s", i ? " " : "",
                          hex_step_name(board, hex_board_steps(board)[half + i]).text);
    }
}
