/* Finds the record in a PNG. It walks the chunks itself, because libpng reaches text that an editor
 * has moved behind the pixels only by decoding them all. */
#include "core/records/png_record.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include <ndhex/record.h>

#include "base/buffer.h"

static const unsigned char signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

enum { FIELD = 4, CHUNK_FRAME = 3 * FIELD }; /* Length, type and checksum. */

typedef struct {
    const unsigned char *data;
    size_t size;
} span;

bool hex_png_detect(const void *data, size_t size)
{
    return size >= sizeof signature && memcmp(data, signature, sizeof signature) == 0;
}

static size_t read_field(const unsigned char *bytes)
{
    return (size_t)bytes[0] << 24 | (size_t)bytes[1] << 16 | (size_t)bytes[2] << 8 | bytes[3];
}

static bool skip(span *text, size_t count)
{
    if (count > text->size) {
        return false;
    }
    *text = (span){text->data + count, text->size - count};
    return true;
}

static bool skip_string(span *text)
{
    return skip(text, strnlen((const char *)text->data, text->size) + 1);
}

static hex_status fail_damaged(hex_error *err)
{
    return HEX_FAIL(err, HEX_ERR_FORMAT, "the picture is damaged or cut short");
}

static hex_status expand(span packed, hex_buffer *out, hex_error *err)
{
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    int state = inflateInit(&stream);
    while (state == Z_OK && out->size <= HEX_MAX_FILE_BYTES && !out->failed) {
        unsigned char block[1 << 14];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        state = inflate(&stream, Z_NO_FLUSH);
        hex_buffer_add(out, block, sizeof block - stream.avail_out);
    }
    inflateEnd(&stream);
    if (state == Z_MEM_ERROR || out->failed) {
        return HEX_FAIL_MEMORY(err);
    }
    if (out->size > HEX_MAX_FILE_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "the picture's record is larger than the limit of %d MiB",
                        HEX_MAX_FILE_BYTES >> 20);
    }
    return state == Z_STREAM_END ? HEX_OK : fail_damaged(err);
}

/* `text` starts after the keyword. */
static hex_status read_text(const unsigned char *type, span text, hex_buffer *out, hex_error *err)
{
    bool packed = type[0] == 'z';
    bool whole = !packed || skip(&text, 1);
    if (type[0] == 'i') {
        packed = text.size > 0 && text.data[0] != 0;
        whole = skip(&text, 2) && skip_string(&text) /* language */ && skip_string(&text);
    }
    if (!whole) {
        return fail_damaged(err);
    }
    if (packed) {
        return expand(text, out, err);
    }
    hex_buffer_add(out, text.data, text.size);
    return HEX_OK;
}

static bool holds_record(const unsigned char *type, span content)
{
    bool is_text = memcmp(type, "tEXt", FIELD) == 0 || memcmp(type, "zTXt", FIELD) == 0 ||
                   memcmp(type, "iTXt", FIELD) == 0;
    return is_text && content.size >= sizeof HEX_PNG_KEYWORD &&
           memcmp(content.data, HEX_PNG_KEYWORD, sizeof HEX_PNG_KEYWORD) == 0;
}

static hex_status find_record(span file, hex_buffer *out, hex_error *err)
{
    skip(&file, sizeof signature);
    while (file.size >= CHUNK_FRAME && read_field(file.data) <= file.size - CHUNK_FRAME) {
        const unsigned char *type = file.data + FIELD;
        span content = {type + FIELD, read_field(file.data)};
        if (memcmp(type, "IEND", FIELD) == 0) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "the picture holds no game; only a PNG from 'ndhex draw' does, and "
                            "editors may strip it");
        }
        if (holds_record(type, content)) {
            if (crc32_z(0, type, FIELD + content.size) != read_field(content.data + content.size)) {
                break;
            }
            skip(&content, sizeof HEX_PNG_KEYWORD);
            return read_text(type, content, out, err);
        }
        skip(&file, CHUNK_FRAME + content.size);
    }
    return fail_damaged(err);
}

hex_status hex_png_record_text(const void *data, size_t size, hex_bytes *out, hex_error *err)
{
    hex_buffer text = {0};
    hex_status status = find_record((span){data, size}, &text, err);
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    return hex_buffer_finish(&text, out, err);
}
