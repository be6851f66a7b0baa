/* Where a path leads, and how to say that it could not be used. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <limits.h>

#include <ndhex/status.h>

typedef struct {
    char text[PATH_MAX];
    size_t folder_length; /* The folder with its last slash; the file's own name follows. */
    int descriptor;       /* For a name of an open descriptor, such as /dev/stdout; else -1. */
} hex_file_path;

/* Follows symbolic links, and unlike realpath also one to a file that does not exist yet.
 * Returns 0 or an errno value. */
int hex_path_follow(const char *path, hex_file_path *out);

/* The path's folder, "." if it names none. */
hex_file_path hex_path_folder(const hex_file_path *path);

/* "cannot VERB NAME: REASON", for an errno value. */
hex_status hex_fail_io(hex_error *err, const char *verb, const char *name, int cause);

#endif
