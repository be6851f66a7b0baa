#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ndhex/file.h>

#include "base/error.h"
#include "base/text.h"

enum { MOST_LINKS = 40, LONGEST_SHOWN = 160 };

hex_status hex_fail_io(hex_error *err, const char *verb, const char *name, int cause)
{
    char reason[96] = "unknown error";
    strerror_r(cause, reason, sizeof reason);
    /* The end of a long path says more than its start, and the reason must fit. */
    size_t length = strlen(name);
    size_t skipped = length > LONGEST_SHOWN ? length - LONGEST_SHOWN : 0;
    return HEX_FAIL(err, HEX_ERR_IO, "cannot %s %s%s: %s", verb, skipped ? "..." : "",
                    length ? name + skipped : "''", reason);
}

hex_file_path hex_path_folder(const hex_file_path *path)
{
    hex_file_path folder = {.text = ".", .descriptor = -1};
    if (path->folder_length > 0) {
        memcpy(folder.text, path->text, path->folder_length);
    }
    return folder;
}

static bool exist_as_one(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int descriptor_named(const hex_file_path *path)
{
    const char *name = path->text + path->folder_length;
    uint64_t number = 0;
    bool named = hex_read_number(&name, &number) && *name == '\0' && number <= INT_MAX &&
                 exist_as_one(hex_path_folder(path).text, "/dev/fd");
    return named ? (int)number : -1;
}

int hex_path_follow(const char *path, hex_file_path *out)
{
    if (snprintf(out->text, sizeof out->text, "%s", path) >= (int)sizeof out->text) {
        return ENAMETOOLONG;
    }
    for (int links = 0; links < MOST_LINKS; links++) {
        const char *slash = strrchr(out->text, '/');
        out->folder_length = slash ? (size_t)(slash - out->text) + 1 : 0;
        out->descriptor = descriptor_named(out);
        char link[PATH_MAX];
        ssize_t length = out->descriptor < 0 ? readlink(out->text, link, sizeof link) : 0;
        if (length <= 0) {
            return *path ? 0 : ENOENT;
        }
        size_t kept = link[0] == '/' ? 0 : out->folder_length;
        if (kept + (size_t)length >= sizeof out->text) {
            return ENAMETOOLONG;
        }
        memcpy(out->text + kept, link, (size_t)length);
        out->text[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

bool hex_file_same(const char *a, const char *b)
{
    hex_file_path first;
    hex_file_path second;
    return exist_as_one(a, b) ||
           (hex_path_follow(a, &first) == 0 && hex_path_follow(b, &second) == 0 &&
            strcmp(first.text + first.folder_length, second.text + second.folder_length) == 0 &&
            exist_as_one(hex_path_folder(&first).text, hex_path_folder(&second).text));
}

bool hex_file_is_stream(const char *path)
{
    hex_file_path target;
    struct stat about;
    return (hex_path_follow(path, &target) == 0 && target.descriptor >= 0) ||
           (stat(path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode));
}
