/* Reads a list of seats. */
#include "cli/seats/seats.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <ndhex/engine.h>
#include <ndhex/file.h>

#include "cli/seats/error.h"

const char *const cli_seat_kinds[] = {"human", "engine", "random", "uct", "htp:", NULL};

/* Each byte of the list is kept at most three times: as typed, as a label and as a word. */
struct cli_seat_storage {
    char text[3 * (CLI_MAX_SEAT_TEXT + CLI_MAX_SEATS)];
    const char *words[CLI_MAX_SEAT_TEXT];
    size_t text_used;
    size_t words_used;
};

typedef struct {
    const char *next;
    struct cli_seat_storage *storage;
    hex_error *err;
} reader;

typedef enum { LEVEL, TIME, PLAYOUTS, THREADS, NAME, SEND, TIMEOUT, SETTINGS } setting;

enum {
    FOR_ENGINE = 1 << CLI_SEAT_ENGINE,
    FOR_UCT = 1 << CLI_SEAT_UCT,
    FOR_HTP = 1 << CLI_SEAT_HTP,
    FOR_ALL = 0xff
};

static const struct {
    const char *key;
    int kinds;
} settings[SETTINGS] = {
    [LEVEL] = {"level", FOR_ENGINE | FOR_HTP},
    [TIME] = {"time", FOR_ENGINE | FOR_UCT | FOR_HTP},
    [PLAYOUTS] = {"playouts", FOR_ENGINE | FOR_UCT | FOR_HTP},
    [THREADS] = {"threads", FOR_ENGINE | FOR_UCT | FOR_HTP},
    [NAME] = {"name", FOR_ALL},
    [SEND] = {"send", FOR_HTP},
    [TIMEOUT] = {"timeout", FOR_HTP},
};

static void skip_spaces(reader *in)
{
    in->next += strspn(in->next, " \t");
}

static char *keep(reader *in, const char *text, size_t length)
{
    char *kept = in->storage->text + in->storage->text_used;
    memcpy(kept, text, length);
    kept[length] = '\0';
    in->storage->text_used += length + 1;
    return kept;
}

/* Reads up to one of `stops` that no quote or backslash protects. */
static hex_status read_word(reader *in, const char *stops, char **out)
{
    char *word = in->storage->text + in->storage->text_used;
    size_t length = 0;
    size_t without_spaces = 0;
    char quote = '\0';
    for (; *in->next && (quote || !strchr(stops, *in->next)); in->next++) {
        char c = *in->next;
        if (c == quote) {
            quote = '\0';
        } else if (!quote && (c == '"' || c == '\'')) {
            quote = c;
        } else {
            bool escaped = c == '\\' && quote != '\'' && in->next[1];
            in->next += escaped;
            word[length++] = *in->next;
            without_spaces = quote || c != ' ' ? length : without_spaces;
        }
    }
    if (quote) {
        return CLI_ERROR(in->err, HEX_ERR_ARGUMENT, "a %c is never closed", quote);
    }
    word[without_spaces] = '\0';
    in->storage->text_used += without_spaces + 1;
    *out = word;
    return HEX_OK;
}

static hex_status read_kind(reader *in, cli_seat_kind *out)
{
    size_t length = strcspn(in->next, ":, \t");
    for (int kind = 0; cli_seat_kinds[kind]; kind++) {
        if (length == strcspn(cli_seat_kinds[kind], ":") &&
            strncasecmp(in->next, cli_seat_kinds[kind], length) == 0) {
            in->next += length;
            *out = (cli_seat_kind)kind;
            return HEX_OK;
        }
    }
    return CLI_ERROR(in->err, HEX_ERR_ARGUMENT,
                     "'%.*s' is no kind of seat; use human, engine, random, uct or htp:COMMAND",
                     length < 40 ? (int)length : 40, in->next);
}

static hex_status read_count(const char *key, const char *value, uint64_t most, uint64_t *out,
                             hex_error *err)
{
    if (!hex_parse_count(value, out) || *out < 1 || *out > most) {
        return CLI_ERROR(err, HEX_ERR_ARGUMENT, "%s is '%.40s'; use a whole number from 1 to %s",
                         key, value, cli_grouped(most).text);
    }
    return HEX_OK;
}

static hex_status read_int(const char *key, const char *value, int most, int *out, hex_error *err)
{
    uint64_t count = 0;
    CLI_TRY(read_count(key, value, (uint64_t)most, &count, err));
    *out = (int)count;
    return HEX_OK;
}

static hex_status read_seconds(const char *key, const char *value, double *out, hex_error *err)
{
    if (!hex_parse_seconds(value, out) || !(*out > 0 && *out <= HEX_MAX_ENGINE_SECONDS)) {
        return CLI_ERROR(err, HEX_ERR_ARGUMENT,
                         "%s is '%.40s'; use a time such as 0.5, 200ms or 2m", key, value);
    }
    return HEX_OK;
}

