#include "core/play/htp_link.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/deadline.h"
#include "base/numbers.h"

static const double TICK_SECONDS = 0.05;
static const double EXIT_SECONDS = 0.5;

static void end_program(hex_htp_link *link, double patience, hex_error *how)
{
    hex_process_end(link->process, patience, how);
    link->process = NULL;
}

static hex_status report_gone(hex_htp_link *link, const char *command, hex_error *err)
{
    hex_error how;
    end_program(link, EXIT_SECONDS, &how);
    return HEX_FAIL(err, HEX_ERR_IO, "%s at '%.60s'", how.message, command);
}

static void add_to_reply(hex_htp_link *link, const char *text)
{
    size_t length = strlen(link->reply);
    text += strspn(text, " \t");
    snprintf(link->reply + length, sizeof link->reply - length, "%s%s", length ? " " : "", text);
    length = strlen(link->reply);
    while (length > 0 && strchr(" \t", link->reply[length - 1])) {
        link->reply[--length] = '\0';
    }
}

/* Takes one line; true when the reply is whole. `sign` is its '=' or '?', once that has come.
 * Lines before that are skipped, as some programs greet or log on standard output. */
static bool take_line(hex_htp_link *link, const char *line, char *sign)
{
    if (*sign) {
        add_to_reply(link, line);
        return line[strspn(line, " \t")] == '\0';
    }
    if ((line[0] == '=' || line[0] == '?') && line[1] != line[0]) {
        *sign = line[0];
        add_to_reply(link, line + 1);
    }
    return false;
}

static hex_status await_reply(hex_htp_link *link, const char *command, hex_error *err)
{
    char sign = '\0';
    bool hurried = false;
    double waited = 0;
    double reported = 0;
    link->reply[0] = '\0';
    for (double before = hex_seconds(); waited < link->timeout;) {
        const char *line = NULL;
        hex_process_event event = hex_process_receive(link->process, TICK_SECONDS, &line);
        if (event == HEX_PROCESS_GONE) {
            return report_gone(link, command, err);
        }
        if (event == HEX_PROCESS_LINE && take_line(link, line, &sign)) {
            return sign == '=' ? HEX_OK
                               : HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "refused '%.60s': %.100s",
                                          command, link->reply);
        }
        /* A long gap means that the machine slept, which is not the program's fault. */
        double now = hex_seconds();
        waited += fmin(now - before, 20 * TICK_SECONDS);
        before = now;
        if (waited - reported < TICK_SECONDS) {
            continue;
        }
        reported = waited;
        double done = link->expected > 0 ? fmin(waited / link->expected, 1) : -1;
        const hex_move_request *request = link->request;
        bool hurry = request->progress && !request->progress(request->context, done);
        if (request->abandoned && *request->abandoned) {
            end_program(link, 0, NULL);
            return HEX_FAIL(err, HEX_ERR_IO, "was stopped at '%.60s'", command);
        }
        if (hurry && !hurried && link->interruptible) {
            hurried = hex_process_send(link->process, "# interrupt");
        }
    }
    end_program(link, 0, NULL);
    return HEX_FAIL(err, HEX_ERR_IO, "gave no answer to '%.60s' in %s s", command,
                    hex_real_text(round(1000 * link->timeout) / 1000).text);
}

hex_status hex_htp_link_ask(hex_htp_link *link, hex_error *err, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *command = malloc(size);
    if (!command) {
        return HEX_FAIL_MEMORY(err);
    }
    va_start(arguments, format);
    vsnprintf(command, size, format, arguments);
    va_end(arguments);
    hex_status status = hex_process_send(link->process, command) ? await_reply(link, command, err)
                                                                 : report_gone(link, command, err);
    free(command);
    return status;
}

void hex_htp_link_close(hex_htp_link *link)
{
    if (link->process) {
        hex_process_send(link->process, "quit");
        end_program(link, EXIT_SECONDS, NULL);
    }
}
