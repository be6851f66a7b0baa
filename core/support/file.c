#include <ndhex/file.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/support/buffer.h"

enum { MOST_LINKS = 40, MOST_TEMPORARIES = 1000, LONGEST_SHOWN = 160 };

typedef struct {
    char text[PATH_MAX];
} file_path;

static hex_status fail_io(hex_error *err, const char *verb, const char *name, int cause)
{
    char reason[96] = "unknown error";
    strerror_r(cause, reason, sizeof reason);
    /* The end of a long path says more than its start, and the reason must fit. */
    size_t length = strlen(name);
    size_t skipped = length > LONGEST_SHOWN ? length - LONGEST_SHOWN : 0;
    return HEX_FAIL(err, HEX_ERR_IO, "cannot %s %s%s: %s", verb, skipped ? "..." : "",
                    length ? name + skipped : "''", reason);
}

static hex_status fail_too_large(hex_error *err, const char *name)
{
    return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%.160s is larger than the limit of %d MiB", name,
                    HEX_MAX_FILE_BYTES >> 20);
}

hex_status hex_file_read_descriptor(int descriptor, const char *name, hex_bytes *out,
                                    hex_error *err)
{
    *out = (hex_bytes){0};
    struct stat about;
    if (fstat(descriptor, &about) == 0 && about.st_size > HEX_MAX_FILE_BYTES) {
        return fail_too_large(err, name);
    }
    hex_buffer buffer = {0};
    char block[1 << 14];
    ssize_t got = 0;
    while (!buffer.failed && (got = read(descriptor, block, sizeof block)) != 0) {
        if (got < 0 || buffer.size + (size_t)got > HEX_MAX_FILE_BYTES) {
            int cause = errno;
            hex_buffer_free(&buffer);
            return got < 0 ? fail_io(err, "read", name, cause) : fail_too_large(err, name);
        }
        hex_buffer_add(&buffer, block, (size_t)got);
    }
    return hex_buffer_finish(&buffer, out, err);
}

hex_status hex_file_read(const char *path, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return fail_io(err, "read", path, errno);
    }
    hex_status status = hex_file_read_descriptor(descriptor, path, out, err);
    close(descriptor);
    return status;
}

/* The functions below return 0 or an errno value. */

static int write_all(int descriptor, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        data += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return 0;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath, it also follows a link to a file that does not exist yet. */
static int follow_links(const char *path, file_path *target)
{
    if (snprintf(target->text, sizeof target->text, "%s", path) >= (int)sizeof target->text) {
        return ENAMETOOLONG;
    }
    for (int links = 0; links < MOST_LINKS; links++) {
        file_path link;
        ssize_t length = readlink(target->text, link.text, sizeof link.text);
        if (length <= 0) {
            return *path ? 0 : ENOENT;
        }
        size_t kept = link.text[0] == '/' ? 0 : folder_length(target->text);
        if (kept + (size_t)length >= sizeof target->text) {
            return ENAMETOOLONG;
        }
        memcpy(target->text + kept, link.text, (size_t)length);
        target->text[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

/* Opens a new file in the folder of the file that `path` leads to. */
static int open_temporary(const char *path, file_path *target, file_path *temporary,
                          int *descriptor)
{
    int cause = follow_links(path, target);
    if (cause != 0) {
        return cause;
    }
    if (access(target->text, W_OK) != 0 && errno != ENOENT) {
        return errno;
    }
    for (int attempt = 0; attempt < MOST_TEMPORARIES; attempt++) {
        if (snprintf(temporary->text, sizeof temporary->text, "%.*s.ndhex-%ld-%d.tmp",
                     (int)folder_length(target->text), target->text, (long)getpid(),
                     attempt) >= (int)sizeof temporary->text) {
            return ENAMETOOLONG;
        }
        *descriptor = open(temporary->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*descriptor >= 0 || errno != EEXIST) {
            return *descriptor >= 0 ? 0 : errno;
        }
    }
    return EEXIST;
}

static int replace_file(const char *path, const struct stat *earlier, const void *data, size_t size)
{
    file_path target;
    file_path temporary;
    int descriptor = -1;
    int cause = open_temporary(path, &target, &temporary, &descriptor);
    if (cause != 0) {
        return cause;
    }
    if (earlier) {
        fchmod(descriptor, earlier->st_mode & 0777); /* Some file systems have no permissions. */
    }
    cause = write_all(descriptor, data, size);
    if (cause == 0 && fsync(descriptor) != 0 && errno != EINVAL) {
        cause = errno;
    }
    if (close(descriptor) != 0 && cause == 0) {
        cause = errno;
    }
    if (cause == 0 && rename(temporary.text, target.text) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(temporary.text);
    }
    return cause;
}

static int write_device(const char *path, const void *data, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int cause = write_all(descriptor, data, size);
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

hex_status hex_file_write(const char *path, const void *data, size_t size, hex_error *err)
{
    struct stat earlier;
    bool exists = stat(path, &earlier) == 0;
    int cause = exists && !S_ISREG(earlier.st_mode)
                    ? write_device(path, data, size)
                    : replace_file(path, exists ? &earlier : NULL, data, size);
    return cause == 0 ? HEX_OK : fail_io(err, "write", path, cause);
}

static int try_writing(const char *path)
{
    struct stat earlier;
    if (stat(path, &earlier) == 0 && !S_ISREG(earlier.st_mode)) {
        if (S_ISDIR(earlier.st_mode)) {
            return EISDIR;
        }
        return access(path, W_OK) == 0 ? 0 : errno;
    }
    file_path target;
    file_path temporary;
    int descriptor = -1;
    int cause = open_temporary(path, &target, &temporary, &descriptor);
    if (cause == 0) {
        close(descriptor);
        unlink(temporary.text);
    }
    return cause;
}

hex_status hex_file_check_writable(const char *path, hex_error *err)
{
    int cause = try_writing(path);
    return cause == 0 ? HEX_OK : fail_io(err, "write", path, cause);
}
