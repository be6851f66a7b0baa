/* The lines of a native record, for the two files that read them. */
#ifndef CORE_RECORDS_NATIVE_LINES_H
#define CORE_RECORDS_NATIVE_LINES_H

#include "core/records/formats.h"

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
    KEY_VARIATION,
    KEY_END,
    KEY_SHOW,
    KEY_NONE
} hex_key;

typedef struct {
    size_t number;
    hex_key key;
    char *value; /* The whole line when it has no key. */
} hex_line;

/* Goes through lines that hex_lines_split has ended with zero bytes. */
typedef struct {
    char *next;
    char *end;
    hex_line current;
} hex_lines;

const char *hex_key_name(hex_key key);

/* The length of a key at the start of `text`, or 0. */
size_t hex_key_length(const char *text, const char *name);

/* Ends each line with one zero byte, without its comment and trailing spaces. */
hex_lines hex_lines_split(char *text);

/* Moves to the next line that is not blank. False at the end. */
bool hex_lines_next(hex_lines *all);

/* Names the line in the message of a failure. Returns `status`. */
static inline hex_status hex_line_blame(hex_status status, size_t line_number, hex_error *err)
{
    if (status != HEX_OK) {
        hex_error_prefix(err, "line %zu", line_number);
    }
    return status;
}

/* Read a small number from 1 up: before more text, or as the whole value. */
hex_status hex_read_small(char **text, const char *what, int *out, hex_error *err);
hex_status hex_read_only_small(char *text, const char *what, int *out, hex_error *err);

/* Takes the quotes and escapes off a text, in place. Text without quotes stands as it is. */
hex_status hex_unquote(char *text, hex_error *err);

/* Reads the settings, wherever they stand, and starts the builder with them. */
hex_status hex_native_start(hex_lines all, hex_builder *builder, hex_error *err);

#endif
