#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *hex_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 4 / item_size) {
        return NULL;
    }
    size_t larger = needed + needed / 2 + 16;
    void *moved = realloc(items, larger * item_size);
    if (moved) {
        *capacity = larger;
    }
    return moved;
}

static bool make_room(hex_buffer *buffer, size_t extra)
{
    char *data = NULL;
    if (!buffer->failed && extra < SIZE_MAX - buffer->size) {
        data = hex_grow(buffer->data, &buffer->capacity, buffer->size + extra + 1, 1);
    }
    buffer->failed = data == NULL;
    if (data) {
        buffer->data = data;
    }
    return data != NULL;
}

void hex_buffer_add(hex_buffer *buffer, const void *data, size_t size)
{
    if (!make_room(buffer, size)) {
        return;
    }
    if (size > 0) {
        memcpy(buffer->data + buffer->size, data, size);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void hex_buffer_text(hex_buffer *buffer, const char *text)
{
    hex_buffer_add(buffer, text, strlen(text));
}

void hex_buffer_printf(hex_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    buffer->failed |= length < 0;
    if (!make_room(buffer, (size_t)length)) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

hex_status hex_buffer_finish(hex_buffer *buffer, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_buffer_text(buffer, "");
    if (buffer->failed) {
        hex_buffer_free(buffer);
        return HEX_FAIL_MEMORY(err);
    }
    *out = (hex_bytes){buffer->data, buffer->size};
    *buffer = (hex_buffer){0};
    return HEX_OK;
}

void hex_buffer_free(hex_buffer *buffer)
{
    free(buffer->data);
    *buffer = (hex_buffer){0};
}

void hex_bytes_free(hex_bytes *bytes)
{
    if (bytes) {
        free(bytes->data);
        *bytes = (hex_bytes){0};
    }
}
