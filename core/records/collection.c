/* From a file's bytes to its games, and from a game back into its file. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/text.h"
#include "core/records/formats.h"
#include "core/records/png_record.h"
#include "core/records/sgf_names.h"

struct hex_collection {
    hex_bytes text;
    bool from_picture;
    const hex_record_kind *kind;
    hex_board *board;
    hex_rules rules;
    hex_collection_options options; /* Points to the two above. */
    hex_game_index games;
};

const char *hex_reading_name(size_t reading)
{
    static const char *const names[] = {"auto",       "one-game",    "game-a-line", "swap-pieces",
                                        "swap-sides", "black-first", "white-first"};
    return reading < sizeof names / sizeof names[0] ? names[reading] : NULL;
}

static hex_status decode(hex_collection *collection, hex_error *err)
{
    hex_bytes *text = &collection->text;
    collection->from_picture = hex_png_detect(text->data, text->size);
    if (collection->from_picture) {
        hex_bytes chunk;
        HEX_TRY(hex_png_record_text(text->data, text->size, &chunk, err));
        hex_bytes_free(text);
        *text = chunk;
    }
    hex_name encoding = hex_sgf_encoding(text->data, text->size);
    return hex_text_decode_in_place(text, encoding.text[0] ? encoding.text : NULL, err);
}

static hex_status keep_options(hex_collection *collection, const hex_collection_options *given,
                               hex_error *err)
{
    hex_collection_options *options = &collection->options;
    HEX_TRY(hex_struct_read(options, sizeof *options, given, err));
    if (!hex_reading_name(options->reading)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no reading %d", (int)options->reading);
    }
    HEX_TRY(hex_struct_read(&collection->rules, sizeof collection->rules, options->rules, err));
    collection->rules.struct_size = sizeof collection->rules;
    options->rules = &collection->rules;
    if (options->board) {
        collection->board = hex_board_retain(options->board);
        return HEX_OK;
    }
    hex_board_options classic = HEX_INIT(hex_board_options);
    classic.dimensions = 2;
    classic.extents[0] = classic.extents[1] = HEX_CLASSIC_SIDE;
    HEX_TRY(hex_board_create(&classic, &collection->board, err));
    options->board = collection->board;
    return HEX_OK;
}

static hex_status find_games(hex_collection *collection, const hex_collection_options *options,
                             hex_error *err)
{
    HEX_TRY(keep_options(collection, options, err));
    HEX_TRY(decode(collection, err));
    collection->kind = hex_record_kind_of(collection->text.data);
    collection->games.text = collection->text.data;
    collection->games.options = &collection->options;
    return collection->kind->split(&collection->games, err);
}

hex_status hex_collection_create(hex_bytes *file, const hex_collection_options *options,
                                 hex_collection **out, hex_error *err)
{
    *out = NULL;
    hex_collection *collection = calloc(1, sizeof *collection);
    if (!collection) {
        hex_bytes_free(file);
        return HEX_FAIL_MEMORY(err);
    }
    collection->text = *file;
    *file = (hex_bytes){0};
    hex_status status = find_games(collection, options, err);
    if (status != HEX_OK) {
        hex_collection_free(collection);
        return status;
    }
    *out = collection;
    return HEX_OK;
}

hex_status hex_collection_parse(const void *data, size_t size,
                                const hex_collection_options *options, hex_collection **out,
                                hex_error *err)
{
    *out = NULL;
    hex_bytes file;
    HEX_TRY(hex_bytes_copy(data, size, &file, err));
    return hex_collection_create(&file, options, out, err);
}

void hex_collection_free(hex_collection *collection)
{
    if (collection) {
        hex_bytes_free(&collection->text);
        hex_board_free(collection->board);
        free(collection->games.spans);
        free(collection);
    }
}

size_t hex_collection_count(const hex_collection *collection)
{
    return collection->games.count;
}

