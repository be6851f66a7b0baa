#include "cli/help/help.h"
#include "cli/run.h"

typedef struct {
    int format;
} help_args;

enum { AS_TEXT, AS_MAN, AS_BASH, AS_ZSH };
static const char *const formats[] = {"text", "man", "bash", "zsh", NULL};

static cli_exit run_help(const cli_call *call, const void *untyped)
{
    static void (*const writers[])(void) = {
        [AS_MAN] = cli_help_man, [AS_BASH] = cli_help_bash, [AS_ZSH] = cli_help_zsh};
    const help_args *args = untyped;
    if (args->format != AS_TEXT) {
        writers[args->format]();
    } else if (!call->shared.position) {
        cli_help_overview(stdout);
    } else {
        const cli_command *command = cli_find_command(call->shared.position);
        if (!command) {
            return CLI_EXIT_USAGE;
        }
        cli_help_explain(command);
    }
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {.name = "format",
     .type = CLI_CHOICE,
     .offset = offsetof(help_args, format),
     .value = "FORMAT",
     .initial = "text",
     .choices = formats,
     .help = "text, the whole man page, or the completions for bash or zsh"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex help fill", "explain one command"},
    {"ndhex help --format bash", "print the completions for bash"},
    {0},
};

const cli_command cli_help_command = {
    .name = "help",
    .group = CLI_GROUP_HELP,
    .summary = "explain a command, or print the man page or shell completions",
    .operands = "[COMMAND]",
    .description = "Lists the commands, or explains one of them.",
    .uses = CLI_USES_WORD,
    .options = options,
    .examples = examples,
    .args_size = sizeof(help_args),
    .run = run_help,
};
