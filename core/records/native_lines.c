#include "core/records/native_lines.h"

#include <string.h>

#include "base/text.h"

static const char *const key_names[KEY_NONE] = {
    "ndhex", "dim",     "size",      "board", "steps",     "players", "goal",
    "turns", "swap",    "moves",     "setup", "clear",     "to-move", "name",
    "info",  "comment", "variation", "end",   "show-here",
};

const char *hex_key_name(hex_key key)
{
    return key_names[key];
}

size_t hex_key_length(const char *text, const char *name)
{
    size_t i = 0;
    while (name[i] && (hex_to_lower(text[i]) == name[i] || (name[i] == '-' && text[i] == '_'))) {
        i++;
    }
    return name[i] == '\0' && strchr(" \t\n:=#", text[i]) ? i : 0;
}

static hex_key find_key(const char *text, size_t *length)
{
    hex_key found = KEY_VERSION;
    while (found < KEY_NONE && (*length = hex_key_length(text, key_names[found])) == 0) {
        found++;
    }
    return found;
}

bool hex_native_detect(const char *text)
{
    for (text = hex_skip_spaces(text); *text == '#'; text = hex_skip_spaces(text)) {
        text += strcspn(text, "\n");
    }
    size_t length = 0;
    hex_key first = find_key(text, &length);
    return first == KEY_VERSION || first == KEY_SIZE || first == KEY_BOARD;
}

hex_lines hex_lines_split(char *text)
{
    char *kept = text;
    for (const char *start = text; *start;) {
        const char *end = start + strcspn(start, "\n");
        const char *cut = start;
        for (bool quoted = false; cut < end && (quoted || *cut != '#'); cut++) {
            quoted ^= *cut == '"';
            cut += quoted && *cut == '\\' && cut + 1 < end;
        }
        while (cut > start && hex_is_space(cut[-1])) {
            cut--;
        }
        memmove(kept, start, (size_t)(cut - start));
        kept += cut - start;
        start = end + (*end == '\n');
        *kept++ = '\0';
    }
    return (hex_lines){.next = text, .end = kept};
}

bool hex_lines_next(hex_lines *all)
{
    while (all->next < all->end) {
        char *text = all->next + strspn(all->next, " \t");
        all->next += strlen(all->next) + 1;
        all->current.number++;
        if (*text) {
            size_t length = 0;
            all->current.key = find_key(text, &length);
            all->current.value = text + length + (length ? strspn(text + length, " \t:=") : 0);
            return true;
        }
    }
    return false;
}

hex_status hex_read_small(char **text, const char *what, int *out, hex_error *err)
{
    const char *rest = *text;
    uint64_t number = 0;
    if (!hex_read_number(&rest, &number) || number < 1 || number > 999 || !strchr(" \t:,", *rest)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "expected %s, found '%.40s'", what, *text);
    }
    *text += rest - *text + (ptrdiff_t)strspn(rest, " \t:,");
    *out = (int)number;
    return HEX_OK;
}

hex_status hex_read_only_small(char *text, const char *what, int *out, hex_error *err)
{
    HEX_TRY(hex_read_small(&text, what, out, err));
    return *text ? HEX_FAIL(err, HEX_ERR_FORMAT, "'%.40s' is left over after %s", text, what)
                 : HEX_OK;
}

hex_status hex_unquote(char *text, hex_error *err)
{
    if (*text != '"') {
        return HEX_OK;
    }
    char *kept = text;
    const char *rest = text + 1;
    for (; *rest && *rest != '"'; rest++) {
        bool escaped = *rest == '\\' && rest[1] && strchr("n\"\\", rest[1]);
        rest += escaped;
        *kept++ = (char)(escaped && *rest == 'n' ? '\n' : *rest);
    }
    if (*rest != '"' || rest[1] != '\0') {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "text that starts with a quote must end with one; write \\\" inside it");
    }
    *kept = '\0';
    return HEX_OK;
}
