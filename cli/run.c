#include "cli/run.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gsl/gsl_errno.h>

#include "cli/help/help.h"
#include "cli/message.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/suggest.h"

/* The build lists the files of cli/commands in commands.inc. */
#define COMMAND(name) extern const cli_command cli_##name##_command;
#include "commands.inc"
#undef COMMAND

const cli_command *const cli_commands[] = {
#define COMMAND(name) &cli_##name##_command,
#include "commands.inc" /* NOLINT(readability-duplicate-include) */
    NULL};

const cli_command *cli_find_command(const char *name)
{
    const char *meant = strcmp(name, "analyze") == 0 ? "analyse" : name;
    cli_suggestion nearest = {.typed = name};
    for (const cli_command *const *command = cli_commands; *command; command++) {
        if (strcmp((*command)->name, meant) == 0) {
            return *command;
        }
        cli_suggestion_offer(&nearest, (*command)->name);
    }
    cli_note_usage(NULL, "there is no command '%s'%s", name,
                   cli_suggestion_text(&nearest, "").text);
    return NULL;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static cli_exit run_command(const cli_command *command, int count, char **words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            cli_help_explain(command);
            return CLI_EXIT_OK;
        }
    }
    void *args = calloc(1, command->args_size + 1);
    if (!args) {
        return CLI_FAIL("out of memory");
    }
    cli_call call = {.command = command, .args = args};
    cli_exit status = cli_options_parse(&call, args, count, words);
    if (status == CLI_EXIT_OK) {
        status = cli_run_guarded(&call);
    }
    cli_options_release(command, args);
    free(args);
    return status;
}

static cli_exit dispatch(int argc, char **argv)
{
    if (argc < 2 || asks_for_help(argv[1])) {
        cli_help_overview(argc < 2 ? stderr : stdout);
        return argc < 2 ? CLI_EXIT_USAGE : CLI_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "-V") == 0) {
        cli_help_version();
        return CLI_EXIT_OK;
    }
    if (argv[1][0] == '-') {
        cli_suggestion nearest = {.typed = argv[1] + strspn(argv[1], "-")};
        cli_suggestion_offer(&nearest, "help");
        cli_suggestion_offer(&nearest, "version");
        return CLI_USAGE(NULL, "a command must come before '%s'%s", argv[1],
                         cli_suggestion_text(&nearest, "--").text);
    }
    const cli_command *command = cli_find_command(argv[1]);
    return command ? run_command(command, argc - 2, argv + 2) : CLI_EXIT_USAGE;
}

cli_exit cli_run(int argc, char **argv)
{
    gsl_set_error_handler_off();
    /* A closed pipe or a full quota then comes back as an error that can be explained. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    cli_exit status = dispatch(argc, argv);
    bool flushed = fflush(stdout) == 0;
    if (!flushed || ferror(stdout)) {
        cli_note("cannot write to standard output%s%s", flushed ? "" : ": ",
                 flushed ? "" : strerror(errno));
        return status == CLI_EXIT_OK ? CLI_EXIT_FAILURE : status;
    }
    return status;
}
