/* The tokens of an SGF file. A lexer is a small value, so a copy of it looks ahead. */
#ifndef CORE_RECORDS_SGF_LEXER_H
#define CORE_RECORDS_SGF_LEXER_H

#include <string.h>

#include <ndhex/notation.h>

#include "base/buffer.h"

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_END } hex_sgf_token;

typedef struct {
    const char *next;
    size_t line;
    bool little_golem; /* Its values have no escapes, and may hold ']'. */
    hex_sgf_token token;
    char property[32]; /* Of the latest value. */
    const char *value;
    size_t length;
} hex_sgf_lexer;

hex_status hex_sgf_next(hex_sgf_lexer *lexer, hex_error *err);

/* Moves to the next value of the same node. False, without moving, when there is none. */
bool hex_sgf_next_value(hex_sgf_lexer *lexer);

static inline bool hex_sgf_is(const hex_sgf_lexer *lexer, const char *property)
{
    return lexer->property[0] == property[0] && strcmp(lexer->property, property) == 0;
}

/* The latest value: as a short word without spaces, or as text without its escapes. */
hex_name hex_sgf_word(const hex_sgf_lexer *lexer);
hex_status hex_sgf_text(const hex_sgf_lexer *lexer, hex_bytes *out, hex_error *err);

#endif
