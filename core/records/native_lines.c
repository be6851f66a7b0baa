#include "core/records/native_lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char *const key_names[KEY_NONE] = {
    "ndhex", "dim",   "size",  "board", "steps",     "players", "goal",      "turns",
    "swap",  "moves", "setup", "clear", "to-move",   "name",    "info",      "comment",
    "label", "mark",  "time",  "sgf",   "variation", "end",     "show-here",
};

const char *hex_key_name(hex_native_key key)
{
    return key_names[key];
}

const char *hex_mark_word(size_t kind)
{
    static const char *const words[] = {"label",    "dot",   "circle", "square",
                                        "triangle", "cross", "arrow",  "line"};
    return kind < sizeof words / sizeof words[0] ? words[kind] : NULL;
}

static size_t key_length(const char *text, const char *name)
{
    size_t i = 0;
    while (name[i] && (hex_to_lower(text[i]) == name[i] || (name[i] == '-' && text[i] == '_'))) {
        i++;
    }
    return name[i] == '\0' && strchr(" \t\n:=#", text[i]) ? i : 0;
}

hex_native_key hex_key_find(const char *text, size_t *length)
{
    hex_native_key found = KEY_VERSION;
    while (found < KEY_NONE && (*length = key_length(text, key_names[found])) == 0) {
        found++;
    }
    return found;
}

hex_status hex_lines_split(const hex_game_text *game, hex_buffer *store, hex_lines *out,
                           hex_error *err)
{
    hex_buffer_text(store, "");
    for (const char *start = game->text; *start;) {
        const char *end = start + strcspn(start, "\n");
        const char *remark = start;
        for (bool quoted = false; remark < end && (quoted || *remark != '#'); remark++) {
            quoted ^= *remark == '"';
            remark += quoted && *remark == '\\' && remark + 1 < end;
        }
        const char *cut = remark;
        while (cut > start && hex_is_space(cut[-1])) {
            cut--;
        }
        hex_buffer_add(store, start, (size_t)(cut - start));
        hex_buffer_add(store, "", 1);
        hex_buffer_add(store, remark, (size_t)(end - remark));
        hex_buffer_add(store, "", 1);
        start = end + (*end == '\n');
    }
    if (store->failed) {
        return HEX_FAIL_MEMORY(err);
    }
    *out = (hex_lines){store->data, store->data + store->size, {.number = game->line - 1}};
    return HEX_OK;
}

bool hex_lines_next(hex_lines *all)
{
    while (all->next < all->end) {
        char *text = all->next + strspn(all->next, " \t");
        char *remark = text + strlen(text) + 1;
        all->next = remark + strlen(remark) + 1;
        all->current.number++;
        if (*text || *remark) {
            size_t length = 0;
            all->current.key = hex_key_find(text, &length);
            all->current.value = text + length + (length ? strspn(text + length, " \t:=") : 0);
            all->current.remark = *remark ? remark + 1 : NULL;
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

/* The control character that the text names, as in "\u001b", or 0. */
static uint32_t control_code(const char *text)
{
    if (strncmp(text, "\\u00", 4) != 0 || strspn(text + 4, "0123456789abcdef") < 2) {
        return 0;
    }
    uint32_t code = (uint32_t)strtol((char[]){text[4], text[5], '\0'}, NULL, 16);
    return hex_is_control(code) && code != '\r' ? code : 0;
}

hex_status hex_unquote(char *text, hex_error *err)
{
    if (*text != '"') {
        return HEX_OK;
    }
    char *kept = text;
    const char *rest = text + 1;
    for (; *rest && *rest != '"'; rest++) {
        uint32_t code = control_code(rest);
        if (code > 0) {
            *kept = '\xc2'; /* The first of two bytes, from U+0080 on. */
            kept += code >= 0x80;
            *kept++ = (char)code;
            rest += strlen("u0000");
            continue;
        }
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
