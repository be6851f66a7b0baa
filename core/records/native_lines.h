/* The lines of a native record, for the files that read and write them. */
#ifndef CORE_RECORDS_NATIVE_LINES_H
#define CORE_RECORDS_NATIVE_LINES_H

#include "core/records/formats.h"

/* Version 2 adds labels, marks, times, SGF properties, moves after the end, and codes for control
 * characters. */
enum { HEX_NATIVE_VERSION = 2 };

typedef enum {
    KEY_VERSION,
    KEY_DIM,
    KEY_SIZE,
    KEY_BOARD,
    KEY_STEPS,
    KEY_PLAYERS,
    KEY_GOAL,
    KEY_TURNS,
    KEY_SWAP,
    SETTINGS,
    KEY_MOVES = SETTINGS,
    KEY_SETUP,
    KEY_CLEAR,
    KEY_TO_MOVE,
    KEY_NAME,
    KEY_INFO,
    KEY_COMMENT,
    KEY_LABEL,
    KEY_MARK,
    KEY_TIME,
    KEY_SGF,
    KEY_VARIATION,
    KEY_END,
    KEY_SHOW,
    KEY_NONE
} hex_native_key;

typedef struct {
    size_t number;
    hex_native_key key;
    char *value;        /* The whole line when it has no key. */
    const char *remark; /* What follows '#', or NULL. */
} hex_native_line;

/* Goes through lines that hex_lines_split has ended with zero bytes. */
typedef struct {
    char *next;
    char *end;
    hex_native_line current;
} hex_lines;

const char *hex_key_name(hex_native_key key);

/* The key at the start of `text`, and its length. */
hex_native_key hex_key_find(const char *text, size_t *length);

/* The words for marks, by hex_markup_kind. NULL past the last. */
const char *hex_mark_word(size_t kind);

/* Copies each line into `store` as two texts: what stands before its '#', and the rest. */
hex_status hex_lines_split(const hex_game_text *game, hex_buffer *store, hex_lines *out,
                           hex_error *err);

/* Moves to the next line that is not blank. False at the end. */
bool hex_lines_next(hex_lines *all);

/* Read a small number from 1 up: before more text, or as the whole value. */
hex_status hex_read_small(char **text, const char *what, int *out, hex_error *err);
hex_status hex_read_only_small(char *text, const char *what, int *out, hex_error *err);

/* Takes the quotes and escapes off a text, in place. Text without quotes stands as it is. */
hex_status hex_unquote(char *text, hex_error *err);

/* Reads the settings, wherever they stand, and starts the builder with them. */
hex_status hex_native_start(hex_lines all, hex_builder *builder, hex_error *err);

hex_status hex_native_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                            hex_error *err);

#endif