static hex_status apply_setting(cli_seat_spec *spec, setting which, char *value, hex_error *err)
{
    const char *key = settings[which].key;
    switch (which) {
    case LEVEL:
        return read_int(key, value, HEX_MAX_LEVEL, &spec->effort.level, err);
    case TIME:
        return read_seconds(key, value, &spec->effort.seconds, err);
    case PLAYOUTS:
        return read_count(key, value, CLI_MAX_PLAYOUTS, &spec->effort.playouts, err);
    case THREADS:
        return read_int(key, value, HEX_MAX_THREADS, &spec->effort.threads, err);
    case TIMEOUT:
        return read_seconds(key, value, &spec->timeout, err);
    default:
        break;
    }
    hex_text_make_printable(value);
    if (value[strspn(value, " ")] == '\0' || (which == SEND && strchr(value, '#'))) {
        return CLI_ERROR(err, HEX_ERR_ARGUMENT, "%s is empty%s", key,
                         which == SEND ? ", or holds a comment" : "");
    }
    if (which == NAME) {
        spec->name = value;
    } else if (spec->send_count == CLI_MAX_SEAT_SENDS) {
        return CLI_ERROR(err, HEX_ERR_ARGUMENT, "it may send at most %d commands",
                         CLI_MAX_SEAT_SENDS);
    } else {
        spec->sends[spec->send_count++] = value;
    }
    return HEX_OK;
}

/* The length of the key when `text` starts with KEY=, else 0. */
static size_t key_length(const char *text)
{
    size_t length = 0;
    while (isalpha((unsigned char)text[length])) {
        length++;
    }
    return text[length] == '=' ? length : 0;
}

static hex_status read_setting(reader *in, cli_seat_spec *spec)
{
    size_t length = key_length(in->next);
    for (setting which = 0; which < SETTINGS; which++) {
        if (length == strlen(settings[which].key) &&
            strncasecmp(in->next, settings[which].key, length) == 0 &&
            (settings[which].kinds >> spec->kind & 1)) {
            char *value = NULL;
            in->next += length + 1;
            CLI_TRY(read_word(in, ":,", &value));
            return apply_setting(spec, which, value, in->err);
        }
    }
    length = strcspn(in->next, ":,");
    cli_error_set(in->err, "'%.*s' is no setting for it; it takes", length < 40 ? (int)length : 40,
                  in->next);
    for (setting which = 0; which < SETTINGS; which++) {
        if (settings[which].kinds >> spec->kind & 1) {
            cli_error_set(in->err, "%s %s=", in->err->message, settings[which].key);
        }
    }
    return HEX_ERR_ARGUMENT;
}

static hex_status read_command(reader *in, cli_seat_spec *spec)
{
    struct cli_seat_storage *storage = in->storage;
    spec->command = storage->words + storage->words_used;
    for (skip_spaces(in); *in->next && *in->next != ','; skip_spaces(in)) {
        char *word = NULL;
        CLI_TRY(read_word(in, " \t,", &word));
        storage->words[storage->words_used++] = word;
    }
    storage->words[storage->words_used++] = NULL;
    return HEX_OK;
}

static hex_status read_entry(reader *in, cli_seat_spec *spec)
{
    skip_spaces(in);
    const char *start = in->next;
    CLI_TRY(read_kind(in, &spec->kind));
    while (*in->next == ':') {
        in->next++;
        bool is_command = spec->kind == CLI_SEAT_HTP && key_length(in->next) == 0;
        CLI_TRY(is_command ? read_command(in, spec) : read_setting(in, spec));
    }
    if (spec->kind == CLI_SEAT_HTP && !(spec->command && spec->command[0])) {
        return CLI_ERROR(in->err, HEX_ERR_ARGUMENT, "it names no program; write htp:COMMAND");
    }
    size_t length = (size_t)(in->next - start);
    skip_spaces(in);
    if (*in->next && *in->next != ',') {
        return CLI_ERROR(in->err, HEX_ERR_ARGUMENT, "a comma is missing before '%.40s'", in->next);
    }
    spec->text = keep(in, start, length);
    char *label = keep(in, start, length);
    hex_text_make_printable(label);
    spec->label = spec->name ? spec->name : label;
    return HEX_OK;
}

hex_status cli_seats_parse(const char *text, const cli_effort *defaults, cli_seat_list *out,
                           hex_error *err)
{
    *out = (cli_seat_list){0};
    if (strlen(text) >= CLI_MAX_SEAT_TEXT) {
        return CLI_ERROR(err, HEX_ERR_ARGUMENT, "the list of seats is longer than %d bytes",
                         CLI_MAX_SEAT_TEXT - 1);
    }
    out->storage = calloc(1, sizeof *out->storage);
    if (!out->storage) {
        return CLI_ERROR_MEMORY(err);
    }
    hex_error cause;
    reader in = {text, out->storage, &cause};
    do {
        if (out->count == CLI_MAX_SEATS) {
            return CLI_ERROR(err, HEX_ERR_ARGUMENT, "there are more than %d seats", CLI_MAX_SEATS);
        }
        cli_seat_spec *spec = &out->specs[out->count++];
        if (read_entry(&in, spec) != HEX_OK) {
            return CLI_ERROR(err, HEX_ERR_ARGUMENT, "seat %zu: %s", out->count, cause.message);
        }
        if (defaults) {
            cli_effort_fill(&spec->effort, defaults);
        }
    } while (*in.next++ == ',');
    return HEX_OK;
}

void cli_seats_free(cli_seat_list *list)
{
    free(list->storage);
    *list = (cli_seat_list){0};
}
