/* Growing arrays and text. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <ndhex/file.h>

#include "base/error.h"

/* Returns `items` with room for `needed` of them, and updates *capacity. On failure it returns NULL
 * and `items` is still valid. */
void *hex_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Starts from {0}. A failed allocation sticks, so writers check once, in hex_buffer_finish. */
typedef struct {
    char *data; /* Ends in a zero byte once anything was added. */
    size_t size;
    size_t capacity;
    bool failed;
} hex_buffer;

void hex_buffer_add(hex_buffer *buffer, const void *data, size_t size);
void hex_buffer_text(hex_buffer *buffer, const char *text);
void hex_buffer_printf(hex_buffer *buffer, const char *format, ...) HEX_PRINTF(2, 3);

/* Hands the bytes over, or releases them after a failure. Either way the buffer is empty again. */
hex_status hex_buffer_finish(hex_buffer *buffer, hex_bytes *out, hex_error *err);
void hex_buffer_free(hex_buffer *buffer);

#endif
