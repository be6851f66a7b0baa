/* Whole files, and text as people save it. */
#ifndef NDHEX_FILE_H
#define NDHEX_FILE_H

#include <ndhex/limits.h>
#include <ndhex/status.h>

HEX_BEGIN_DECLS

/* Bytes that the library allocated; release them with hex_bytes_free. A zero byte follows the
 * last, so text is a C string. */
typedef struct {
    char *data;
    size_t size;
} hex_bytes;

void hex_bytes_free(hex_bytes *bytes);

/* Read a file, or an open descriptor to its end, of at most HEX_MAX_FILE_BYTES. */
hex_status hex_file_read(const char *path, hex_bytes *out, hex_error *err);
hex_status hex_file_read_descriptor(int descriptor, const char *name, hex_bytes *out,
                                    hex_error *err);

/* Writes a temporary file beside `path`, flushes it to disk and renames it, so that a failure
 * leaves the earlier file whole. It follows symbolic links and keeps the earlier permissions.
 * A stream is written to, never replaced. */
hex_status hex_file_write(const char *path, const void *data, size_t size, hex_error *err);

/* Says whether hex_file_write could write there, so that a long job can fail before it starts. */
hex_status hex_file_check_writable(const char *path, hex_error *err);

/* True for a device, a pipe, and a name of an open descriptor, such as /dev/stdout. */
bool hex_file_is_stream(const char *path);

/* True when both paths lead to one file or folder, however they are spelled. It need not exist. */
bool hex_file_same(const char *a, const char *b);

/* Makes one run the owner of a file, which need not exist, or of a folder. While the lock lives,
 * another attempt gives HEX_ERR_BUSY, in this process too. It ends with the process at the latest.
 * Take it before reading what will be saved again. */
typedef struct hex_lock hex_lock;

hex_status hex_lock_create(const char *path, hex_lock **out, hex_error *err);
void hex_lock_free(hex_lock *lock);

/* Turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with \n line ends and no byte-order mark.
 * Refuses binary data, and lines longer than HEX_MAX_LINE_BYTES. */
hex_status hex_text_decode(const void *data, size_t size, hex_bytes *out, hex_error *err);

/* Replaces control characters, noncharacters and broken UTF-8 with '?', in place, so that text from
 * a file cannot drive a terminal. */
void hex_text_make_printable(char *text);

HEX_END_DECLS

#endif
