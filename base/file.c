#include <ndhex/file.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/path.h"

enum { MOST_TEMPORARIES = 1000 };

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
            return got < 0 ? hex_fail_io(err, "read", name, cause) : fail_too_large(err, name);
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
        return hex_fail_io(err, "read", path, errno);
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

/* Opens a new file in the target's folder. */
static int open_temporary(const hex_file_path *target, hex_file_path *temporary, int *descriptor)
{
    if (access(target->text, W_OK) != 0 && errno != ENOENT) {
        return errno;
    }
    for (int attempt = 0; attempt < MOST_TEMPORARIES; attempt++) {
        if (snprintf(temporary->text, sizeof temporary->text, "%.*s.ndhex-%ld-%d.tmp",
                     (int)target->folder_length, target->text, (long)getpid(),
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

/* Some file systems cannot sync, and say so with EINVAL. */
static int sync_and_close(int descriptor, int cause)
{
    if (cause == 0 && fsync(descriptor) != 0 && errno != EINVAL) {
        cause = errno;
    }
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

static int replace_file(const hex_file_path *target, const void *data, size_t size)
{
    hex_file_path temporary;
    int descriptor = -1;
    int cause = open_temporary(target, &temporary, &descriptor);
    if (cause != 0) {
        return cause;
    }
    struct stat earlier;
    if (stat(target->text, &earlier) == 0) {
        fchmod(descriptor, earlier.st_mode & 0777); /* Some file systems have no permissions. */
    }
    cause = sync_and_close(descriptor, write_all(descriptor, data, size));
    if (cause == 0 && rename(temporary.text, target->text) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(temporary.text);
        return cause;
    }
    /* The new name is on disk only once its folder is. One that cannot be read cannot be synced. */
    descriptor = open(hex_path_folder(target).text, O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? 0 : sync_and_close(descriptor, 0);
}

static int write_path(const char *path, const void *data, size_t size)
{
    hex_file_path target;
    int cause = hex_path_follow(path, &target);
    if (cause != 0) {
        return cause;
    }
    if (target.descriptor >= 0) { /* Opening it again would lose its place in a file. */
        return write_all(target.descriptor, data, size);
    }
    if (!hex_file_is_stream(path)) {
        return replace_file(&target, data, size);
    }
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    cause = write_all(descriptor, data, size);
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

hex_status hex_file_write(const char *path, const void *data, size_t size, hex_error *err)
{
    int cause = write_path(path, data, size);
    return cause == 0 ? HEX_OK : hex_fail_io(err, "write", path, cause);
}

static int try_writing(const char *path)
{
    hex_file_path target;
    int cause = hex_path_follow(path, &target);
    if (cause != 0) {
        return cause;
    }
    if (target.descriptor >= 0) {
        int flags = fcntl(target.descriptor, F_GETFL);
        return flags < 0 || (flags & O_ACCMODE) == O_RDONLY ? EBADF : 0;
    }
    if (hex_file_is_stream(path)) {
        return access(path, W_OK) == 0 ? 0 : errno;
    }
    struct stat earlier;
    if (stat(path, &earlier) == 0 && S_ISDIR(earlier.st_mode)) {
        return EISDIR;
    }
    hex_file_path temporary;
    int descriptor = -1;
    cause = open_temporary(&target, &temporary, &descriptor);
    if (cause == 0) {
        close(descriptor);
        unlink(temporary.text);
    }
    return cause;
}

hex_status hex_file_check_writable(const char *path, hex_error *err)
{
    int cause = try_writing(path);
    return cause == 0 ? HEX_OK : hex_fail_io(err, "write", path, cause);
}
