/* Lines from standard input. Unlike stdio it can look at what is waiting, so that a search can go
 * on until somebody asks for its move. */
#ifndef CLI_SCREEN_INPUT_H
#define CLI_SCREEN_INPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { CLI_MAX_INPUT_LINE = 1 << 16 };

/* Starts from {0}. */
typedef struct {
    char bytes[CLI_MAX_INPUT_LINE + 1];
    size_t start, end;
    bool ended;
    char line[CLI_MAX_INPUT_LINE + 1];
    bool too_long; /* `line` is only the start of the line. */
} cli_input;

/* Waits for a line and puts it in `line`, without its line end or a byte-order mark. False at the
 * end of input, and after Ctrl-C. */
bool cli_input_read(cli_input *input);

/* True when cli_input_read would give a line without waiting. */
bool cli_input_has_line(cli_input *input);

/* Without waiting, removes a line that has already arrived and equals `text`. */
bool cli_input_take(cli_input *input, const char *text);

#endif