const char *hex_collection_format(const hex_collection *collection)
{
    return collection->kind->name;
}

/* `size` receives the length of the game's own text. */
static hex_status read_game(const hex_collection *collection, size_t index, hex_record **out,
                            size_t *size, hex_error *err)
{
    *out = NULL;
    size_t count = collection->games.count;
    if (index >= count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no game %zu: it holds %zu game%s",
                        index + 1, count, hex_plural(count));
    }
    hex_game_span span = collection->games.spans[index];
    hex_game_text game = {.line = span.line, .size = span.size, .options = &collection->options};
    HEX_TRY(hex_record_read(collection->kind, collection->text.data + span.start, &game, out, err));
    (*out)->index_in_file = index;
    (*out)->source = collection->from_picture ? "png" : (*out)->source;
    *size = game.size;
    return HEX_OK;
}

hex_status hex_collection_record(const hex_collection *collection, size_t index, hex_record **out,
                                 hex_error *err)
{
    size_t size = 0;
    return read_game(collection, index, out, &size, err);
}

hex_status hex_record_parse(const void *data, size_t size, const hex_board *board,
                            const hex_rules *rules, hex_record **out, hex_error *err)
{
    *out = NULL;
    hex_collection_options options = {sizeof options, board, rules, HEX_READ_AUTO};
    hex_collection *collection = NULL;
    HEX_TRY(hex_collection_parse(data, size, &options, &collection, err));
    hex_status status = hex_collection_record(collection, 0, out, err);
    if (status == HEX_OK && collection->games.count > 1) {
        hex_phrase_add(&(*out)->unread, "the games after the first");
    }
    hex_collection_free(collection);
    return status;
}

/* Checks that the file's own format loses nothing of the game that is there. */
static hex_status check_rewritable(const hex_collection *file, const hex_record *record,
                                   size_t *size, hex_error *err)
{
    bool lone_list = file->kind == &hex_list_kind && file->games.count == 1;
    if (file->from_picture || !(file->kind->holds_all || lone_list)) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "a game cannot be saved into %s without loss",
                        file->from_picture ? "a picture" : file->kind->noun);
    }
    hex_record *old = NULL;
    HEX_TRY(read_game(file, record->index_in_file, &old, size, err));
    hex_name unread = old->unread;
    if (!hex_record_has_rules(old, record->board, &record->rules)) {
        hex_phrase_add(&unread, "a game with another board or other rules");
    }
    hex_record_free(old);
    return unread.text[0]
               ? HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "saving into it would lose %s", unread.text)
               : HEX_OK;
}

static hex_status splice(const hex_record *record, const hex_collection *file, hex_buffer *out,
                         hex_error *err)
{
    size_t size = 0;
    HEX_TRY(check_rewritable(file, record, &size, err));
    size_t start = file->games.spans[record->index_in_file].start;
    hex_buffer_add(out, file->text.data, start);
    hex_name dropped = {""};
    const hex_record_kind *kind = file->kind->write ? file->kind : &hex_native_kind;
    HEX_TRY(hex_record_write_as(record, kind, out, &dropped, err));
    const char *rest = file->text.data + start + size;
    /* The writer has ended its line. A blank one keeps its '#' lines from the next record. */
    rest += *rest == '\n';
    hex_buffer_text(out, *rest && kind == &hex_native_kind ? "\n" : "");
    hex_buffer_text(out, rest);
    return HEX_OK;
}

hex_status hex_record_write_into(const hex_record *record, const void *file, size_t size,
                                 hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_collection_options options = {sizeof options, record->board, &record->rules, HEX_READ_AUTO};
    hex_collection *collection = NULL;
    HEX_TRY(hex_collection_parse(file, size, &options, &collection, err));
    hex_buffer text = {0};
    hex_status status = splice(record, collection, &text, err);
    hex_collection_free(collection);
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    return hex_buffer_finish(&text, out, err);
}
