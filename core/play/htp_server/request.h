/* One line of HTP, taken apart. */
#ifndef CORE_PLAY_HTP_SERVER_REQUEST_H
#define CORE_PLAY_HTP_SERVER_REQUEST_H

#include "base/error.h"

typedef struct {
    const char *id;   /* Its digits, or "". */
    const char *name; /* "" when the line holds only a number, and NULL when it needs no reply. */
    const char **arguments;
    size_t count;
    char *words;
} hex_htp_request;

/* Double quotes keep a word's spaces. Release *out with hex_htp_request_free, also on failure. */
hex_status hex_htp_request_parse(const char *line, hex_htp_request *out, hex_error *err);
void hex_htp_request_free(hex_htp_request *request);

#endif
