/* What a record format provides. Each is one hex_record_kind, listed in formats.c. */
#ifndef CORE_RECORDS_FORMATS_H
#define CORE_RECORDS_FORMATS_H

#include <ndhex/collection.h>

#include "core/records/builder.h"

enum { HEX_CLASSIC_SIDE = 11 };

#define HEX_WHITE_MOVES_FIRST                                                                   \
    "White moves first, and is read as player 2, who joins the columns; --read-as white-first " \
    "makes White player 1"

typedef struct {
    uint32_t start;
    uint32_t size;
    uint32_t line;
} hex_game_span;

/* Where the games lie in a file's decoded text. */
typedef struct {
    const char *text;
    const hex_collection_options *options; /* With a board. */
    hex_game_span *spans;
    size_t count;
    size_t capacity;
} hex_game_index;

/* Games are added in the order of the text. */
hex_status hex_game_index_add(hex_game_index *games, const char *start, const char *end,
                              hex_error *err);

/* A copy of one game's text, which a reader may overwrite. */
typedef struct {
    char *text;
    size_t line; /* Where it starts in the file. */
    size_t size; /* A reader shortens it when text that is not the game's follows. */
    const hex_collection_options *options;
} hex_game_text;

typedef struct {
    const char *name;
    const char *extensions[4];
    const char *noun;
    bool classic_only;
    bool holds_all; /* All of a record, on a board that it takes. */
    bool (*detect)(const char *text);
    hex_status (*split)(hex_game_index *games, hex_error *err);
    hex_status (*read)(hex_game_text *game, hex_builder *builder, hex_error *err);
    hex_status (*write)(const hex_record *record, hex_buffer *out, hex_name *dropped,
                        hex_error *err); /* NULL for a format that is only read. */
} hex_record_kind;

extern const hex_record_kind hex_native_kind, hex_sgf_kind, hex_link_kind, hex_list_kind;

const hex_record_kind *hex_record_kind_of(const char *text);

/* Reads the game at `start`. `game` gives its size, its line and the options. */
hex_status hex_record_read(const hex_record_kind *kind, const char *start, hex_game_text *game,
                           hex_record **out, hex_error *err);

/* Adds a record to `out`, or refuses it. */
hex_status hex_record_write_as(const hex_record *record, const hex_record_kind *kind,
                               hex_buffer *out, hex_name *dropped, hex_error *err);

/* The start of the next line, or the end of the text. */
const char *hex_next_line(const char *text);

/* Names the line in the message of a failure. Returns `status`. */
static inline hex_status hex_line_blame(hex_status status, size_t line_number, hex_error *err)
{
    if (status != HEX_OK) {
        hex_error_prefix(err, "line %zu", line_number);
    }
    return status;
}

#endif
