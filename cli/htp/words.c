#include "cli/htp/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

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

const char *htp_player_word(int player)
{
    return player_words[player][0];
}

int htp_player_named(const char *word)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        for (int form = 0; form < 3 && player_words[player][form]; form++) {
            if (strcasecmp(word, player_words[player][form]) == 0) {
                return player;
            }
        }
    }
    return HEX_NO_PLAYER;
}

htp_turns htp_turns_text(const hex_rules *rules)
{
    htp_turns turns = {""};
    size_t used = 0;
    for (size_t i = 0; i < rules->turn_count; i++) {
        used += (size_t)snprintf(turns.text + used, sizeof turns.text - used, "%s%d", i ? "," : "",
                                 rules->turns[i] + 1);
    }
    return turns;
}

bool htp_turns_are_plain(const hex_rules *rules)
{
    for (size_t i = 0; i < rules->turn_count; i++) {
        if (rules->turns[i] != i) {
            return false;
        }
    }
    return true;
}

char *htp_steps_text(const hex_board *board)
{
    /* The first half holds the opposites of the second. */
    size_t half = hex_board_step_count(board) / 2;
    size_t capacity = half * 3 * HEX_MAX_DIMENSIONS + 1;
    char *text = calloc(capacity, 1);
    size_t used = 0;
    for (size_t i = 0; text && i < half; i++) {
        used += (size_t)snprintf(text + used, capacity - used, "%s%s", i ? " " : "",
                                 hex_step_name(board, hex_board_steps(board)[half + i]).text);
    }
    return text;
}
