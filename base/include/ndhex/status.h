/* How the library reports failure and progress. It never prints, exits or aborts. */
#ifndef NDHEX_STATUS_H
#define NDHEX_STATUS_H

#include <ndhex/api.h>

HEX_BEGIN_DECLS

typedef enum {
    HEX_OK,
    HEX_ERR_ARGUMENT,    /* A value that the caller chose is out of range or malformed. */
    HEX_ERR_TOO_LARGE,   /* Past one of the limits in limits.h. */
    HEX_ERR_MEMORY,      /* An allocation failed. */
    HEX_ERR_ILLEGAL,     /* The rules forbid the move. */
    HEX_ERR_FORMAT,      /* The content of a file cannot be read. */
    HEX_ERR_IO,          /* The system refused to read or write. */
    HEX_ERR_UNSUPPORTED, /* The request does not apply to this board, format or machine. */
    HEX_ERR_INTERNAL,    /* A result failed the library's own check. */
    HEX_ERR_BUSY         /* Another run owns the file. */
} hex_status;

/* Owned by the caller and written only on failure. Pass NULL to skip the text.
 * The message is one line of UTF-8 without control characters. */
typedef struct {
    char message[256];
} hex_error;

/* Called several times a second during a long job, on the thread that started the job. `done` runs
 * from 0 to 1, or is negative when the job cannot tell. Return false to stop: the job then returns
 * HEX_OK with what it has, and its result shows that it stopped early. */
typedef bool (*hex_progress_fn)(void *context, double done);

/* The version of the library in use, which may be later than the headers' HEX_VERSION. */
const char *hex_version(void);

HEX_END_DECLS

#endif
