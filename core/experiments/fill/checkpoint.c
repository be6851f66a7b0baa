/* The checkpoint file: a line for each setting, a line for each count, and a checksum. */
#include <inttypes.h>
#include <string.h>

#include "base/buffer.h"
#include "base/random.h"
#include "base/text.h"
#include "core/experiments/fill/experiment.h"

static const char title[] = "ndhex-fill-checkpoint";
enum { VERSION = 1 };

/* A sum, so that it does not depend on the order in which a board lists its steps. */
static uint64_t digest_of_steps(const hex_board *board)
{
    const hex_step *steps = hex_board_steps(board);
    uint64_t digest = 0;
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        digest += hex_mix((uint64_t)steps[i].up << 16 | steps[i].down);
    }
    return digest;
}

static uint64_t checksum(const char *text, size_t size)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum = hex_mix(sum + (unsigned char)text[i]);
    }
    return sum >> 32;
}

static void write_numbers(hex_buffer *text, const char *key, const uint64_t *values, int count)
{
    hex_buffer_text(text, key);
    for (int i = 0; i < count; i++) {
        hex_buffer_printf(text, " %" PRIu64, values[i]);
    }
    hex_buffer_text(text, "\n");
}

static void write_settings(hex_buffer *text, const hex_fill *fill, uint64_t first, uint64_t count)
{
    const hex_fill_options *settings = &fill->settings;
    hex_buffer_printf(text, "size %s\nboard %s\nsteps %016" PRIx64 "\nplayers %d\n",
                      hex_size_name(fill->board).text, hex_board_kind(fill->board),
                      digest_of_steps(fill->board), settings->players);
    write_numbers(text, "weights", fill->colours.shares.parts, settings->players);
    hex_buffer_printf(text, "colours %s\nseed %" PRIu64 "\n", settings->all ? "all" : settings->rng,
                      settings->all ? 0 : settings->seed);
    write_numbers(text, "first", &first, 1);
    write_numbers(text, "fills", &count, 1);
}

hex_status hex_fill_checkpoint_write(const hex_fill *fill, uint64_t first, uint64_t count,
                                     const hex_fill_counts *counts, hex_bytes *out, hex_error *err)
{
    hex_fill_counts own;
    *out = (hex_bytes){0};
    HEX_TRY(hex_struct_read(&own, sizeof own, counts, err));
    hex_buffer text = {0};
    hex_buffer_printf(&text, "%s %d\n", title, VERSION);
    write_settings(&text, fill, first, count);
    write_numbers(&text, "done", &own.fills, 1);
    write_numbers(&text, "crossings", own.crossings, fill->settings.players);
    write_numbers(&text, "winner-counts", own.winner_counts, fill->settings.players + 1);
    if (own.winner_counts[0] > 0) {
        write_numbers(&text, "first-draw", &own.first_draw, 1);
    }
    uint64_t sum = checksum(text.data, text.size);
    write_numbers(&text, "checksum", &sum, 1);
    return hex_buffer_finish(&text, out, err);
}

typedef struct {
    const char *at;
    int line;
} reader;

static int line_length(const char *text)
{
    return (int)strcspn(text, "\n");
}

static void next_line(reader *in)
{
    in->at += line_length(in->at);
    in->at += *in->at == '\n';
    in->line++;
}

static hex_status read_numbers(reader *in, const char *key, uint64_t *values, int count,
                               hex_error *err)
{
    bool good = strncmp(in->at, key, strlen(key)) == 0;
    const char *at = good ? in->at + strlen(key) : in->at;
    for (int i = 0; good && i < count; i++) {
        good = *at == ' ';
        at += good;
        good = good && hex_read_number(&at, &values[i]);
    }
    if (!good || line_length(at) != 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the checkpoint is damaged: line %d should be '%s' and %d number%s",
                        in->line, key, count, hex_plural((uint64_t)count));
    }
    next_line(in);
    return HEX_OK;
}

