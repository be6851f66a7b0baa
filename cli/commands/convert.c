#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"

typedef struct {
    const char *output;
    int format;
    bool all_games;
} convert_args;

typedef struct {
    hex_record_format format;
    hex_buffer text;
    hex_buffer dropped; /* A list, with each item once. */
    size_t bad_games;
} conversion;

static bool writes_file(const convert_args *args)
{
    return args->output && strcmp(args->output, "-") != 0;
}

static cli_exit choose_format(const cli_call *call, const convert_args *args,
                              hex_record_format *out)
{
    *out = (hex_record_format)args->format;
    const char *extension = writes_file(args) ? strrchr(args->output, '.') : NULL;
    if (cli_given(call, "format") || !extension || strchr(extension, '/') ||
        hex_record_format_of(args->output, out)) {
        return CLI_EXIT_OK;
    }
    return CLI_USAGE(call, "'%s' names no record format; use .txt, .sgf or .url, or give --format",
                     extension);
}

static void add_dropped(conversion *c, const char *items)
{
    while (items && *items) {
        hex_name item;
        size_t length = strcspn(items, ",");
        snprintf(item.text, sizeof item.text, "%.*s", (int)length, items);
        if (!c->dropped.data || !strstr(c->dropped.data, item.text)) {
            hex_buffer_printf(&c->dropped, "%s%s", c->dropped.size > 0 ? ", " : "", item.text);
        }
        items += length + strspn(items + length, ", ");
    }
}

static hex_status add_game(conversion *c, const hex_record *record, hex_error *err)
{
    hex_bytes text;
    hex_name dropped;
    HEX_TRY(hex_record_write(record, c->format, &text, &dropped, err));
    bool blank_line = c->text.size > 0 && strchr(text.data, '\n') < text.data + text.size - 1;
    hex_buffer_text(&c->text, blank_line ? "\n" : "");
    hex_buffer_add(&c->text, text.data, text.size);
    hex_bytes_free(&text);
    add_dropped(c, hex_record_unread(record));
    add_dropped(c, dropped.text);
    return HEX_OK;
}

static cli_exit convert_one(const cli_call *call, conversion *c)
{
    hex_game *game = NULL;
    hex_record *record = NULL;
    hex_error err;
    cli_exit status = cli_open_position(call, &game, &record);
    if (status == CLI_EXIT_OK && add_game(c, record, &err) != HEX_OK) {
        status = CLI_FAIL("%s", err.message);
    }
    hex_record_free(record);
    hex_game_free(game);
    return status;
}

static cli_exit convert_all(const cli_call *call, conversion *c)
{
    hex_collection *games = NULL;
    cli_exit opened = cli_open_all_games(call, &games);
    if (opened != CLI_EXIT_OK) {
        return opened;
    }
    size_t count = hex_collection_count(games);
    hex_status status = HEX_OK;
    for (size_t i = 0; i < count && status != HEX_ERR_MEMORY; i++) {
        hex_game *game = NULL;
        hex_record *record = NULL;
        hex_error err;
        status = cli_take_game(call, games, i, &game, &record, &err);
        status = status == HEX_OK ? add_game(c, record, &err) : status;
        if (status != HEX_OK) {
            cli_note("%s: game %zu: %s", cli_position_name(call), i + 1, err.message);
            c->bad_games++;
        }
        hex_record_free(record);
        hex_game_free(game);
    }
    hex_collection_free(games);
    if (c->bad_games > 0) {
        hex_name item;
        snprintf(item.text, sizeof item.text, "%zu bad game%s", c->bad_games,
                 hex_plural(c->bad_games));
        add_dropped(c, item.text);
    }
    return status == HEX_ERR_MEMORY || c->bad_games == count ? CLI_EXIT_FAILURE : CLI_EXIT_OK;
}

/* A stream may lead to a terminal, and SGF has no way to spell a control character. */
static void make_harmless(conversion *c)
{
    for (char *text = c->text.data; *text;) {
        uint32_t code = 0;
        size_t length = hex_utf8_read(text, &code);
        length += length == 0;
        if (hex_is_control(code) && code != '\n' && code != '\t') {
            memset(text, '?', length);
            add_dropped(c, "control characters");
        }
        text += length;
    }
}

static cli_exit deliver(const cli_call *call, const convert_args *args, conversion *c)
{
    bool printed = !writes_file(args) && !call->shared.json;
    if (!c->text.failed && (printed || (writes_file(args) && hex_file_is_stream(args->output)))) {
        make_harmless(c);
    }
    if (c->text.failed || c->dropped.failed) {
        return CLI_FAIL("out of memory");
    }
    if (c->text.size > HEX_MAX_FILE_BYTES) {
        return CLI_FAIL("the games would be over a file's limit of %d MiB",
                        HEX_MAX_FILE_BYTES >> 20);
    }
    hex_error err;
    if (writes_file(args) &&
        hex_file_write(args->output, c->text.data, c->text.size, &err) != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    if (c->dropped.data) {
        cli_note("dropped: %s", c->dropped.data);
    }
    if (!call->shared.json) {
        fputs(printed ? c->text.data : "", stdout);
        return CLI_EXIT_OK;
    }
    hex_json json = hex_json_start();
    hex_json_text(&json, "format", hex_record_format_name(c->format));
    hex_json_text(&json, "dropped", c->dropped.data);
    hex_json_text(&json, "text", c->text.data);
    return cli_print_json(&json);
}

static cli_exit run_convert(const cli_call *call, const void *untyped)
{
    const convert_args *args = untyped;
    conversion c = {0};
    cli_exit status = choose_format(call, args, &c.format);
    if (status == CLI_EXIT_OK) {
        status = args->all_games ? convert_all(call, &c) : convert_one(call, &c);
    }
    status = status == CLI_EXIT_OK ? deliver(call, args, &c) : status;
    hex_buffer_free(&c.text);
    hex_buffer_free(&c.dropped);
    return c.bad_games > 0 ? CLI_EXIT_FAILURE : status;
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
     .choice = hex_record_format_name,
     .help = "the format, whatever the extension"},
    {.name = "all-games",
     .type = CLI_FLAG,
     .offset = offsetof(convert_args, all_games),
     .help = "write every game of the file"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex convert game.txt -o game.sgf", "make a file that HexGui opens"},
    {"ndhex convert game.sgf --format hexworld", "print a link to share"},
    {"ndhex convert log.txt --size 13 --all-games -o games.sgf", "turn a log into a collection"},
    {0},
};

const cli_command cli_convert_command = {
    .name = "convert",
    .group = CLI_GROUP_FILES,
    .summary = "write a game as a native record, SGF or a hexworld link",
    .operands = "POSITION [-o FILE]",
    .description = "Keeps names, comments, marks, times and variations where the format can hold "
                   "them, and says what it drops. SGF and links hold only classic 2D Hex.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(convert_args),
    .run = run_convert,
};
