#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* Replaces the buffer's content. False when the bytes are not in that encoding. */
static bool convert(const char *encoding, const void *data, size_t size, hex_buffer *out)
{
    hex_buffer_free(out);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    /* iconv only reads its input, but does not say so in its type. */
    char *input = NULL;
    memcpy(&input, &data, sizeof input);
    bool valid = true;
    do {
        char block[1 << 12];
        char *end = block;
        size_t room = sizeof block;
        valid = iconv(converter, &input, &size, &end, &room) != (size_t)-1 || errno == E2BIG;
        hex_buffer_add(out, block, sizeof block - room);
    } while (valid && size > 0);
    iconv_close(converter);
    return valid;
}

/* Without a byte-order mark, UTF-16 shows by the zero byte in its first, ASCII character. */
static const char *wide_encoding(const unsigned char *bytes, size_t size)
{
    if (size < 2) {
        return NULL;
    }
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

/* A zero byte follows the text. */
static bool is_utf8(const char *text, size_t size)
{
    size_t length = 1;
    for (size_t i = 0; i < size && length > 0; i += length) {
        length = hex_utf8_read(text + i, NULL);
    }
    return length > 0;
}

static bool to_utf8(const void *data, size_t size, const char *fallback, hex_buffer *text)
{
    const char *wide = wide_encoding(data, size);
    if (wide) {
        return convert(wide, data, size, text);
    }
    return (fallback && convert(fallback, data, size, text) && is_utf8(text->data, text->size)) ||
           convert("WINDOWS-1252", data, size, text) || convert("ISO-8859-1", data, size, text);
}

/* Drops byte-order marks, makes every line end \n and every no-break space a space. */
static hex_status tidy_lines(hex_bytes *text, hex_error *err)
{
    size_t kept = 0;
    size_t line = 1;
    size_t line_start = 0;
    for (size_t i = 0; i < text->size; i++) {
        const char *here = text->data + i;
        char c = *here;
        if (c == '\0') {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: this is binary data, not text", line);
        }
        bool plain = c >= ' ' && c <= '~';
        if (!plain && hex_starts_with(here, BYTE_ORDER_MARK)) {
            i += strlen(BYTE_ORDER_MARK) - 1;
            continue;
        }
        if (!plain && (hex_starts_with(here, NO_BREAK_SPACE) || hex_starts_with(here, "\r\n"))) {
            i++;
            c = c == '\r' ? '\n' : ' ';
        }
        text->data[kept++] = (char)(c == '\r' ? '\n' : c);
        if (text->data[kept - 1] == '\n') {
            line++;
            line_start = kept;
        } else if (kept - line_start > HEX_MAX_LINE_BYTES) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "line %zu is longer than the limit of %d MiB",
                            line, HEX_MAX_LINE_BYTES >> 20);
        }
    }
    text->data[kept] = '\0';
    text->size = kept;
    return HEX_OK;
}

static hex_status check_size(size_t size, hex_error *err)
{
    return size <= HEX_MAX_FILE_BYTES
               ? HEX_OK
               : HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the text is larger than the limit of %d MiB",
                          HEX_MAX_FILE_BYTES >> 20);
}

hex_status hex_bytes_copy(const void *data, size_t size, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    HEX_TRY(check_size(size, err));
    hex_buffer copy = {0};
    hex_buffer_add(&copy, data, size);
    return hex_buffer_finish(&copy, out, err);
}

hex_status hex_text_decode_in_place(hex_bytes *text, const char *fallback, hex_error *err)
{
    HEX_TRY(check_size(text->size, err));
    if (!text->data) {
        return hex_bytes_copy("", 0, text, err);
    }
    if (wide_encoding((unsigned char *)text->data, text->size) ||
        !is_utf8(text->data, text->size)) {
        hex_buffer converted = {0};
        if (!to_utf8(text->data, text->size, fallback, &converted)) {
            hex_buffer_free(&converted);
            return HEX_FAIL(err, HEX_ERR_FORMAT, "this is binary data or damaged UTF-16, not text");
        }
        hex_bytes_free(text);
        HEX_TRY(hex_buffer_finish(&converted, text, err));
    }
    return tidy_lines(text, err);
}

hex_status hex_text_decode(const void *data, size_t size, hex_bytes *out, hex_error *err)
{
    HEX_TRY(hex_bytes_copy(data, size, out, err));
    hex_status status = hex_text_decode_in_place(out, NULL, err);
    if (status != HEX_OK) {
        hex_bytes_free(out);
    }
    return status;
}
