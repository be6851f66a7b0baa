#include "core/records/sgf_lexer.h"

#include <string.h>

#include "base/text.h"
#include "core/records/formats.h"

const hex_sgf_fact *hex_sgf_facts(void)
{
    static const hex_sgf_fact facts[] = {
        {"PB", "name1"},     {"PW", "name2"},     {"BR", "rank1"}, {"WR", "rank2"},
        {"GN", "title"},     {"DT", "date"},      {"EV", "event"}, {"RO", "round"},
        {"PC", "place"},     {"SO", "source"},    {"GC", "about"}, {"US", "author"},
        {"AN", "annotator"}, {"CP", "copyright"}, {"TM", "time"},  {"RE", "result"},
        {NULL, NULL},
    };
    return facts;
}

const char *hex_sgf_first_game(const char *text)
{
    while ((text = strchr(text, '(')) && *hex_skip_spaces(text + 1) != ';') {
        text++;
    }
    return text;
}

bool hex_sgf_detect(const char *text)
{
    return hex_sgf_first_game(text) != NULL;
}

hex_name hex_sgf_encoding(const char *data, size_t size)
{
    enum { LONGEST = 32, HEADER = 4096 };
    hex_name name = {""};
    for (size_t i = 0; i + 3 < size && i < HEADER; i++) {
        if (memcmp(data + i, "CA[", 3) == 0) {
            const char *start = data + i + 3;
            const char *end = memchr(start, ']', size - i - 3);
            if (end && end - start < LONGEST && !memchr(start, '/', (size_t)(end - start))) {
                memcpy(name.text, start, (size_t)(end - start));
            }
            break;
        }
    }
    return name;
}

/* Another program that saves one of the site's games adds GM, and writes ordinary SGF. */
static bool is_little_golem(const char *text)
{
    const char *source = strstr(text, "SO[");
    const char *site = source ? strstr(source, "littlegolem") : NULL;
    return site && site < source + strcspn(source, "]") && !strstr(text, "GM[11]");
}

static void advance(hex_sgf_lexer *lexer, const char *to)
{
    for (; lexer->next < to; lexer->next++) {
        lexer->line += *lexer->next == '\n';
    }
}

hex_sgf_lexer hex_sgf_lexer_start(const char *text)
{
    hex_sgf_lexer lexer = {.next = text, .line = 1, .little_golem = is_little_golem(text)};
    advance(&lexer, hex_sgf_first_game(text));
    return lexer;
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
        return HEX_FAIL(err, HEX_ERR_FORMAT, "expected an SGF property such as B[c3], found '%.*s'",
                        (int)strnlen(start, 20), start);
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

bool hex_sgf_is(const hex_sgf_lexer *lexer, const char *property)
{
    return strcmp(lexer->property, property) == 0;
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

void hex_sgf_text(const hex_sgf_lexer *lexer, hex_buffer *out)
{
    for (size_t i = 0; i < lexer->length; i++) {
        bool escaped = lexer->value[i] == '\\' && !lexer->little_golem;
        i += escaped;
        if (!escaped || lexer->value[i] != '\n') {
            hex_buffer_add(out, &lexer->value[i], 1);
        }
    }
}
