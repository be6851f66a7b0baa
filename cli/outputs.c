#include "cli/outputs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/options.h"

/* Where "-" leads while a command runs. */
static char standard_output[32];

static const char **path_field(const cli_call *call, const cli_option *option)
{
    return (const char **)((char *)call->args + option->offset);
}

static const char *output_path(const cli_call *call, const cli_option *option)
{
    return option->type == CLI_OUTPUT ? *path_field(call, option) : NULL;
}

static bool is_dash(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool would_replace(const char *output, const char *other, bool other_is_input)
{
    if (!other || is_dash(output) || hex_file_is_stream(output)) {
        return false;
    }
    const char *dash = other_is_input ? "/dev/stdin" : "/dev/stdout";
    return hex_file_same(output, is_dash(other) ? dash : other);
}

static cli_exit check_apart(const cli_call *call, const cli_option *output, const char *path)
{
    if (!output->continues && call->command->uses & CLI_USES_MOVES &&
        would_replace(path, call->shared.position, true)) {
        return CLI_USAGE(call, "--%s would replace %s, which holds the position; name another file",
                         output->name, path);
    }
    for (const cli_option *other = call->command->options; other->name; other++) {
        const char *named =
            other != output && cli_takes_a_file(other) ? *path_field(call, other) : NULL;
        bool is_input = other->type == CLI_PATH;
        if (is_input && would_replace(path, named, true)) {
            return CLI_USAGE(call, "--%s would replace %s, which --%s reads; name another file",
                             output->name, path, other->name);
        }
        if (!is_input && (would_replace(path, named, false) || (is_dash(path) && is_dash(named)))) {
            return CLI_USAGE(call, "--%s and --%s would both go to %s", output->name, other->name,
                             is_dash(path) ? "standard output" : path);
        }
    }
    return CLI_EXIT_OK;
}

static cli_exit run_piped(cli_call *call, const cli_option *piped)
{
    if (call->shared.json) {
        return CLI_USAGE(call, "--%s and --json would both go to standard output", piped->name);
    }
    int descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (descriptor < 0) {
        return CLI_FAIL("cannot write to standard output: %s", strerror(errno));
    }
    snprintf(standard_output, sizeof standard_output, "/dev/fd/%d", descriptor);
    *path_field(call, piped) = standard_output;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cli_exit status = call->command->run(call, call->args);
    fflush(stdout);
    dup2(descriptor, STDOUT_FILENO);
    close(descriptor);
    return status;
}

cli_exit cli_run_guarded(cli_call *call)
{
    const cli_option *piped = NULL;
    for (const cli_option *option = call->command->options; option && option->name; option++) {
        const char *path = output_path(call, option);
        cli_exit status = path ? check_apart(call, option, path) : CLI_EXIT_OK;
        if (status != CLI_EXIT_OK) {
            return status;
        }
        piped = is_dash(path) && !is_dash(option->initial) ? option : piped;
    }
    return piped ? run_piped(call, piped) : call->command->run(call, call->args);
}

cli_exit cli_check_outputs(const cli_call *call)
{
    for (const cli_option *option = call->command->options; option->name; option++) {
        const char *path = output_path(call, option);
        hex_error err;
        if (path && !is_dash(path) && hex_file_check_writable(path, &err) != HEX_OK) {
            return CLI_FAIL("%s", err.message);
        }
    }
    return CLI_EXIT_OK;
}

const char *cli_output_name(const char *path)
{
    return path == standard_output ? "standard output" : path;
}

cli_exit cli_write_output(const char *path, hex_bytes *bytes)
{
    hex_error err;
    hex_status status = hex_file_write(path, bytes->data, bytes->size, &err);
    hex_bytes_free(bytes);
    return cli_report(status, &err);
}

cli_exit cli_print_json(hex_json *json)
{
    hex_bytes text;
    hex_error err;
    hex_status status = hex_json_finish(json, &text, &err);
    if (status == HEX_OK) {
        puts(text.data);
    }
    hex_bytes_free(&text);
    return cli_report(status, &err);
}
