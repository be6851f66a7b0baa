/* A save replaces its file, so the lock is held on a hidden one beside it. The system releases it
 * however the process ends. */
#include <ndhex/file.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/path.h"
#include "base/random.h"

struct hex_lock {
    int descriptor;      /* -1 for a stream, which nobody owns. */
    char file[PATH_MAX]; /* Empty for a folder, which is locked itself. */
};

/* By a hash of the name, which may be as long as names can be. */
static int name_lock_file(const char *path, hex_lock *lock)
{
    hex_file_path target;
    int cause = hex_path_follow(path, &target);
    char folder[PATH_MAX];
    if (cause != 0 || !realpath(hex_path_folder(&target).text, folder)) {
        return cause != 0 ? cause : errno;
    }
    uint64_t hash = 0;
    for (const char *name = target.text + target.folder_length; *name; name++) {
        hash = hex_mix(hash + (unsigned char)*name);
    }
    int length =
        snprintf(lock->file, sizeof lock->file, "%s/.ndhex-%016" PRIx64 ".lock", folder, hash);
    return length < (int)sizeof lock->file ? 0 : ENAMETOOLONG;
}

static bool is_still_named(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) != 0 ||
           (stat(path, &named) == 0 && held.st_ino == named.st_ino);
}

/* The last owner removes the file, perhaps between our opening and locking it. */
static int take(const char *path, int flags, int *descriptor)
{
    for (;;) {
        *descriptor = open(path, flags | O_CLOEXEC, 0666);
        if (*descriptor < 0) {
            return errno;
        }
        /* Any other failure is a file system without locks, where refusing would stop all work. */
        bool busy = flock(*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!busy && is_still_named(*descriptor, path)) {
            return 0;
        }
        close(*descriptor);
        if (busy) {
            return EWOULDBLOCK;
        }
    }
}

hex_status hex_lock_create(const char *path, hex_lock **out, hex_error *err)
{
    *out = NULL;
    hex_lock *lock = calloc(1, sizeof *lock);
    if (!lock) {
        return HEX_FAIL_MEMORY(err);
    }
    lock->descriptor = -1;
    struct stat about;
    int cause = 0;
    if (stat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
        cause = take(path, O_RDONLY, &lock->descriptor);
    } else if (!hex_file_is_stream(path)) {
        cause = name_lock_file(path, lock);
        cause =
            cause == 0 ? take(lock->file, O_RDWR | O_CREAT | O_NOFOLLOW, &lock->descriptor) : cause;
    }
    if (cause != 0) {
        free(lock);
        return cause == EWOULDBLOCK
                   ? HEX_FAIL(err, HEX_ERR_BUSY, "%.160s is in use by another run of ndhex", path)
                   : hex_fail_io(err, "write", path, cause);
    }
    *out = lock;
    return HEX_OK;
}

void hex_lock_free(hex_lock *lock)
{
    if (lock && lock->descriptor >= 0) {
        if (*lock->file) {
            unlink(lock->file);
        }
        close(lock->descriptor);
    }
    free(lock);
}
