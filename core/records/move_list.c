#include "core/records/move_list.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/record.h>

#include "base/error.h"
#include "base/text.h"

#define SEPARATORS " \t\r\n\v\f,;()[]\""

/* A number with nothing after it might be the slip of a cell, as in "a1 1", so it must be the right
 * number for the move or for its round. */
static bool counts_this_move(uint64_t number, const hex_game *game)
{
    size_t made = hex_game_move_count(game);
    size_t round = hex_game_rules(game)->turn_count;
    return number == made + 1 || (made % round == 0 && number == made / round + 1);
}

static bool skip_move_number(const char **text, const hex_game *game)
{
    const char *rest = *text;
    uint64_t number = 0;
    if (!hex_read_number(&rest, &number)) {
        return false;
    }
    size_t punctuation = strspn(rest, ".):");
    bool numbering = punctuation > 0 ? !hex_is_digit(rest[punctuation])
                                     : hex_is_space(*rest) && counts_this_move(number, game) &&
                                           hex_is_letter(*hex_skip_spaces(rest));
    if (numbering) {
        *text = rest + punctuation;
    }
    return numbering;
}

/* "3,2,4", or "3, 2, 4" while the cell still lacks coordinates. */
static const char *end_of_numbers(const char *text, int dimensions)
{
    for (int count = 1;; count++) {
        text += strcspn(text, SEPARATORS "#");
        if (*text != ',') {
            return text;
        }
        const char *next = text + 1 + (count < dimensions ? strspn(text + 1, " \t") : 0);
        if (!hex_is_digit(*next)) {
            return text;
        }
        text = next;
    }
}

/* A letter after a digit starts the next move, as in "a1b2". */
static const char *end_of_name(const char *text)
{
    do {
        text++;
    } while (!strchr(SEPARATORS "#", *text) && !(hex_is_digit(text[-1]) && hex_is_letter(*text)));
    return text;
}

bool hex_move_list_word(const char **text, const hex_game *game, hex_name *word)
{
    for (;;) {
        *text += strspn(*text, SEPARATORS);
        if (**text == '#') {
            *text += strcspn(*text, "\n");
        } else if (!skip_move_number(text, game)) {
            break;
        }
    }
    const char *start = *text;
    if (*start == '\0') {
        return false;
    }
    int dimensions = hex_board_dimensions(hex_game_board(game));
    *text = hex_is_digit(*start) ? end_of_numbers(start, dimensions) : end_of_name(start);
    size_t length = (size_t)(*text - start);
    length -= length > 1 && start[length - 1] == '.'; /* The full stop of a sentence. */
    length = length < sizeof word->text ? length : sizeof word->text - 1;
    memcpy(word->text, start, length);
    word->text[length] = '\0';
    return true;
}

int hex_colour_parse(const char *text, size_t length)
{
    static const char *const colours[] = {"b", "w", "black", "white"};
    for (size_t i = 0; i < sizeof colours / sizeof colours[0]; i++) {
        if (length == strlen(colours[i]) && hex_starts_with(text, colours[i])) {
            return (int)(i % 2);
        }
    }
    return HEX_NO_PLAYER;
}

bool hex_move_list_next(const char **text, const hex_game *game, hex_listed_move *out)
{
    char *word = out->word.text;
    if (!hex_move_list_word(text, game, &out->word)) {
        return false;
    }
    if (hex_same_word(word, "play")) { /* As in what is sent to an engine. */
        hex_move_list_word(text, game, &out->word);
    }
    size_t length = strcspn(word, ":=");
    out->colour = hex_game_players(game) == 2 ? hex_colour_parse(word, length) : HEX_NO_PLAYER;
    if (out->colour != HEX_NO_PLAYER) {
        length += word[length] != '\0';
        memmove(word, word + length, strlen(word + length) + 1);
        if (!*word) {
            hex_move_list_word(text, game, &out->word);
        }
    }
    return true;
}

hex_status hex_listed_move_parse(const hex_game *game, const hex_listed_move *listed,
                                 hex_action *out, hex_error *err)
{
    const char *word = listed->word.text;
    HEX_TRY(hex_game_move_parse(game, hex_same_word(word, "resigns") ? "resign" : word, out, err));
    out->player = listed->colour == HEX_NO_PLAYER ? out->player : listed->colour;
    return HEX_OK;
}

hex_status hex_game_play_list(hex_game *game, const char *moves, hex_error *err)
{
    size_t before = hex_game_action_count(game);
    for (hex_listed_move listed; hex_move_list_next(&moves, game, &listed);) {
        hex_action move;
        bool readable = hex_listed_move_parse(game, &listed, &move, err) == HEX_OK;
        hex_status status = readable ? hex_game_replay(game, move, err) : HEX_ERR_FORMAT;
        if (status != HEX_OK) {
            hex_error_prefix(err, "move %zu", hex_game_move_count(game) + 1);
            hex_game_rewind(game, before);
            return status;
        }
    }
    return HEX_OK;
}
