/* Finds the games of an SGF file without reading them, so that a slip in one spares the rest. */
#include "core/records/sgf.h"

#include <string.h>

#include "base/text.h"

/* True at a property that only a game's first node has. */
static bool is_root_property(const char *text)
{
    static const char *const properties[] = {"FF[", "GM[", "SZ[", "AP[", "CA["};
    text = hex_skip_spaces(text);
    text = *text == ';' ? hex_skip_spaces(text + 1) : text;
    for (size_t i = 0; i < sizeof properties / sizeof properties[0]; i++) {
        if (strncmp(text, properties[i], 3) == 0) {
            return true;
        }
    }
    return false;
}

/* `text` follows a '(' outside any game. */
static bool opens_game(const char *text)
{
    text = hex_skip_spaces(text);
    bool property = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 2 && text[2] == '[';
    return *text == ';' || property;
}

/* Text before the first game is not SGF's. */
static const char *first_game(const char *text)
{
    if (is_root_property(text)) {
        return text; /* The reader names the missing '('. */
    }
    while ((text = strchr(text, '(')) && !opens_game(text + 1)) {
        text++;
    }
    return text;
}

static bool detect_sgf(const char *text)
{
    return first_game(text) != NULL;
}

/* A value that was cut short ends where the next game begins. */
static const char *skip_value(const char *text)
{
    for (; *text && *text != ']'; text++) {
        if (*text == '(' && strncmp(text, "(;FF[4]", strlen("(;FF[4]")) == 0) {
            break;
        }
        text += *text == '\\' && text[1];
    }
    return text;
}

static hex_status split_sgf(hex_game_index *games, hex_error *err)
{
    const char *start = first_game(games->text);
    const char *at = start + 1;
    for (size_t depth = 1; *at;) {
        char c = *at++;
        if (c == '[' && depth > 0) {
            at = skip_value(at);
        } else if (c == '(' && (depth == 0 ? opens_game(at) : is_root_property(at))) {
            HEX_TRY(hex_game_index_add(games, start, at - 1, err));
            start = at - 1;
            depth = 1;
        } else if (depth > 0) {
            depth += c == '(';
            depth -= c == ')';
        }
    }
    return hex_game_index_add(games, start, at, err);
}

const hex_record_kind hex_sgf_kind = {
    .name = "sgf",
    .extensions = {".sgf"},
    .noun = "SGF",
    .classic_only = true,
    .holds_all = true,
    .detect = detect_sgf,
    .split = split_sgf,
    .read = hex_sgf_read,
    .write = hex_sgf_write,
};
