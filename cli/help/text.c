/* Help for the terminal. */
#include <string.h>

#include <ndhex/fill.h>

#include "cli/help/content.h"
#include "cli/help/help.h"
#include "cli/options.h"

enum { WIDTH = 79, OPTION_COLUMN = 24 };

/* Starts where the cursor stands, at `indent`, and ends the last line. */
static void print_wrapped(const char *text, size_t length, int indent)
{
    const char *end = text + length;
    for (int column = indent; (text += strspn(text, " \n")) < end;) {
        int word = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + word > WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf("%s%.*s", column > indent ? " " : "", word, text);
        text += word;
    }
    putchar('\n');
}

static void print_description(const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length == 0 || strncmp(text, "  ", 2) == 0) {
            printf("%.*s\n", (int)length, text);
        } else {
            while (text[length] && !strchr("\n ", text[length + 1])) {
                length += 1 + strcspn(text + length + 1, "\n");
            }
            print_wrapped(text, length, 0);
        }
        text += length + (text[length] == '\n');
    }
}

static void print_option(const cli_option *option)
{
    int used = printf("  %s", cli_option_synopsis(option).text);
    bool fits = used + 2 <= OPTION_COLUMN;
    printf("%s%*s", fits ? "" : "\n", fits ? OPTION_COLUMN - used : OPTION_COLUMN, "");
    cli_paragraph explanation = cli_option_explanation(option);
    print_wrapped(explanation.text, strlen(explanation.text), OPTION_COLUMN);
}

static void print_examples(FILE *out, const cli_example *examples)
{
    fputs("\nExamples:\n", out);
    for (const cli_example *example = examples; example->line; example++) {
        fprintf(out, "  # %s\n  %s\n", example->purpose, example->line);
    }
}

void cli_help_explain(const cli_command *command)
{
    printf("ndhex %s: %s\n\nUsage: ndhex %s %s%s[OPTIONS]\n\n", command->name, command->summary,
           command->name, command->operands ? command->operands : "", command->operands ? " " : "");
    print_description(command->description);
    if (command->uses & CLI_USES_MOVES) {
        print_description("\n" CLI_POSITION_HELP);
    }
    cli_option_list options = cli_options_of(command);
    for (size_t i = 0; i < options.count; i++) {
        const char *heading = options.items[i]->heading;
        if (heading || i == 0) {
            printf("\n%s:\n", heading ? heading : "Options");
        }
        print_option(options.items[i]);
    }
    print_examples(stdout, command->examples);
}

void cli_help_overview(FILE *out)
{
    fputs("ndhex: " CLI_TAGLINE "\n\nUsage: ndhex COMMAND [OPTIONS]\n", out);
    for (cli_group group = 0; group < CLI_GROUPS; group++) {
        fprintf(out, "\n%s:\n", cli_group_titles[group]);
        for (const cli_command *const *command = cli_commands; *command; command++) {
            if ((*command)->group == group) {
                fprintf(out, "  %-10s %s\n", (*command)->name, (*command)->summary);
            }
        }
    }
    print_examples(out, cli_first_steps);
    fputs("\n'ndhex COMMAND --help' explains a command; 'ndhex --version' names the version.\n",
          out);
}

void cli_help_version(void)
{
    printf("ndhex %s\nfill kernel: %s\n", hex_version(), hex_fill_kernel_name(0));
}
