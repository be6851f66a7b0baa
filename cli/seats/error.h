/* Failure as a value, for the parts of the program that must not print: seats run on threads, the
 * protocol answers in its own form, and the full screen has its own place for messages. */
#ifndef CLI_SEATS_ERROR_H
#define CLI_SEATS_ERROR_H

#include "base/error.h"
#include "cli/message.h"

/* Accepts a NULL err, and makes the message safe to print. An argument may be err's own message. */
void cli_error_set(hex_error *err, const char *format, ...) HEX_PRINTF(2, 3);

#define CLI_ERROR(err, status, ...) (cli_error_set(err, __VA_ARGS__), (hex_status)(status))
#define CLI_ERROR_MEMORY(err) CLI_ERROR(err, HEX_ERR_MEMORY, "out of memory")

/* Returns from the calling function when the call fails. For callers with nothing to release. */
#define CLI_TRY(call)              \
    do {                           \
        hex_status tried = (call); \
        if (tried != HEX_OK) {     \
            return tried;          \
        }                          \
    } while (0)

#endif
