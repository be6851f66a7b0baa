#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/suggest.h"

typedef struct {
    cli_call *call;
    void *args;
    cli_option_list options;
    char **words;
    char **end;
} parser;

bool cli_given(const cli_call *call, const char *name)
{
    for (size_t i = 0; i < call->given_count; i++) {
        if (strcmp(call->given[i]->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static cli_exit set_option(parser *p, size_t index, const char *text)
{
    const cli_option *option = p->options.items[index];
    char *base = index < p->options.own_count ? p->args : (char *)&p->call->shared;
    return cli_value_parse(p->call, option, text, base + option->offset);
}

static bool is_named(const cli_option *option, const char *word, const char **attached)
{
    if (word[1] != '-') {
        *attached = word[2] ? word + 2 + (word[2] == '=') : NULL;
        /* "-out" is more likely a long option that lost a dash than "-o ut". */
        return option->letter == word[1] && (!*attached || strpbrk(word, "=./0123456789"));
    }
    size_t length = strcspn(word + 2, "=");
    *attached = word[2 + length] ? word + 3 + length : NULL;
    return strlen(option->name) == length && strncmp(option->name, word + 2, length) == 0;
}

static cli_exit refuse_unknown(const parser *p, char *word)
{
    word[strcspn(word, "=")] = '\0';
    cli_suggestion nearest = {.typed = word + strspn(word, "-")};
    cli_suggestion_offer(&nearest, "help");
    for (size_t i = 0; i < p->options.count; i++) {
        cli_suggestion_offer(&nearest, p->options.items[i]->name);
    }
    return CLI_USAGE(p->call, "%s has no option '%s'%s", p->call->command->name, word,
                     cli_suggestion_text(&nearest, "--").text);
}

static bool is_range(const char *word)
{
    return hex_is_digit(*word) && word[strspn(word, "0123456789:-")] == '\0';
}

static cli_exit parse_option(parser *p, char *word)
{
    const char *text = NULL;
    size_t index = 0;
    while (index < p->options.count && !is_named(p->options.items[index], word, &text)) {
        index++;
    }
    if (index == p->options.count) {
        return refuse_unknown(p, word);
    }
    const cli_option *option = p->options.items[index];
    if (option->type == CLI_FLAG && text) {
        return CLI_USAGE(p->call, "--%s takes no value", option->name);
    }
    if (option->optional && !text && (p->words == p->end || !is_range(*p->words))) {
        text = "";
    }
    if (option->type != CLI_FLAG && !text) {
        if (p->words == p->end || strncmp(*p->words, "--", 2) == 0) {
            return CLI_USAGE(p->call, "--%s needs a value", option->name);
        }
        text = *p->words++;
    }
    if (!cli_given(p->call, option->name)) {
        p->call->given[p->call->given_count++] = option;
    }
    return set_option(p, index, text);
}

static cli_exit parse_operand(parser *p, const char *word)
{
    if (!(p->call->command->uses & (CLI_USES_MOVES | CLI_USES_WORD)) || p->call->shared.position) {
        return CLI_USAGE(p->call, "%s did not expect '%s'; a value with spaces needs quotes",
                         p->call->command->name, word);
    }
    p->call->shared.position = word;
    return CLI_EXIT_OK;
}

cli_exit cli_options_parse(cli_call *call, void *args, int count, char **words)
{
    parser p = {call, args, cli_options_of(call->command), words, words + count};
    cli_exit status = CLI_EXIT_OK;
    for (size_t i = 0; i < p.options.count && status == CLI_EXIT_OK; i++) {
        if (p.options.items[i]->initial) {
            status = set_option(&p, i, p.options.items[i]->initial);
        }
    }
    bool options_ended = false;
    while (p.words < p.end && status == CLI_EXIT_OK) {
        char *word = *p.words++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            status = parse_operand(&p, word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            status = parse_option(&p, word);
        }
    }
    return status;
}

void cli_options_release(const cli_command *command, void *args)
{
    for (const cli_option *option = command->options; option && option->name; option++) {
        if (option->type == CLI_TEXTS) {
            free(((cli_texts *)((char *)args + option->offset))->items);
        }
    }
}
