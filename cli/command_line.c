#include "cli/command_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/notation.h>

#include "base/text.h"
#include "cli/options.h"

static void add_word(hex_buffer *line, const char *word)
{
    bool safe = *word != '\0';
    for (const char *at = word; *at; at++) {
        safe &= hex_is_letter(*at) || hex_is_digit(*at) || strchr("+,-./:=_", *at);
    }
    hex_buffer_text(line, safe ? " " : " '");
    for (; *word; word++) {
        hex_buffer_printf(line, "%s%c", *word == '\'' ? "'\\'" : "", *word);
    }
    hex_buffer_text(line, safe ? "" : "'");
}

static void add_option(hex_buffer *line, const cli_option *option, const void *field)
{
    const cli_texts *texts = option->type == CLI_TEXTS ? field : NULL;
    for (size_t i = 0; i < (texts ? texts->count : 1); i++) {
        hex_buffer_printf(line, " --%s", option->name);
        if (texts) {
            add_word(line, texts->items[i]);
        } else if (option->type == CLI_INT) {
            hex_buffer_printf(line, " %d", *(const int *)field);
        } else if (option->type == CLI_COUNT) {
            hex_buffer_printf(line, " %" PRIu64, *(const uint64_t *)field);
        } else if (option->type == CLI_REAL || option->type == CLI_SECONDS) {
            add_word(line, hex_real_text(*(const double *)field).text);
        } else if (option->type == CLI_CHOICE) {
            add_word(line, option->choices[*(const int *)field]);
        } else if (option->type == CLI_TEXT || option->type == CLI_PATH) {
            add_word(line, *(const char *const *)field);
        }
    }
}

static bool changes_the_result(const cli_option *option)
{
    static const char *const others[] = {"json",  "threads", "kernel",    "checkpoint-every",
                                         "title", "theme",   "font-size", "width",
                                         "format"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        if (strcmp(option->name, others[i]) == 0) {
            return false;
        }
    }
    return option->type != CLI_OUTPUT;
}

void cli_command_line(const cli_call *call, hex_buffer *line)
{
    cli_option_list all = cli_options_of(call->command);
    hex_buffer_printf(line, "ndhex %s", call->command->name);
    if (call->shared.position) {
        add_word(line, call->shared.position);
    }
    for (size_t i = 0; i < call->given_count; i++) {
        const char *fields = (const char *)&call->shared;
        for (size_t own = 0; own < all.own_count; own++) {
            fields = all.items[own] == call->given[i] ? call->args : fields;
        }
        if (changes_the_result(call->given[i])) {
            add_option(line, call->given[i], fields + call->given[i]->offset);
        }
    }
    if (!line->failed) {
        hex_text_make_printable(line->data);
    }
}

void cli_print_command(const char *command, const hex_board *board, int players)
{
    printf("  ndhex %s --board %s --size %s", command, hex_board_kind(board),
           hex_size_name(board).text);
    if (players != hex_board_dimensions(board)) {
        printf(" --players %d", players);
    }
    if (strcmp(hex_board_kind(board), "custom") == 0) {
        size_t count = hex_board_step_count(board);
        printf(" --steps \"");
        for (size_t i = count / 2; i < count; i++) {
            printf("%s%s", i > count / 2 ? " " : "",
                   hex_step_name(board, hex_board_steps(board)[i]).text);
        }
        printf("\"");
    }
    printf("\n");
}
