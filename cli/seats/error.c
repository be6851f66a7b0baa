#include "cli/seats/error.h"

#include <stdarg.h>
#include <stdio.h>

#include <ndhex/file.h>

void cli_error_set(hex_error *err, const char *format, ...)
{
    if (!err) {
        return;
    }
    hex_error made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    hex_text_make_printable(made.message);
    *err = made;
}
