#include "core/play/seats.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"

enum { MOST_SEATS = 32 };

/* Each byte of the list is kept at most three times: as typed, as a label and as a word. */
struct hex_seats {
    hex_seat_entry entries[MOST_SEATS];
    int count;
    char text[3 * (HEX_MAX_SEAT_TEXT + MOST_SEATS)];
    const char *words[HEX_MAX_SEAT_TEXT];
    size_t text_used;
    size_t words_used;
    char *later_names[MOST_SEATS];
};

typedef struct {
    const char *next;
    hex_seats *storage;
    hex_error *err;
} seats_reader;

typedef enum { LEVEL, TIME, PLAYOUTS, THREADS, NAME, SEND, TIMEOUT, SETTINGS } seat_setting;

static const char *const setting_keys[SETTINGS] = {"level", "time", "playouts", "threads",
                                                   "name",  "send", "timeout"};

const char *hex_seat_word(size_t index)
{
    if (index == 0) {
        return "human";
    }
    const char *engine = hex_engine_kind_name(index - 1);
    return engine || !hex_engine_kind_name(index - 2) ? engine : "htp:";
}

static bool takes(const hex_seat_entry *entry, seat_setting which)
{
    if (entry->seat.kind != HEX_SEAT_ENGINE) {
        return which == NAME || entry->seat.kind == HEX_SEAT_HTP;
    }
    return which == LEVEL
               ? hex_engine_kind_has_levels(entry->engine)
               : which == NAME || (which < NAME && hex_engine_kind_thinks(entry->engine));
}

static void skip_spaces(seats_reader *in)
{
    in->next += strspn(in->next, " \t");
}

static char *keep(seats_reader *in, const char *text, size_t length)
{
    char *kept = in->storage->text + in->storage->text_used;
    memcpy(kept, text, length);
    kept[length] = '\0';
    in->storage->text_used += length + 1;
    return kept;
}

/* Reads up to one of `stops` that no quote or backslash protects. */
static hex_status read_word(seats_reader *in, const char *stops, char **out)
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
        return HEX_FAIL(in->err, HEX_ERR_ARGUMENT, "a %c is never closed", quote);
    }
    word[without_spaces] = '\0';
    in->storage->text_used += without_spaces + 1;
    *out = word;
    return HEX_OK;
}

static hex_status read_kind(seats_reader *in, hex_seat_entry *entry)
{
    size_t length = strcspn(in->next, ":, \t");
    const char *word = NULL;
    for (size_t index = 0; (word = hex_seat_word(index)); index++) {
        if (length == strcspn(word, ":") && strncasecmp(in->next, word, length) == 0) {
            bool outside = word[length] == ':';
            in->next += length;
            entry->engine = index - 1;
            entry->seat.word = outside ? "htp" : word;
            entry->seat.kind = outside ? HEX_SEAT_HTP : HEX_SEAT_ENGINE;
            entry->seat.kind = index == 0 ? HEX_SEAT_HUMAN : entry->seat.kind;
            return HEX_OK;
        }
    }
    hex_name kinds = {""};
    for (size_t index = 0, used = 0; (word = hex_engine_kind_name(index)); index++) {
        snprintf(kinds.text + used, sizeof kinds.text - used, ", %s", word);
        used = strlen(kinds.text);
    }
    return HEX_FAIL(in->err, HEX_ERR_ARGUMENT,
                    "'%.*s' is no kind of seat; use human%s or htp:COMMAND",
                    length < 40 ? (int)length : 40, in->next, kinds.text);
}

static hex_status read_count(const char *key, const char *value, uint64_t most, uint64_t *out,
                             hex_error *err)
{
    if (!hex_parse_count(value, out) || *out < 1 || *out > most) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "%s is '%.40s'; use a whole number from 1 to %" PRIu64, key, value, most);
    }
    return HEX_OK;
}

static hex_status read_int(const char *key, const char *value, int most, int *out, hex_error *err)
{
    uint64_t count = 0;
    HEX_TRY(read_count(key, value, (uint64_t)most, &count, err));
    *out = (int)count;
    return HEX_OK;
}

static hex_status read_seconds(const char *key, const char *value, double *out, hex_error *err)
{
    if (!hex_parse_seconds(value, out) || !(*out > 0 && *out <= HEX_MAX_ENGINE_SECONDS)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s is '%.40s'; use a time such as 0.5, 200ms or 2m",
                        key, value);
    }
    return HEX_OK;
}

