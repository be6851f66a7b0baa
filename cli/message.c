#include "cli/message.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include <ndhex/file.h>

static void HEX_PRINTF(1, 0) print_note(const char *format, va_list arguments)
{
    char text[1024];
    vsnprintf(text, sizeof text, format, arguments);
    hex_text_make_printable(text);
    fflush(stdout); /* Keeps the order when both streams go to one place. */
    fprintf(stderr, "ndhex: %s\n", text);
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_note(format, arguments);
    va_end(arguments);
}

void cli_note_usage(const cli_call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_note(format, arguments);
    va_end(arguments);
    fprintf(stderr, "See 'ndhex %s%s--help'.\n", call ? call->command->name : "", call ? " " : "");
}

cli_phrase cli_grouped(uint64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    cli_phrase phrase = {""};
    for (int i = 0, used = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) {
            phrase.text[used++] = ',';
        }
        phrase.text[used++] = digits[i];
    }
    return phrase;
}

cli_phrase cli_duration(double seconds)
{
    enum { MINUTE = 60, HOUR = 3600, DAY = 86400, YEAR = 365 * DAY };
    cli_phrase phrase;
    double whole = round(seconds);
    if (whole < MINUTE) {
        int decimals = (seconds < 9.95) + (seconds < 0.995) + (seconds < 0.095);
        snprintf(phrase.text, sizeof phrase.text, "%.*f s", decimals, seconds);
    } else if (whole < HOUR) {
        snprintf(phrase.text, sizeof phrase.text, "%d min %d s", (int)whole / MINUTE,
                 (int)whole % MINUTE);
    } else if (whole < 2 * DAY) {
        snprintf(phrase.text, sizeof phrase.text, "%d h %d min", (int)whole / HOUR,
                 (int)whole % HOUR / MINUTE);
    } else if (whole < 2 * YEAR) {
        snprintf(phrase.text, sizeof phrase.text, "%.0f days", whole / DAY);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%.3g years", whole / YEAR);
    }
    return phrase;
}
