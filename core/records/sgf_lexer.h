/* The tokens of an SGF file. A lexer is a small value, so a copy of it looks ahead. */
#ifndef CORE_RECORDS_SGF_LEXER_H
#define CORE_RECORDS_SGF_LEXER_H

#include <ndhex/notation.h>

#include "base/buffer.h"

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_END } hex_sgf_token;

typedef struct {
    const char *next;
    size_t line;
    bool little_golem; /* Its values have no escapes, and may hold ']'. */
    hex_sgf_token token;
    char property[8]; /* Of the latest value. */
    const char *value;
    size_t length;
} hex_sgf_lexer;

/* The '(' that starts the first game, or NULL. Text before it is not SGF's. */
const char *hex_sgf_first_game(const char *text);

hex_sgf_lexer hex_sgf_lexer_start(const char *text);
hex_status hex_sgf_next(hex_sgf_lexer *lexer, hex_error *err);

/* Moves to the next value of the same node. False, without moving, when there is none. */
bool hex_sgf_next_value(hex_sgf_lexer *lexer);

bool hex_sgf_is(const hex_sgf_lexer *lexer, const char *property);

/* The latest value: as a short word without spaces, or as text without its escapes. */
hex_name hex_sgf_word(const hex_sgf_lexer *lexer);
void hex_sgf_text(const hex_sgf_lexer *lexer, hex_buffer *out);

/* The properties that hold a record's facts. Ends in NULL. */
typedef struct {
    const char *property;
    const char *key;
} hex_sgf_fact;

const hex_sgf_fact *hex_sgf_facts(void);

#endif