static hex_status apply_setting(hex_seat_entry *entry, seat_setting which, char *value,
                                hex_error *err)
{
    const char *key = setting_keys[which];
    switch (which) {
    case LEVEL:
        return read_int(key, value, HEX_MAX_LEVEL, &entry->seat.limits.level, err);
    case TIME:
        return read_seconds(key, value, &entry->seat.limits.seconds, err);
    case PLAYOUTS:
        return read_count(key, value, HEX_MAX_PLAYOUTS, &entry->seat.limits.playouts, err);
    case THREADS:
        return read_int(key, value, HEX_MAX_THREADS, &entry->seat.limits.threads, err);
    case TIMEOUT:
        return read_seconds(key, value, &entry->timeout, err);
    default:
        break;
    }
    hex_text_make_printable(value);
    if (value[strspn(value, " ")] == '\0' || (which == SEND && strchr(value, '#'))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s is empty%s", key,
                        which == SEND ? ", or holds a comment" : "");
    }
    if (which == NAME) {
        entry->seat.name = value;
    } else if (entry->send_count == HEX_MAX_SEAT_SENDS) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "it may send at most %d commands",
                        HEX_MAX_SEAT_SENDS);
    } else {
        entry->sends[entry->send_count++] = value;
    }
    return HEX_OK;
}

/* The length of the key when `text` starts with KEY=, else 0. */
static size_t key_length(const char *text)
{
    size_t length = 0;
    while (hex_is_letter(text[length])) {
        length++;
    }
    return text[length] == '=' ? length : 0;
}

static hex_status read_setting(seats_reader *in, hex_seat_entry *entry)
{
    size_t length = key_length(in->next);
    for (seat_setting which = 0; which < SETTINGS; which++) {
        if (length == strlen(setting_keys[which]) &&
            strncasecmp(in->next, setting_keys[which], length) == 0 && takes(entry, which)) {
            char *value = NULL;
            in->next += length + 1;
            HEX_TRY(read_word(in, ":,", &value));
            return apply_setting(entry, which, value, in->err);
        }
    }
    length = strcspn(in->next, ":,");
    hex_name keys = {""};
    for (seat_setting which = 0; which < SETTINGS; which++) {
        size_t used = strlen(keys.text);
        if (takes(entry, which)) {
            snprintf(keys.text + used, sizeof keys.text - used, " %s=", setting_keys[which]);
        }
    }
    return HEX_FAIL(in->err, HEX_ERR_ARGUMENT, "'%.*s' is no setting for it; it takes%s",
                    length < 40 ? (int)length : 40, in->next, keys.text);
}

static hex_status read_command(seats_reader *in, hex_seat_entry *entry)
{
    hex_seats *storage = in->storage;
    entry->command = storage->words + storage->words_used;
    for (skip_spaces(in); *in->next && *in->next != ','; skip_spaces(in)) {
        char *word = NULL;
        HEX_TRY(read_word(in, " \t,", &word));
        storage->words[storage->words_used++] = word;
    }
    storage->words[storage->words_used++] = NULL;
    return HEX_OK;
}

static hex_status read_entry(seats_reader *in, hex_seat_entry *entry)
{
    skip_spaces(in);
    const char *start = in->next;
    HEX_TRY(read_kind(in, entry));
    while (*in->next == ':') {
        in->next++;
        bool is_command = entry->seat.kind == HEX_SEAT_HTP && key_length(in->next) == 0;
        HEX_TRY(is_command ? read_command(in, entry) : read_setting(in, entry));
    }
    if (entry->seat.kind == HEX_SEAT_HTP && !(entry->command && entry->command[0])) {
        return HEX_FAIL(in->err, HEX_ERR_ARGUMENT, "it names no program; write htp:COMMAND");
    }
    size_t length = (size_t)(in->next - start);
    skip_spaces(in);
    if (*in->next && *in->next != ',') {
        return HEX_FAIL(in->err, HEX_ERR_ARGUMENT, "a comma is missing before '%.40s'", in->next);
    }
    entry->seat.text = keep(in, start, length);
    char *label = keep(in, start, length);
    hex_text_make_printable(label);
    entry->seat.label = entry->seat.name ? entry->seat.name : label;
    return HEX_OK;
}

