/* Text helpers that do not depend on the host's locale. */
#ifndef GEOMETRY_SUPPORT_TEXT_H
#define GEOMETRY_SUPPORT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* The length of the well-formed UTF-8 character at the start of a C string, or 0. */
size_t hex_utf8_length(const char *text);
void hex_utf8_make_printable(char *text);

/* "" for a count of one, else "s". */
const char *hex_plural(uint64_t count);

#endif
