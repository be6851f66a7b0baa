#include "core/records/formats.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* In the order of hex_record_format, and then those that are only read. A file is of the first kind
 * that detects it, and the last takes any text. */
static const hex_record_kind *const kinds[] = {&hex_native_kind, &hex_sgf_kind, &hex_link_kind,
                                               &hex_list_kind};

static const hex_record_kind *writable_kind(size_t format)
{
    return format < sizeof kinds / sizeof kinds[0] && kinds[format]->write ? kinds[format] : NULL;
}

const hex_record_kind *hex_record_kind_of(const char *text)
{
    size_t i = 0;
    while (kinds[i]->detect && !kinds[i]->detect(text)) {
        i++;
    }
    return kinds[i];
}

const char *hex_record_format_name(size_t format)
{
    return writable_kind(format) ? kinds[format]->name : NULL;
}

bool hex_record_format_of(const char *path, hex_record_format *out)
{
    const char *extension = strrchr(path, '.');
    for (size_t format = 0; extension && writable_kind(format); format++) {
        for (const char *const *known = kinds[format]->extensions; *known; known++) {
            if (hex_same_word(extension, *known)) {
                *out = (hex_record_format)format;
                return true;
            }
        }
    }
    return false;
}

const char *hex_next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

hex_status hex_game_index_add(hex_game_index *games, const char *start, const char *end,
                              hex_error *err)
{
    if (games->count == HEX_MAX_GAMES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a file holds at most %d games", HEX_MAX_GAMES);
    }
    hex_game_span *spans =
        hex_grow(games->spans, &games->capacity, games->count + 1, sizeof *spans);
    if (!spans) {
        return HEX_FAIL_MEMORY(err);
    }
    games->spans = spans;
    hex_game_span span = games->count > 0 ? spans[games->count - 1] : (hex_game_span){.line = 1};
    for (; games->text + span.start < start; span.start++) {
        span.line += games->text[span.start] == '\n';
    }
    span.size = (uint32_t)(end - start);
    spans[games->count++] = span;
    return HEX_OK;
}

hex_status hex_record_read(const hex_record_kind *kind, const char *start, hex_game_text *game,
                           hex_record **out, hex_error *err)
{
    *out = NULL;
    game->text = malloc(game->size + 1);
    if (!game->text) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(game->text, start, game->size);
    game->text[game->size] = '\0';
    hex_builder builder = {0};
    hex_status status = kind->read(game, &builder, err);
    free(game->text);
    game->text = NULL;
    if (status != HEX_OK) {
        hex_builder_discard(&builder);
        /* The bad argument came from the data, not from the caller. */
        return status == HEX_ERR_ARGUMENT ? HEX_ERR_FORMAT : status;
    }
    *out = hex_builder_finish(&builder);
    return HEX_OK;
}

hex_status hex_record_write_as(const hex_record *record, const hex_record_kind *kind,
                               hex_buffer *out, hex_name *dropped, hex_error *err)
{
    const hex_board *board = record->board;
    if (kind->classic_only &&
        (hex_board_dimensions(board) != 2 || hex_board_classic(board) != HEX_CLASSIC_USUAL)) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "%s holds only classic Hex, the 2D lattice board, and this game is on %s "
                        "%s; use the native record",
                        kind->noun, hex_board_kind(board), hex_size_name(board).text);
    }
    HEX_TRY(kind->write(record, out, dropped, err));
    if (out->size > HEX_MAX_FILE_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the record would be over the limit of %d MiB",
                        HEX_MAX_FILE_BYTES >> 20);
    }
    return HEX_OK;
}

hex_status hex_record_write(const hex_record *record, hex_record_format format, hex_bytes *out,
                            hex_name *dropped, hex_error *err)
{
    *out = (hex_bytes){0};
    if (!writable_kind(format)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no record format %d", (int)format);
    }
    hex_buffer text = {0};
    hex_name lost = {""};
    hex_status status = hex_record_write_as(record, kinds[format], &text, &lost, err);
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    if (dropped) {
        *dropped = lost;
    }
    return hex_buffer_finish(&text, out, err);
}
