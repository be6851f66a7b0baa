/* Completions for bash and zsh. */
#include <string.h>

#include "cli/help/help.h"
#include "cli/options.h"

static void print_command_names(void)
{
    for (const cli_command *const *command = cli_commands; *command; command++) {
        printf("%s%s", command == cli_commands ? "" : " ", (*command)->name);
    }
}

static void print_choices(const cli_option *option)
{
    for (size_t i = 0; cli_option_choice(option, i); i++) {
        printf("%s%s", i ? " " : "", cli_option_choice(option, i));
    }
}

static void print_bash_command(const cli_command *command)
{
    cli_option_list options = cli_options_of(command);
    printf("    %s)\n        case $previous in\n", command->name);
    for (size_t i = 0; i < options.count; i++) {
        const cli_option *option = options.items[i];
        if (option->type == CLI_FLAG) {
            continue;
        }
        printf("        --%s", option->name);
        if (option->letter) {
            printf(" | -%c", option->letter);
        }
        fputs(cli_takes_a_file(option) ? ") files=1 words='" : ") words='", stdout);
        print_choices(option);
        puts("' ;;");
    }
    fputs("        *)\n            words='--help", stdout);
    for (size_t i = 0; i < options.count; i++) {
        printf(" --%s", options.items[i]->name);
    }
    puts("'");
    if (command->uses & CLI_USES_MOVES) {
        puts("            [[ $current == -* ]] || files=1 words=''");
    } else if (command->uses & CLI_USES_WORD) {
        puts("            [[ $current == -* ]] || words=$commands");
    }
    puts("            ;;\n        esac\n        ;;");
}

void cli_help_bash(void)
{
    fputs("# Completions of ndhex for bash.\n_ndhex() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local words='' files='' command='' commands='",
          stdout);
    print_command_names();
    puts("'\n    ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}\n    case $command in\n"
         "    '') words=\"$commands --help --version\" ;;");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        print_bash_command(*command);
    }
    puts("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "    [[ -z $files ]] || compopt -o default 2>/dev/null\n}\ncomplete -F _ndhex ndhex");
}

/* Inside single quotes, in a description of _arguments or _describe. */
static void print_zsh_text(const char *text)
{
    for (; *text; text++) {
        if (*text == '\'') {
            fputs("'\\''", stdout);
        } else {
            printf("%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
        }
    }
}

static void print_zsh_option(const cli_option *option, const char *dashes, const char *name)
{
    printf(" \\\n        '%s%s%s[", option->type == CLI_TEXTS ? "*" : "", dashes, name);
    print_zsh_text(option->help);
    putchar(']');
    if (option->type != CLI_FLAG) {
        putchar(':');
        print_zsh_text(option->value ? option->value : "value");
        fputs(cli_takes_a_file(option) ? ":_files" : ":(", stdout);
    }
    if (option->type != CLI_FLAG && !cli_takes_a_file(option)) {
        print_choices(option);
        putchar(')');
    }
    putchar('\'');
}

static void print_zsh_command(const cli_command *command)
{
    cli_option_list options = cli_options_of(command);
    printf("%s)\n    _arguments '--help[explain this command]'", command->name);
    for (size_t i = 0; i < options.count; i++) {
        print_zsh_option(options.items[i], "--", options.items[i]->name);
        if (options.items[i]->letter) {
            print_zsh_option(options.items[i], "-", (char[]){options.items[i]->letter, '\0'});
        }
    }
    if (command->uses & CLI_USES_MOVES) {
        fputs(" \\\n        '::position:_files'", stdout);
    } else if (command->uses & CLI_USES_WORD) {
        fputs(" \\\n        '::command:(", stdout);
        print_command_names();
        fputs(")'", stdout);
    }
    puts("\n    ;;");
}

void cli_help_zsh(void)
{
    puts("#compdef ndhex\n\nif ((CURRENT == 2)); then\n    local -a ndhex_commands=(");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        printf("        '%s:", (*command)->name);
        print_zsh_text((*command)->summary);
        puts("'");
    }
    puts("    )\n    _describe command ndhex_commands\n    return\nfi\n\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        print_zsh_command(*command);
    }
    puts("esac");
}
