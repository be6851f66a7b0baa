#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* No struct is near this size; a larger struct_size was never set. */
enum { LARGEST_STRUCT = 1 << 16 };

const char *hex_version(void)
{
    return HEX_VERSION;
}

void hex_error_set(hex_error *err, const char *format, ...)
{
    if (!err) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err->message, sizeof err->message, format, arguments);
    va_end(arguments);
    hex_text_make_printable(err->message);
}

void hex_error_prefix(hex_error *err, const char *format, ...)
{
    if (!err) {
        return;
    }
    hex_error cause = *err;
    char place[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    hex_error_set(err, "%s: %s", place, cause.message);
}

static size_t struct_size_of(const void *given)
{
    size_t size = 0;
    memcpy(&size, given, sizeof size);
    return size;
}

hex_status hex_struct_check(const void *given, hex_error *err)
{
    if (!given || struct_size_of(given) < sizeof(size_t) ||
        struct_size_of(given) > LARGEST_STRUCT) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "struct_size is not set; start the struct from HEX_INIT");
    }
    return HEX_OK;
}

hex_status hex_struct_read(void *own, size_t own_size, const void *given, hex_error *err)
{
    memset(own, 0, own_size);
    if (given) {
        HEX_TRY(hex_struct_check(given, err));
        size_t size = struct_size_of(given);
        for (size_t i = own_size; i < size; i++) {
            if (((const unsigned char *)given)[i] != 0) {
                return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                                "an option is set that ndhex " HEX_VERSION " does not have");
            }
        }
        memcpy(own, given, size < own_size ? size : own_size);
    }
    memcpy(own, &own_size, sizeof own_size);
    return HEX_OK;
}

void hex_struct_write(void *given, const void *own, size_t own_size)
{
    size_t size = struct_size_of(given);
    memset(given, 0, size);
    memcpy(given, own, size < own_size ? size : own_size);
    memcpy(given, &size, sizeof size);
}
