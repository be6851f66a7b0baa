/* Text helpers that do not depend on the host's locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <ndhex/file.h>

static inline bool hex_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char hex_to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool hex_is_letter(char c)
{
    return hex_to_lower(c) >= 'a' && hex_to_lower(c) <= 'z';
}

static inline bool hex_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

const char *hex_skip_spaces(const char *text);

/* Compare without regard to case. */
bool hex_same_word(const char *a, const char *b);
bool hex_starts_with(const char *text, const char *prefix);

/* Reads the digits at *text and moves past them. A number too large reads as UINT64_MAX.
 * False when there is no digit. */
bool hex_read_number(const char **text, uint64_t *out);

/* One item of a list. One that is too long for `text` ends in "...", which no reader accepts. */
typedef struct {
    char text[128];
} hex_list_item;

/* Takes the next item of a list as people type it, and moves past it. False at the end. Commas,
 * semicolons, colons and white space part the items, except that in an item with '=' a colon
 * stays, for ranges such as "4=1:3". */
bool hex_list_next(const char **list, hex_list_item *item);

/* The length of the well-formed UTF-8 character at the start of a C string, or 0. `out`, which
 * may be NULL, receives the character. */
size_t hex_utf8_read(const char *text, uint32_t *out);

/* What could drive a terminal. */
static inline bool hex_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

/* What Unicode keeps out of interchange, and Cairo and XML refuse. */
static inline bool hex_is_noncharacter(uint32_t code)
{
    return (code >= 0xfdd0 && code <= 0xfdef) || (code & 0xfffe) == 0xfffe;
}

/* "" for a count of one, else "s". */
const char *hex_plural(uint64_t count);

#endif
