#include "base/numbers.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* A comma groups thousands only: "1,5" might be meant as a fraction. */
static bool is_group_mark(const char *text)
{
    return (*text == '_' && hex_is_digit(text[1])) ||
           (*text == ',' && strspn(text + 1, "0123456789") == 3);
}

static bool append_digit(uint64_t *value, int digit)
{
    return !__builtin_mul_overflow(*value, 10, value) &&
           !__builtin_add_overflow(*value, digit, value);
}

/* Works on the digits, because a double would round counts above 2^53. */
bool hex_parse_count(const char *text, uint64_t *out)
{
    enum { MOST_EXPONENT = 100 };
    *out = 0;
    long exponent = 0;
    bool in_fraction = false;
    bool valid = hex_is_digit(*text);
    for (; valid && *text && *text != 'e' && *text != 'E'; text++) {
        if (hex_is_digit(*text)) {
            valid = append_digit(out, *text - '0');
            exponent -= in_fraction;
        } else {
            valid = !in_fraction && (*text == '.' || is_group_mark(text));
            in_fraction = *text == '.';
        }
    }
    if (!valid || *text == '\0') {
        return valid && !in_fraction; /* "1.000" is 1 to some and 1000 to others. */
    }
    char *end = NULL;
    text += 1 + (text[1] == '+');
    long power = strtol(text, &end, 10);
    valid = hex_is_digit(*text) && *end == '\0' && power <= MOST_EXPONENT;
    for (exponent += valid ? power : 0; valid && exponent > 0; exponent--) {
        valid = append_digit(out, 0);
    }
    for (; valid && exponent < 0; exponent++) {
        valid = *out % 10 == 0;
        *out /= 10;
    }
    return valid;
}

bool hex_read_real(const char **text, double *out)
{
    char *end = NULL;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return false;
    }
    *out = strtod_l(*text, &end, plain);
    freelocale(plain);
    bool found = end != *text && isfinite(*out);
    *text = end;
    return found;
}

bool hex_parse_real(const char *text, double *out)
{
    return hex_read_real(&text, out) && *text == '\0';
}

static double seconds_in(const char *unit)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"", 1},     {"s", 1},    {"ms", 0.001}, {"m", 60},
                 {"min", 60}, {"h", 3600}, {"d", 86400}};
    for (size_t i = 0; i < sizeof units / sizeof units[0]; i++) {
        if (hex_same_word(unit, units[i].name)) {
            return units[i].seconds;
        }
    }
    return NAN;
}

bool hex_parse_seconds(const char *text, double *out)
{
    if (!hex_read_real(&text, out)) {
        return false;
    }
    *out *= seconds_in(hex_skip_spaces(text));
    return isfinite(*out) && *out >= 0;
}

hex_number_text hex_real_text(double value)
{
    hex_number_text out;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(out.text, sizeof out.text, "%.*g", digits, value);
        if (strtod(out.text, NULL) == value) {
            break;
        }
    }
    /* The host's locale chose the decimal mark, which may be several bytes. */
    char *mark = out.text + strspn(out.text, "-0123456789");
    if (isfinite(value) && *mark && *mark != 'e') {
        const char *fraction = mark + strcspn(mark, "0123456789");
        memmove(mark + 1, fraction, strlen(fraction) + 1);
        *mark = '.';
    }
    return out;
}
