#include "cli/progress.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/deadline.h"
#include "cli/message.h"

enum { BAR_WIDTH = 24, USUAL_COLUMNS = 80 };
static const double QUIET_SECONDS = 0.5;
static const double REDRAW_SECONDS = 0.1;

/* Lock-free, so that both a signal handler and other threads may touch it. */
static atomic_bool interrupted;
static _Atomic double first_interrupt;

/* timeout(1) and shells send one interrupt twice in quick succession; a person does not. */
static void on_interrupt(int number)
{
    if (!atomic_load(&interrupted)) {
        atomic_store(&first_interrupt, hex_seconds());
        atomic_store(&interrupted, true);
    } else if (number == SIGINT && hex_seconds() - atomic_load(&first_interrupt) > QUIET_SECONDS) {
        _exit(CLI_EXIT_INTERRUPTED);
    }
}

void cli_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = on_interrupt};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) { /* nohup */
        sigaction(SIGHUP, &action, NULL);
    }
}

bool cli_interrupted(void)
{
    return atomic_load(&interrupted);
}

cli_progress cli_progress_start(const char *label)
{
    cli_catch_interrupts();
    return (cli_progress){.label = label, .started = hex_seconds()};
}

static int terminal_columns(void)
{
    const char *kind = getenv("TERM");
    struct winsize size;
    if (!isatty(STDERR_FILENO) || (kind && strcmp(kind, "dumb") == 0)) {
        return 0;
    }
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : USUAL_COLUMNS;
}

static void draw(const cli_progress *progress, double done, double elapsed, int columns)
{
    char line[256];
    if (done < 0) {
        snprintf(line, sizeof line, "%s  %s  %s", progress->label, cli_duration(elapsed).text,
                 progress->detail);
    } else {
        char bar[BAR_WIDTH + 1] = "";
        done = fmin(done, 1);
        memset(bar, '-', BAR_WIDTH);
        memset(bar, '#', (size_t)(done * BAR_WIDTH));
        bool moving = done > progress->first_done;
        snprintf(
            line, sizeof line, "%s [%s] %3.0f%%  %s%s  %s", progress->label, bar, floor(100 * done),
            moving ? cli_duration(elapsed * (1 - done) / (done - progress->first_done)).text : "",
            moving ? " left" : "", progress->detail);
    }
    fprintf(stderr, "\r%.*s\033[K", columns - 1, line);
}

bool cli_progress_update(void *progress, double done)
{
    cli_progress *own = progress;
    double elapsed = hex_seconds() - own->started;
    if (elapsed >= QUIET_SECONDS && elapsed - own->shown >= REDRAW_SECONDS) {
        int columns = terminal_columns();
        own->shown = elapsed;
        own->visible = columns > 0;
        if (own->visible) {
            draw(own, done, elapsed, columns);
        }
    }
    return !cli_interrupted();
}

void cli_progress_finish(cli_progress *progress)
{
    if (progress->visible) {
        fputs("\r\033[K", stderr);
        progress->visible = false;
    }
}
