/* Tells the formats apart, and hands each to its reader or writer. */
#include <ndhex/slice.h>

#include "base/encoding.h"
#include "core/records/formats.h"
#include "core/rules/action.h"

static hex_status read_bare_list(char *text, const hex_board *board, const hex_rules *rules,
                                 hex_builder *builder, hex_error *err)
{
    hex_board_options classic = HEX_INIT(hex_board_options);
    classic.dimensions = 2;
    classic.extents[0] = classic.extents[1] = HEX_CLASSIC_SIDE;
    HEX_TRY(board ? hex_builder_start(builder, board, rules, err)
                  : hex_builder_start_sized(builder, &classic, rules, err));
    hex_status status = hex_bare_list_read(text, builder, err);
    if (status == HEX_ERR_ARGUMENT && builder->node == HEX_ROOT) {
        hex_error_prefix(err, "not a record, SGF or link, so read as moves on %s",
                         hex_size_name(builder->record->board).text);
    }
    if (status == HEX_OK && builder->node == HEX_ROOT) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "it is empty, or holds only comments");
    }
    return status;
}

static hex_status read_text(char *text, const hex_board *board, const hex_rules *rules,
                            hex_builder *builder, hex_error *err)
{
    if (hex_native_detect(text)) {
        return hex_native_read(text, builder, err);
    }
    if (hex_sgf_detect(text)) {
        return hex_sgf_read(text, builder, err);
    }
    if (hex_link_detect(text)) {
        return hex_link_read(text, builder, err);
    }
    return read_bare_list(text, board, rules, builder, err);
}

static hex_status decode(const void *data, size_t size, hex_bytes *text, hex_error *err)
{
    if (!hex_png_detect(data, size)) {
        hex_name encoding = hex_sgf_encoding(data, size);
        return hex_text_decode_or(data, size, encoding.text[0] ? encoding.text : NULL, text, err);
    }
    hex_bytes chunk;
    HEX_TRY(hex_png_record_text(data, size, &chunk, err));
    hex_status status = hex_text_decode(chunk.data, chunk.size, text, err);
    hex_bytes_free(&chunk);
    return status;
}

hex_status hex_record_parse(const void *data, size_t size, const hex_board *board,
                            const hex_rules *rules, hex_record **out, hex_error *err)
{
    *out = NULL;
    hex_bytes text;
    HEX_TRY(decode(data, size, &text, err));
    hex_builder builder = {0};
    hex_status status = read_text(text.data, board, rules, &builder, err);
    hex_bytes_free(&text);
    if (status != HEX_OK) {
        hex_builder_discard(&builder);
        /* The bad argument came from the data, not from the caller. */
        return status == HEX_ERR_ARGUMENT ? HEX_ERR_FORMAT : status;
    }
    *out = hex_builder_finish(&builder);
    if (hex_png_detect(data, size)) {
        (*out)->source = "png";
    }
    return HEX_OK;
}

static bool holds_swap(const hex_record *record)
{
    size_t i = 1;
    while (i < record->node_count && !hex_is_swap(record->nodes[i].action.kind)) {
        i++;
    }
    return i < record->node_count;
}

/* Refuses a game that is not classic Hex, and lists the rules that `format` cannot state. */
static hex_status require_classic(const hex_record *record, const char *format, hex_name *dropped,
                                  hex_error *err)
{
    const hex_board *board = record->board;
    if (hex_board_dimensions(board) != 2 || hex_slice_skew(board, hex_slicing_usual()) != 1) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "%s holds only classic Hex, the 2D lattice board, and this game is on %s "
                        "%s; use the native record",
                        format, hex_board_kind(board), hex_size_name(board).text);
    }
    const hex_rules *rules = &record->rules;
    hex_phrase_add(dropped, rules->turn_count != 2 || rules->turns[0] != 0 ? "the turn order" : "");
    hex_phrase_add(dropped, rules->swap && !holds_swap(record) ? "the swap rule" : "");
    return HEX_OK;
}

static hex_status write_as(const hex_record *record, hex_record_format format, hex_buffer *out,
                           hex_name *dropped, hex_error *err)
{
    switch (format) {
    case HEX_RECORD_NATIVE:
        hex_native_write(record, out);
        return HEX_OK;
    case HEX_RECORD_SGF:
        HEX_TRY(require_classic(record, "SGF", dropped, err));
        return hex_sgf_write(record, out, dropped, err);
    case HEX_RECORD_HEXWORLD:
        HEX_TRY(require_classic(record, "a hexworld link", dropped, err));
        return hex_hexworld_write(record, out, dropped, err);
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no record format %d", (int)format);
}

hex_status hex_record_write(const hex_record *record, hex_record_format format, hex_bytes *out,
                            hex_name *dropped, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_buffer text = {0};
    hex_name lost = {""};
    hex_status status = write_as(record, format, &text, &lost, err);
    if (status == HEX_OK && text.size > HEX_MAX_FILE_BYTES) {
        status = HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the record would be over the limit of %d MiB",
                          HEX_MAX_FILE_BYTES >> 20);
    }
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    if (dropped) {
        *dropped = lost;
    }
    return hex_buffer_finish(&text, out, err);
}

hex_status hex_game_write(const hex_game *game, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_record *record = NULL;
    HEX_TRY(hex_record_from_game(game, &record, err));
    hex_status status = hex_record_write(record, HEX_RECORD_NATIVE, out, NULL, err);
    hex_record_free(record);
    return status;
}

hex_status hex_game_save(const hex_game *game, const char *path, hex_error *err)
{
    hex_bytes text;
    HEX_TRY(hex_game_write(game, &text, err));
    hex_status status = hex_file_write(path, text.data, text.size, err);
    hex_bytes_free(&text);
    return status;
}

hex_status hex_game_load(const char *path, hex_game **out, hex_error *err)
{
    *out = NULL;
    hex_bytes file;
    HEX_TRY(hex_file_read(path, &file, err));
    hex_record *record = NULL;
    hex_status status = hex_record_parse(file.data, file.size, NULL, NULL, &record, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%.80s", path);
        return status;
    }
    status = hex_record_game(record, HEX_RECORD_END, out, err);
    hex_record_free(record);
    return status;
}
