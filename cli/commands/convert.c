#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"

typedef struct {
    const char *output;
    int format;
} convert_args;

static const char *const formats[] = {[HEX_RECORD_NATIVE] = "native",
                                      [HEX_RECORD_SGF] = "sgf",
                                      [HEX_RECORD_HEXWORLD] = "hexworld",
                                      NULL};

static const struct {
    const char *extension;
    hex_record_format format;
} extensions[] = {
    {".txt", HEX_RECORD_NATIVE}, {".hex", HEX_RECORD_NATIVE},   {".ndhex", HEX_RECORD_NATIVE},
    {".sgf", HEX_RECORD_SGF},    {".url", HEX_RECORD_HEXWORLD}, {".link", HEX_RECORD_HEXWORLD},
};

static bool writes_file(const convert_args *args)
{
    return args->output && strcmp(args->output, "-") != 0;
}

static cli_exit choose_format(const cli_call *call, const convert_args *args,
                              hex_record_format *out)
{
    *out = (hex_record_format)args->format;
    const char *extension = writes_file(args) ? strrchr(args->output, '.') : NULL;
    if (cli_given(call, "format") || !extension || strchr(extension, '/')) {
        return CLI_EXIT_OK;
    }
    for (size_t i = 0; i < sizeof extensions / sizeof extensions[0]; i++) {
        if (strcasecmp(extension, extensions[i].extension) == 0) {
            *out = extensions[i].format;
            return CLI_EXIT_OK;
        }
    }
    return CLI_USAGE(call, "'%s' names no record format; use .txt, .sgf or .url, or give --format",
                     extension);
}

static cli_exit report(const cli_call *call, const convert_args *args, hex_record_format format,
                       const hex_bytes *text, const char *unread, const char *unwritten)
{
    char dropped[2 * sizeof(hex_name) + 2];
    snprintf(dropped, sizeof dropped, "%s%s%s", unread ? unread : "",
             unread && *unwritten ? ", " : "", unwritten);
    if (*dropped) {
        cli_note("dropped: %s", dropped);
    }
    if (!call->shared.json) {
        fputs(writes_file(args) ? "" : text->data, stdout);
        return CLI_EXIT_OK;
    }
    hex_json json = hex_json_start();
    hex_json_text(&json, "format", formats[format]);
    hex_json_text(&json, "dropped", *dropped ? dropped : NULL);
    hex_json_text(&json, "text", text->data);
    return cli_print_json(&json);
}

static cli_exit run_convert(const cli_call *call, const void *untyped)
{
    const convert_args *args = untyped;
    hex_record_format format = HEX_RECORD_NATIVE;
    hex_game *game = NULL;
    hex_record *record = NULL;
    hex_bytes text = {0};
    hex_name dropped = {""};
    hex_error err;
    cli_exit status = choose_format(call, args, &format);
    status = status == CLI_EXIT_OK ? cli_open_position(call, &game, &record) : status;
    if (status == CLI_EXIT_OK &&
        (hex_record_write(record, format, &text, &dropped, &err) != HEX_OK ||
         (writes_file(args) &&
          hex_file_write(args->output, text.data, text.size, &err) != HEX_OK))) {
        status = CLI_FAIL("%s", err.message);
    }
    if (status == CLI_EXIT_OK) {
        status = report(call, args, format, &text, hex_record_unread(record), dropped.text);
    }
    hex_bytes_free(&text);
    hex_record_free(record);
    hex_game_free(game);
    return status;
}

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .type = CLI_OUTPUT,
     .initial = "-",
     .offset = offsetof(convert_args, output),
     .value = "FILE",
     .help = "where to write: .txt is the native record, .sgf SGF and .url a hexworld link"},
    {.name = "format",
     .type = CLI_CHOICE,
     .offset = offsetof(convert_args, format),
     .value = "FORMAT",
     .choices = formats,
     .help = "the format, whatever the extension"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex convert game.txt -o game.sgf", "make a file that HexGui opens"},
    {"ndhex convert game.sgf --format hexworld", "print a link to share"},
    {0},
};

const cli_command cli_convert_command = {
    .name = "convert",
    .group = CLI_GROUP_FILES,
    .summary = "write a game as a native record, SGF or a hexworld link",
    .operands = "POSITION [-o FILE]",
    .description = "Keeps names, comments and variations where the format can hold them, and says "
                   "what it drops. SGF and links hold only classic 2D Hex.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(convert_args),
    .run = run_convert,
};
