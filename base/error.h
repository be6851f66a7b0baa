/* Reporting failure from inside the library. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <ndhex/status.h>

#define HEX_PRINTF(format_index, first) __attribute__((format(printf, format_index, first)))

/* Both accept a NULL err, and make the message safe to print. */
void hex_error_set(hex_error *err, const char *format, ...) HEX_PRINTF(2, 3);
void hex_error_prefix(hex_error *err, const char *format, ...) HEX_PRINTF(2, 3);

/* Macros, so that the static analyser sees which status comes back. */
#define HEX_FAIL(err, status, ...) (hex_error_set(err, __VA_ARGS__), (hex_status)(status))
#define HEX_FAIL_MEMORY(err) HEX_FAIL(err, HEX_ERR_MEMORY, "out of memory")

/* Returns from the calling function when the call fails. For callers with nothing to release. */
#define HEX_TRY(call)              \
    do {                           \
        hex_status tried = (call); \
        if (tried != HEX_OK) {     \
            return tried;          \
        }                          \
    } while (0)

/* Copies a caller's growable struct into the library's own, with zero for the fields that the
 * caller's version lacks. `given` may be NULL for all defaults. */
hex_status hex_struct_read(void *own, size_t own_size, const void *given, hex_error *err);

/* Copies a result into a caller's growable struct, as far as its struct_size reaches. Check the
 * struct with hex_struct_check before the work starts. */
hex_status hex_struct_check(const void *given, hex_error *err);
void hex_struct_write(void *given, const void *own, size_t own_size);

#endif
