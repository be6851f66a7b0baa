/* "Did you mean ...?" */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include <ndhex/notation.h>

/* Set `typed`, and offer each name that would have been right. */
typedef struct {
    const char *typed;
    const char *nearest;
    size_t distance;
} cli_suggestion;

void cli_suggestion_offer(cli_suggestion *suggestion, const char *name);

/* "; did you mean '--size'?" with `prefix` before the name, or "" when no name is near. */
hex_name cli_suggestion_text(const cli_suggestion *suggestion, const char *prefix);

#endif
