#include "core/records/checkpoint.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"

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

void hex_checkpoint_write_numbers(hex_buffer *text, const char *key, const uint64_t *values,
                                  int count)
{
    hex_buffer_text(text, key);
    for (int i = 0; i < count; i++) {
        hex_buffer_printf(text, " %" PRIu64, values[i]);
    }
    hex_buffer_text(text, "\n");
}

static int line_length(const char *text)
{
    return (int)strcspn(text, "\n");
}

static void next_line(hex_checkpoint_reader *in)
{
    in->at += line_length(in->at);
    in->at += *in->at == '\n';
    in->line++;
}

hex_status hex_checkpoint_read_numbers(hex_checkpoint_reader *in, const char *key, uint64_t *values,
                                       int count, hex_error *err)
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

static hex_status match_settings(hex_checkpoint_reader *in, const char *settings, hex_error *err)
{
    for (hex_checkpoint_reader own = {settings, 0}; *own.at; next_line(&own), next_line(in)) {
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

void hex_checkpoint_write_board(hex_buffer *text, const hex_board *board, int players)
{
    hex_buffer_printf(text, "board %s\nsteps %016" PRIx64 "\nplayers %d\n", hex_board_kind(board),
                      digest_of_steps(board), players);
}

hex_status hex_checkpoint_write(const hex_checkpoint_format *format, const void *job,
                                hex_bytes *out, hex_error *err)
{
    hex_buffer text = {0};
    hex_buffer_printf(&text, "ndhex-%s-checkpoint %d\n", format->command, format->version);
    format->write_settings(&text, job);
    format->write_state(&text, job);
    uint64_t sum = checksum(text.data, text.size);
    hex_checkpoint_write_numbers(&text, "checksum", &sum, 1);
    return hex_buffer_finish(&text, out, err);
}

static hex_status read_text(const hex_checkpoint_format *format, void *job, const char *text,
                            const char *settings, hex_error *err)
{
    hex_checkpoint_reader in = {text, 1};
    char title[40];
    snprintf(title, sizeof title, "ndhex-%s-checkpoint", format->command);
    uint64_t version = 0;
    if (hex_checkpoint_read_numbers(&in, title, &version, 1, NULL) != HEX_OK) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "this is not a checkpoint of ndhex %s",
                        format->command);
    }
    if (version != (uint64_t)format->version) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the checkpoint has version %" PRIu64 ", and this ndhex reads version %d",
                        version, format->version);
    }
    HEX_TRY(match_settings(&in, settings, err));
    HEX_TRY(format->read_state(&in, job, err));
    uint64_t expected = checksum(text, (size_t)(in.at - text));
    uint64_t sum = 0;
    HEX_TRY(hex_checkpoint_read_numbers(&in, "checksum", &sum, 1, err));
    if (sum != expected || *hex_skip_spaces(in.at) != '\0') {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the checkpoint is damaged: its checksum is wrong");
    }
    return HEX_OK;
}

hex_status hex_checkpoint_read(const hex_checkpoint_format *format, void *job, const void *data,
                               size_t size, hex_error *err)
{
    hex_buffer buffer = {0};
    hex_bytes settings = {0};
    hex_bytes text = {0};
    format->write_settings(&buffer, job);
    hex_status status = hex_buffer_finish(&buffer, &settings, err);
    if (status == HEX_OK) {
        status = hex_text_decode(data, size, &text, err);
    }
    if (status == HEX_OK) {
        status = read_text(format, job, text.data, settings.data, err);
    }
    hex_bytes_free(&settings);
    hex_bytes_free(&text);
    return status;
}

hex_status hex_checkpoint_save(const hex_checkpoint_file *file, hex_error *err)
{
    hex_bytes text = {0};
    hex_status status = file->write(file->context, &text, err);
    if (status == HEX_OK) {
        status = hex_file_write(file->path, text.data, text.size, err);
    }
    hex_bytes_free(&text);
    return status;
}

hex_status hex_checkpoint_resume(hex_checkpoint_file *file, hex_error *err)
{
    const char *path = file->path;
    if (hex_file_is_stream(path)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a checkpoint is read again, so it must be a file");
    }
    HEX_TRY(hex_lock_create(path, &file->lock, err));
    hex_bytes text = {0};
    if (access(path, F_OK) == 0 || errno != ENOENT) {
        HEX_TRY(hex_file_read(path, &text, err));
    }
    /* An empty file is what mktemp makes. */
    hex_status status =
        text.size > 0 ? file->read(file->context, &text, err) : hex_checkpoint_save(file, err);
    if (status != HEX_OK && text.size > 0) {
        hex_error_prefix(err, "%.70s: ", path);
    }
    hex_bytes_free(&text);
    return status;
}
