/* The man page. */
#include <string.h>

#include "cli/help/content.h"
#include "cli/help/help.h"
#include "cli/options.h"

static void print_escaped(const char *text, size_t length)
{
    fputs("\\&", stdout);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\\') {
            fputs("\\e", stdout);
        } else if (text[i] == '\'') {
            fputs("\\(aq", stdout);
        } else {
            printf("%s%c", text[i] == '-' ? "\\" : "", text[i]);
        }
    }
}

static void print_line(const char *text)
{
    print_escaped(text, strlen(text));
    putchar('\n');
}

static void print_paragraphs(const char *text)
{
    puts(".PP");
    while (*text) {
        size_t length = strcspn(text, "\n");
        bool laid_out = strncmp(text, "  ", 2) == 0;
        fputs(length == 0 ? ".PP\n" : "", stdout);
        if (length > 0) {
            fputs(laid_out ? ".nf\n" : "", stdout);
            print_escaped(text, length);
            puts(laid_out ? "\n.fi" : "");
        }
        text += length + (text[length] == '\n');
    }
}

static void print_option(const cli_option *option)
{
    fputs(".TP\n\\fB", stdout);
    cli_paragraph synopsis = cli_option_synopsis(option);
    print_escaped(synopsis.text, strlen(synopsis.text));
    puts("\\fR");
    print_line(cli_option_explanation(option).text);
}

static void print_examples(const cli_example *examples)
{
    for (const cli_example *example = examples; example->line; example++) {
        fputs(".TP\n\\fI", stdout);
        print_escaped(example->line, strlen(example->line));
        puts("\\fR");
        print_line(example->purpose);
    }
}

static void print_command(const cli_command *command)
{
    printf(".SS \"ndhex %s", command->name);
    if (command->operands) {
        putchar(' ');
        print_escaped(command->operands, strlen(command->operands));
    }
    puts("\"");
    print_paragraphs(command->description);
    cli_option_list options = cli_options_of(command);
    for (size_t i = 0; i < options.own_count; i++) {
        print_option(options.items[i]);
    }
    for (size_t i = options.own_count; i < options.count; i++) {
        printf("%s\\fB\\-\\-%s\\fR%s\n", i == options.own_count ? ".PP\nShared options:\n" : "",
               options.items[i]->name, i + 1 < options.count ? "," : ".");
    }
    puts(".PP\nExamples:");
    print_examples(command->examples);
}

void cli_help_man(void)
{
    printf(".TH NDHEX 1 \"\" \"ndhex %s\"\n.nh\n.ad l\n", hex_version());
    puts(".SH NAME\nndhex \\- " CLI_TAGLINE "\n.SH SYNOPSIS\n\\fBndhex\\fR \\fICOMMAND\\fR "
         "[\\fIPOSITION\\fR] [\\fIOPTIONS\\fR]\n.SH DESCRIPTION");
    print_line("Up to d players take turns to place stones in a d-dimensional box. Player 1 joins "
               "the first row to the last, player 2 the columns, and player k the two ends of "
               "axis k. The first to do so wins.");
    print_paragraphs(CLI_POSITION_HELP);
    print_examples(cli_first_steps);
    puts(".SH COMMANDS");
    for (cli_group group = 0; group < CLI_GROUPS; group++) {
        for (const cli_command *const *command = cli_commands; *command; command++) {
            if ((*command)->group == group) {
                print_command(*command);
            }
        }
    }
    puts(".SH SHARED OPTIONS");
    cli_option_list shared =
        cli_options_of(&(cli_command){.uses = CLI_USES_POSITION | CLI_USES_JSON});
    for (size_t i = 0; i < shared.count; i++) {
        print_option(shared.items[i]);
    }
    puts(".SH EXIT STATUS\n0 for an answer, 1 for bad data or a failure, 2 for bad usage, and 130 "
         "after Ctrl\\-C.\n.SH SEE ALSO\nThe full manual is installed in "
         "\\fIshare/doc/ndhex\\fR.");
}
