/* Ctrl-C, and a progress bar on standard error. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

/* From here on SIGINT, SIGTERM and SIGHUP set a flag instead of ending the program, and interrupt
 * a blocking read. A second Ctrl-C ends it at once. */
void cli_catch_interrupts(void);
bool cli_interrupted(void);

/* Shown only on a terminal, and only once the job has run for half a second. */
typedef struct {
    const char *label;
    char detail[96]; /* The command may write here; it follows the bar. */
    double started;
    double first_done; /* Where a resumed job began, which the time left must leave out. */
    double shown;
    bool visible;
} cli_progress;

/* Also catches interrupts. */
cli_progress cli_progress_start(const char *label);

/* A hex_progress_fn whose context is a cli_progress. Returns false after Ctrl-C. */
bool cli_progress_update(void *progress, double done);

/* Clears the bar. */
void cli_progress_finish(cli_progress *progress);

#endif