void hex_seat_limits_fill(hex_seat_limits *limits, const hex_seat_limits *defaults)
{
    limits->threads = limits->threads ? limits->threads : defaults->threads;
    limits->level = limits->level ? limits->level : defaults->level;
    if (limits->seconds == 0 && limits->playouts == 0) {
        limits->seconds = defaults->seconds;
        limits->playouts = defaults->playouts;
    }
}

static hex_status read_list(seats_reader *in, const hex_seat_limits *defaults)
{
    hex_seats *seats = in->storage;
    do {
        if (seats->count == MOST_SEATS) {
            return HEX_FAIL(in->err, HEX_ERR_ARGUMENT, "there are more than %d seats", MOST_SEATS);
        }
        hex_seat_entry *entry = &seats->entries[seats->count++];
        if (read_entry(in, entry) != HEX_OK) {
            hex_error_prefix(in->err, "seat %d", seats->count);
            return HEX_ERR_ARGUMENT;
        }
        if (defaults) {
            hex_seat_limits_fill(&entry->seat.limits, defaults);
        }
    } while (*in->next++ == ',');
    return HEX_OK;
}

hex_status hex_seats_parse(const char *text, const hex_seat_limits *defaults, hex_seats **out,
                           hex_error *err)
{
    *out = NULL;
    if (strlen(text) >= HEX_MAX_SEAT_TEXT) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the list of seats is longer than %d bytes",
                        HEX_MAX_SEAT_TEXT - 1);
    }
    hex_error cause;
    seats_reader in = {text, calloc(1, sizeof *in.storage), &cause};
    if (!in.storage) {
        return HEX_FAIL_MEMORY(err);
    }
    if (read_list(&in, defaults) != HEX_OK) {
        free(in.storage);
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s", cause.message);
    }
    *out = in.storage;
    return HEX_OK;
}

void hex_seats_free(hex_seats *seats)
{
    for (int index = 0; seats && index < seats->count; index++) {
        free(seats->later_names[index]);
    }
    free(seats);
}

int hex_seats_count(const hex_seats *seats)
{
    return seats->count;
}

const hex_seat *hex_seats_at(const hex_seats *seats, int index)
{
    return index >= 0 && index < seats->count ? &seats->entries[index].seat : NULL;
}

int hex_seats_people(const hex_seats *seats)
{
    int people = 0;
    for (int index = 0; index < seats->count; index++) {
        people += seats->entries[index].seat.kind == HEX_SEAT_HUMAN;
    }
    return people;
}

hex_seat_entry *hex_seats_entry(hex_seats *seats, int index)
{
    return &seats->entries[index];
}

hex_status hex_seats_set_name(hex_seats *seats, int index, const char *name, size_t length,
                              hex_error *err)
{
    char *copy = strndup(name, length);
    if (!copy) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_text_make_printable(copy);
    free(seats->later_names[index]);
    seats->later_names[index] = copy;
    seats->entries[index].seat.name = seats->entries[index].seat.label = copy;
    return HEX_OK;
}

void hex_seats_turn(hex_seats *seats, int places)
{
    for (; places > 0; places--) {
        hex_seat_entry first = seats->entries[0];
        char *name = seats->later_names[0];
        for (int index = 1; index < seats->count; index++) {
            seats->entries[index - 1] = seats->entries[index];
            seats->later_names[index - 1] = seats->later_names[index];
        }
        seats->entries[seats->count - 1] = first;
        seats->later_names[seats->count - 1] = name;
    }
}

void hex_seat_write(hex_buffer *out, const hex_seat *seat)
{
    const hex_seat_entry *entry = hex_seat_entry_of(seat);
    if (seat->kind == HEX_SEAT_HTP) {
        hex_buffer_text(out, seat->text);
        return;
    }
    hex_buffer_text(out, seat->word);
    if (takes(entry, LEVEL) && seat->limits.level) {
        hex_buffer_printf(out, ":level=%d", seat->limits.level);
    }
    if (takes(entry, TIME) && seat->limits.seconds > 0) {
        hex_buffer_printf(out, ":time=%s", hex_real_text(seat->limits.seconds).text);
    }
    if (takes(entry, PLAYOUTS) && seat->limits.playouts) {
        hex_buffer_printf(out, ":playouts=%" PRIu64, seat->limits.playouts);
    }
    hex_buffer_text(out, seat->name ? ":name=" : "");
    for (const char *c = seat->name; c && *c; c++) {
        hex_buffer_printf(out, "%s%c", strchr(":,'\"\\", *c) ? "\\" : "", *c);
    }
}
