/* One line of HTP, taken apart. */
#ifndef CLI_HTP_REQUEST_H
#define CLI_HTP_REQUEST_H

#include <stdbool.h>

enum { HTP_MAX_ARGUMENTS = 16 };

typedef struct {
    const char *id;   /* Its digits, or "". */
    const char *name; /* "" when the line holds only a number. */
    /* The last holds the rest of a line that has more words than this. */
    const char *arguments[HTP_MAX_ARGUMENTS];
    int count;
} htp_request;

/* Cuts `line` into words in place. Double quotes keep a word's spaces. False for a line that gets
 * no reply: a blank one, or a comment. */
bool htp_request_parse(char *line, htp_request *out);

#endif
