#include "core/records/sgf_lexer.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void advance(hex_sgf_lexer *lexer, const char *to)
{
    for (; lexer->next < to; lexer->next++) {
        lexer->line += *lexer->next == '\n';
    }
}

/* Only a property of the site's own header, or the moves, can end one of its unescaped texts. */
static bool ends_little_golem_text(const char *after)
{
    static const char *const followers[] = {"PB[", "PW[", "SZ[", "RE[", "GC[", "SO[", "EV[", "DT["};
    after = hex_skip_spaces(after);
    for (size_t i = 0; i < sizeof followers / sizeof followers[0]; i++) {
        if (strncmp(after, followers[i], 3) == 0) {
            return true;
        }
    }
    if (*after == ';') {
        after = hex_skip_spaces(after + 1);
        return (*after == 'B' || *after == 'W') && after[1] == '[';
    }
    return *after == ')' && strchr("(", *hex_skip_spaces(after + 1));
}

static const char *end_of_value(const hex_sgf_lexer *lexer, const char *text)
{
    bool is_name = lexer->little_golem &&
                   (hex_sgf_is(lexer, "PB") || hex_sgf_is(lexer, "PW") || hex_sgf_is(lexer, "EV"));
    for (; *text; text++) {
        if (*text == ']' && (!is_name || ends_little_golem_text(text + 1))) {
            return text;
        }
        text += *text == '\\' && text[1] && !lexer->little_golem;
    }
    return NULL;
}

/* Old files spell properties out, as in "AddBlack"; only the capitals count. */
static void read_property(hex_sgf_lexer *lexer)
{
    size_t length = 0;
    for (; hex_is_letter(*lexer->next); lexer->next++) {
        if (*lexer->next <= 'Z' && length + 1 < sizeof lexer->property) {
            lexer->property[length++] = *lexer->next;
        }
    }
    lexer->property[length] = '\0';
    advance(lexer, hex_skip_spaces(lexer->next));
}

hex_status hex_sgf_next(hex_sgf_lexer *lexer, hex_error *err)
{
    static const char marks[] = {[SGF_OPEN] = '(', [SGF_CLOSE] = ')', [SGF_NODE] = ';'};
    advance(lexer, hex_skip_spaces(lexer->next));
    const char *mark = memchr(marks, *lexer->next, sizeof marks);
    if (mark || *lexer->next == '\0') {
        lexer->token = mark ? (hex_sgf_token)(mark - marks) : SGF_END;
        lexer->next += mark != NULL;
        lexer->property[0] = '\0';
        return HEX_OK;
    }
    const char *start = lexer->next;
    if (hex_is_letter(*start)) {
        read_property(lexer);
    }
    if (*lexer->next != '[' || lexer->property[0] == '\0') {
        bool after_text = lexer->token == SGF_VALUE && lexer->length > 12;
        int length = (int)strcspn(start, "\n");
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "expected an SGF property such as B[c3], found '%.*s'%s",
                        length < 20 ? length : 20, start,
                        after_text ? "; inside a text, write ']' as '\\]'" : "");
    }
    const char *end = end_of_value(lexer, lexer->next + 1);
    if (!end) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the value of %s lacks its ']'; is the file cut short?", lexer->property);
    }
    lexer->token = SGF_VALUE;
    lexer->value = lexer->next + 1;
    lexer->length = (size_t)(end - lexer->value);
    advance(lexer, end + 1);
    return HEX_OK;
}

bool hex_sgf_next_value(hex_sgf_lexer *lexer)
{
    hex_sgf_lexer ahead = *lexer;
    if (hex_sgf_next(&ahead, NULL) != HEX_OK || ahead.token != SGF_VALUE) {
        return false;
    }
    *lexer = ahead;
    return true;
}

hex_name hex_sgf_word(const hex_sgf_lexer *lexer)
{
    hex_name word = {""};
    size_t length = 0;
    for (size_t i = 0; i < lexer->length && length + 1 < sizeof word.text; i++) {
        if (!hex_is_space(lexer->value[i])) {
            word.text[length++] = lexer->value[i];
        }
    }
    return word;
}

hex_status hex_sgf_text(const hex_sgf_lexer *lexer, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){malloc(lexer->length + 1), 0};
    if (!out->data) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < lexer->length; i++) {
        bool escaped = lexer->value[i] == '\\' && !lexer->little_golem;
        i += escaped;
        if (!escaped || lexer->value[i] != '\n') {
            out->data[out->size++] = lexer->value[i];
        }
    }
    out->data[out->size] = '\0';
    return HEX_OK;
}
