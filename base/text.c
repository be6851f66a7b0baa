#include "base/text.h"

#include <stdio.h>
#include <string.h>

const char *hex_skip_spaces(const char *text)
{
    while (hex_is_space(*text)) {
        text++;
    }
    return text;
}

bool hex_starts_with(const char *text, const char *prefix)
{
    while (*prefix && hex_to_lower(*text) == hex_to_lower(*prefix)) {
        text++;
        prefix++;
    }
    return *prefix == '\0';
}

bool hex_same_word(const char *a, const char *b)
{
    return hex_starts_with(a, b) && a[strlen(b)] == '\0';
}

bool hex_read_number(const char **text, uint64_t *out)
{
    const char *start = *text;
    uint64_t value = 0;
    for (; hex_is_digit(**text); ++*text) {
        uint64_t digit = (uint64_t)(**text - '0');
        value = value > (UINT64_MAX - digit) / 10 ? UINT64_MAX : value * 10 + digit;
    }
    *out = value;
    return *text != start;
}

bool hex_list_next(const char **list, hex_list_item *item)
{
    static const char separators[] = ":,; \t\n\v\f\r";
    const char *start = *list + strspn(*list, separators);
    size_t length = strcspn(start, separators);
    if (memchr(start, '=', length)) {
        length = strcspn(start, separators + 1);
    }
    bool fits = length < sizeof item->text;
    snprintf(item->text, sizeof item->text, "%.*s%s", fits ? (int)length : 20, start,
             fits ? "" : "...");
    *list = start + length;
    return length > 0;
}

size_t hex_utf8_read(const char *text, uint32_t *out)
{
    uint32_t unwanted = 0;
    out = out ? out : &unwanted;
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *out = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 0;
    }
    size_t length = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    *out = code;
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < smallest[length] || code > 0x10ffff || surrogate ? 0 : length;
}

void hex_text_make_printable(char *text)
{
    while (*text) {
        uint32_t code = 0;
        size_t length = hex_utf8_read(text, &code);
        if (length == 0 || hex_is_control(code) || hex_is_noncharacter(code)) {
            length = length ? length : 1;
            memset(text, '?', length);
        }
        text += length;
    }
}

const char *hex_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
