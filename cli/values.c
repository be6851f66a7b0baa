/* The value of one option. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/message.h"
#include "cli/options.h"
#include "cli/suggest.h"

static cli_exit parse_count(const cli_call *call, const cli_option *option, const char *text,
                            uint64_t *out)
{
    uint64_t least = (uint64_t)option->min;
    uint64_t most = option->max > 0 && option->max < 0x1p64 ? (uint64_t)option->max : UINT64_MAX;
    if (!hex_parse_count(text, out) || *out < least || *out > most) {
        return CLI_USAGE(call, "--%s takes a whole number from %s to %s, not '%s'", option->name,
                         cli_grouped(least).text, cli_grouped(most).text, text);
    }
    return CLI_EXIT_OK;
}

static cli_exit parse_int(const cli_call *call, const cli_option *option, const char *text,
                          int *out)
{
    uint64_t size = 0;
    bool valid = hex_parse_count(text + (*text == '-'), &size);
    double value = *text == '-' ? -(double)size : (double)size;
    if (!valid || value < option->min || value > option->max) {
        return CLI_USAGE(call, "--%s takes a whole number from %.0f to %.0f, not '%s'",
                         option->name, option->min, option->max, text);
    }
    *out = (int)value;
    return CLI_EXIT_OK;
}

static cli_exit parse_real(const cli_call *call, const cli_option *option, const char *text,
                           double *out)
{
    bool is_time = option->type == CLI_SECONDS;
    bool valid = is_time ? hex_parse_seconds(text, out) : hex_parse_real(text, out);
    if (!valid || !(*out >= option->min && *out <= option->max)) {
        return CLI_USAGE(call, "--%s takes %s from %g to %g%s, not '%s'", option->name,
                         is_time ? "seconds" : "a number", option->min, option->max,
                         is_time ? ", as in 0.5, 90 or 5m" : "", text);
    }
    return CLI_EXIT_OK;
}

static cli_exit parse_choice(const cli_call *call, const cli_option *option, const char *text,
                             int *out)
{
    cli_suggestion nearest = {.typed = text};
    char known[256] = "";
    for (size_t i = 0; cli_option_choice(option, i); i++) {
        if (strcasecmp(cli_option_choice(option, i), text) == 0) {
            *out = (int)i;
            return CLI_EXIT_OK;
        }
        cli_suggestion_offer(&nearest, cli_option_choice(option, i));
        size_t used = strlen(known);
        const char *joint = cli_option_choice(option, i + 1) ? ", " : " or ";
        snprintf(known + used, sizeof known - used, "%s%s", i ? joint : "",
                 cli_option_choice(option, i));
    }
    return CLI_USAGE(call, "--%s takes %s, not '%s'%s", option->name, known, text,
                     cli_suggestion_text(&nearest, "").text);
}

static cli_exit add_text(const char *text, cli_texts *texts)
{
    const char **items = realloc(texts->items, (texts->count + 1) * sizeof *items);
    if (!items) {
        return CLI_FAIL("out of memory");
    }
    items[texts->count++] = text;
    texts->items = items;
    return CLI_EXIT_OK;
}

cli_exit cli_value_parse(const cli_call *call, const cli_option *option, const char *text,
                         void *field)
{
    switch (option->type) {
    case CLI_FLAG:
        *(bool *)field = true;
        break;
    case CLI_INT:
        return parse_int(call, option, text, field);
    case CLI_COUNT:
        return parse_count(call, option, text, field);
    case CLI_REAL:
    case CLI_SECONDS:
        return parse_real(call, option, text, field);
    case CLI_CHOICE:
        return parse_choice(call, option, text, field);
    case CLI_TEXT:
    case CLI_PATH:
    case CLI_OUTPUT:
        *(const char **)field = text;
        break;
    case CLI_TEXTS:
        return add_text(text, field);
    }
    return CLI_EXIT_OK;
}
