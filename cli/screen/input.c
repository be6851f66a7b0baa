#include "cli/screen/input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* A signal that comes just before a wait is noticed this late at most. */
enum { WAIT_MS = 250 };

static void fill(cli_input *input, int wait_ms)
{
    memmove(input->bytes, input->bytes + input->start, input->end - input->start);
    input->end -= input->start;
    input->start = 0;
    struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
    if (input->ended || input->end == sizeof input->bytes || poll(&watched, 1, wait_ms) <= 0) {
        return;
    }
    ssize_t count = read(STDIN_FILENO, input->bytes + input->end, sizeof input->bytes - input->end);
    input->end += count > 0 ? (size_t)count : 0;
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

bool cli_input_read(cli_input *input)
{
    size_t length = 0;
    input->too_long = false;
    for (bool whole = false; !whole;) {
        if (cli_interrupted() || (input->start == input->end && input->ended && length == 0)) {
            return false;
        }
        while (input->start < input->end && !whole) {
            char byte = input->bytes[input->start++];
            whole = byte == '\n';
            if (whole || byte == '\r' || byte == '\0') {
                continue;
            }
            input->too_long = length == CLI_MAX_INPUT_LINE;
            input->line[length] = byte;
            length += !input->too_long;
        }
        whole = whole || input->ended;
        if (!whole) {
            fill(input, WAIT_MS);
        }
    }
    input->line[length] = '\0';
    size_t mark = sizeof BYTE_ORDER_MARK - 1;
    if (strncmp(input->line, BYTE_ORDER_MARK, mark) == 0) {
        memmove(input->line, input->line + mark, length - mark + 1);
    }
    return true;
}

bool cli_input_has_line(cli_input *input)
{
    fill(input, 0);
    fill(input, 0); /* A last line needs no line end, so look for the end of input too. */
    return input->end > 0 && (input->ended || input->end == sizeof input->bytes ||
                              memchr(input->bytes, '\n', input->end));
}

bool cli_input_take(cli_input *input, const char *text)
{
    fill(input, 0);
    char *end = input->bytes + input->end;
    char *line_end = NULL;
    for (char *line = input->bytes; (line_end = memchr(line, '\n', (size_t)(end - line)));
         line = line_end + 1) {
        size_t length = (size_t)(line_end - line);
        while (length > 0 && (line[length - 1] == '\r' || line[length - 1] == ' ')) {
            length--;
        }
        if (length == strlen(text) && memcmp(line, text, length) == 0) {
            memmove(line, line_end + 1, (size_t)(end - line_end - 1));
            input->end -= (size_t)(line_end + 1 - line);
            return true;
        }
    }
    return false;
}
