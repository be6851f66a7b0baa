#include "core/play/kept.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/play.h>

#include "base/buffer.h"
#include "base/random.h"
#include "core/play/folders.h"

static const char HEADER[] = "ndhex-kept 1\n";

static const char *value_of(const char *key)
{
    return key + strlen(key) + 1;
}

/* The first key for NULL, and NULL after the last. */
static const char *next_key(const hex_kept *kept, const char *key)
{
    const char *next = key ? value_of(value_of(key)) : kept->data;
    return next && next < kept->data + kept->size ? next : NULL;
}

const char *hex_kept_get(const hex_kept *kept, const char *key)
{
    for (const char *own = NULL; (own = next_key(kept, own));) {
        if (strcmp(own, key) == 0) {
            return value_of(own);
        }
    }
    return NULL;
}

static void add_pair(hex_buffer *out, const char *key, const char *value)
{
    hex_buffer_add(out, key, strlen(key) + 1);
    hex_buffer_add(out, value, strlen(value) + 1);
}

hex_status hex_kept_set(hex_kept *kept, const char *key, const char *value, hex_error *err)
{
    if (!*key || strpbrk(key, " \n") || (value && strchr(value, '\n'))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a key is one word, and its value one line");
    }
    hex_buffer pairs = {0};
    for (const char *own = NULL; (own = next_key(kept, own));) {
        if (strcmp(own, key) != 0) {
            add_pair(&pairs, own, value_of(own));
        }
    }
    if (value && pairs.size + strlen(key) + strlen(value) + 2 > HEX_MAX_KEPT_BYTES) {
        hex_buffer_free(&pairs);
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "at most %d bytes can be kept with a game",
                        HEX_MAX_KEPT_BYTES);
    }
    if (value) {
        add_pair(&pairs, key, value);
    }
    hex_kept made;
    HEX_TRY(hex_buffer_finish(&pairs, &made, err));
    hex_bytes_free(kept);
    *kept = made;
    return HEX_OK;
}

static hex_status path_for(const char *game, bool create, hex_file_path *out, hex_error *err)
{
    hex_file_path whole;
    if (!realpath(game, whole.text)) {
        return hex_fail_io(err, "find", game, errno);
    }
    uint64_t hash = 0;
    for (const char *c = whole.text; *c; c++) {
        hash = hex_mix(hash + (unsigned char)*c);
    }
    hex_name name;
    snprintf(name.text, sizeof name.text, "kept/%016" PRIx64 ".txt", hash);
    return hex_state_file(name.text, create, out, err);
}

hex_status hex_kept_load(hex_kept *kept, const char *game, hex_error *err)
{
    hex_file_path path;
    if (path_for(game, false, &path, NULL) != HEX_OK || access(path.text, F_OK) != 0) {
        return HEX_OK;
    }
    hex_bytes file;
    HEX_TRY(hex_file_read(path.text, &file, err));
    hex_status status = HEX_OK;
    char *rest =
        strncmp(file.data, HEADER, strlen(HEADER)) == 0 ? file.data + strlen(HEADER) : NULL;
    for (char *line; status == HEX_OK && (line = strsep(&rest, "\n"));) {
        const char *key = strsep(&line, " ");
        status = line && *key ? hex_kept_set(kept, key, line, err) : HEX_OK;
    }
    hex_bytes_free(&file);
    return status;
}

hex_status hex_kept_save(const hex_kept *kept, const char *game, hex_error *err)
{
    hex_file_path path;
    if (kept->size == 0) {
        if (path_for(game, false, &path, NULL) == HEX_OK) {
            unlink(path.text);
        }
        return HEX_OK;
    }
    HEX_TRY(path_for(game, true, &path, err));
    /* A later write keeps these permissions. */
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return hex_fail_io(err, "write", path.text, errno);
    }
    close(descriptor);
    hex_buffer text = {0};
    hex_buffer_text(&text, HEADER);
    for (const char *key = NULL; (key = next_key(kept, key));) {
        hex_buffer_printf(&text, "%s %s\n", key, value_of(key));
    }
    hex_status status =
        text.failed ? HEX_FAIL_MEMORY(err) : hex_file_write(path.text, text.data, text.size, err);
    hex_buffer_free(&text);
    return status;
}