static hex_status match_settings(reader *in, const char *settings, hex_error *err)
{
    for (reader own = {settings, 0}; *own.at; next_line(&own), next_line(in)) {
        int length = line_length(in->at);
        size_t key = strcspn(own.at, " ");
        if (strncmp(in->at, own.at, key + 1) != 0) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "the checkpoint is damaged: line %d lacks '%.*s'",
                            in->line, (int)key, own.at);
        }
        if (length != line_length(own.at) || strncmp(in->at, own.at, (size_t)length) != 0) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "the checkpoint is from other settings: it has '%.*s', and this run "
                            "has '%.*s'",
                            length < 80 ? length : 80, in->at, line_length(own.at), own.at);
        }
    }
    return HEX_OK;
}

static bool add_up(const hex_fill_counts *counts, uint64_t first, uint64_t count)
{
    uint64_t left = counts->fills;
    uint64_t crossings = 0; /* Modulo 2^64. */
    bool good = counts->fills <= count;
    for (uint64_t i = 0; i <= HEX_MAX_PLAYERS; i++) {
        uint64_t own = i < HEX_MAX_PLAYERS ? counts->crossings[i] : 0;
        good = good && counts->winner_counts[i] <= left && own <= counts->fills;
        left -= counts->winner_counts[i];
        crossings += i * counts->winner_counts[i] - own;
    }
    return good && left == 0 && crossings == 0 &&
           (counts->winner_counts[0] == 0 || counts->first_draw - first < counts->fills);
}

static hex_status read_text(const char *text, const char *settings, int players,
                            hex_fill_counts *counts, hex_error *err)
{
    reader in = {text, 1};
    uint64_t version = 0;
    if (read_numbers(&in, title, &version, 1, NULL) != HEX_OK) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "this is not a checkpoint of ndhex fill");
    }
    if (version != VERSION) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the checkpoint has version %" PRIu64 ", and this ndhex reads version %d",
                        version, VERSION);
    }
    HEX_TRY(match_settings(&in, settings, err));
    HEX_TRY(read_numbers(&in, "done", &counts->fills, 1, err));
    HEX_TRY(read_numbers(&in, "crossings", counts->crossings, players, err));
    HEX_TRY(read_numbers(&in, "winner-counts", counts->winner_counts, players + 1, err));
    if (counts->winner_counts[0] > 0) {
        HEX_TRY(read_numbers(&in, "first-draw", &counts->first_draw, 1, err));
    }
    uint64_t expected = checksum(text, (size_t)(in.at - text));
    uint64_t sum = 0;
    HEX_TRY(read_numbers(&in, "checksum", &sum, 1, err));
    if (sum != expected || *hex_skip_spaces(in.at) != '\0') {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the checkpoint is damaged: its checksum is wrong");
    }
    return HEX_OK;
}

hex_status hex_fill_checkpoint_read(const hex_fill *fill, uint64_t first, uint64_t count,
                                    const void *data, size_t size, hex_fill_counts *out,
                                    hex_error *err)
{
    HEX_TRY(hex_struct_check(out, err));
    hex_buffer buffer = {0};
    hex_bytes settings = {0};
    hex_bytes text = {0};
    hex_fill_counts counts = hex_no_counts();
    write_settings(&buffer, fill, first, count);
    hex_status status = hex_buffer_finish(&buffer, &settings, err);
    if (status == HEX_OK) {
        status = hex_text_decode(data, size, &text, err);
    }
    if (status == HEX_OK) {
        status = read_text(text.data, settings.data, fill->settings.players, &counts, err);
    }
    hex_bytes_free(&settings);
    hex_bytes_free(&text);
    HEX_TRY(status);
    if (!add_up(&counts, first, count)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the checkpoint is damaged: its counts do not add up");
    }
    hex_struct_write(out, &counts, sizeof counts);
    return HEX_OK;
}
