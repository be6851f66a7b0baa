#include "render/overlay/decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MOST_DIGITS = 400, LARGEST_EXPONENT = 9999 };

/* The value is digits * 10^exponent. Without a decimal mark, strtod reads it in any locale. */
typedef struct {
    char digits[MOST_DIGITS + 16];
    size_t count;
    int exponent;
} number;

static bool skip(const char **text, const char *prefix)
{
    bool found = **text == *prefix && strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool skip_space(const char **text)
{
    return skip(text, " ") || skip(text, "\u00a0") || skip(text, "\u202f");
}

static bool read_minus(const char **text)
{
    return !skip(text, "+") && (skip(text, "-") || skip(text, "\u2212") || skip(text, "\u2013"));
}

static size_t read_digits(const char **text, number *value)
{
    size_t start = value->count;
    while (hex_is_digit(**text) && value->count < MOST_DIGITS) {
        value->digits[value->count++] = *(*text)++;
    }
    return value->count - start;
}

/* Groups of three may follow a first group that does not start with 0. */
static bool read_whole_part(const char **text, char mark, number *value)
{
    size_t first = read_digits(text, value);
    while (first >= 1 && first <= 3 && value->digits[0] != '0') {
        const char *next = *text;
        bool parted = skip(&next, mark == '.' ? "," : ".") || skip(&next, "'") ||
                      skip(&next, "\u2019") || skip(&next, "_") || skip_space(&next);
        if (!parted || !hex_is_digit(*next)) {
            break;
        }
        *text = next;
        if (read_digits(text, value) != 3) {
            return false;
        }
    }
    return true;
}

bool hex_read_decimal(const char *text, char mark, double *out)
{
    number value;
    value.count = 0;
    value.exponent = 0;
    bool negative = read_minus(&text);
    if (!read_whole_part(&text, mark, &value)) {
        return false;
    }
    if (*text == mark) {
        text++;
        value.exponent = -(int)read_digits(&text, &value);
    }
    if (skip(&text, "e") || skip(&text, "E")) {
        bool smaller = read_minus(&text);
        uint64_t exponent = 0;
        if (!hex_read_number(&text, &exponent) || exponent > LARGEST_EXPONENT) {
            return false;
        }
        value.exponent += smaller ? -(int)exponent : (int)exponent;
    }
    skip_space(&text);
    value.exponent -= skip(&text, "%") ? 2 : 0;
    if (value.count == 0 || *text) {
        return false;
    }
    snprintf(value.digits + value.count, sizeof value.digits - value.count, "e%d", value.exponent);
    *out = (negative ? -1 : 1) * strtod(value.digits, NULL);
    return isfinite(*out);
}

bool hex_is_decimal(const char *text)
{
    double value;
    return hex_read_decimal(text, '.', &value) || hex_read_decimal(text, ',', &value);
}

bool hex_is_no_value(const char *text)
{
    static const char *const words[] = {"",    "-",    "\u2013", "\u2014", ".",   "na",
                                        "n/a", "#n/a", "nan",    "null",   "none"};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        if (hex_same_word(text, words[i])) {
            return true;
        }
    }
    return false;
}
