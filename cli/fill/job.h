/* One run of `ndhex fill`, over however many ranks and sittings it takes. */
#ifndef CLI_FILL_JOB_H
#define CLI_FILL_JOB_H

#include <ndhex/fill.h>

#include "cli/command.h"

typedef struct {
    const hex_board *board;
    hex_fill *fill;
    uint64_t first;
    uint64_t count;
    const char *checkpoint; /* Or NULL. */
    double checkpoint_seconds;

    hex_fill_counts counts; /* Of the fills from `first` on, without a gap. */
    uint64_t resumed;       /* How many of them came from the checkpoint. */
    double seconds;         /* For the rest. */
    int threads;            /* Over all ranks. */
} cli_fill_job;

/* Gives every rank the status and message of the first rank that failed. */
hex_status cli_fill_agree(hex_status status, hex_error *err);

/* Reads the checkpoint, if there is one yet, and makes sure that it can be written. */
hex_status cli_fill_resume(cli_fill_job *job, hex_error *err);

/* Runs until all fills are judged, Ctrl-C, or a failure. The counts are good in every case. */
hex_status cli_fill_run(cli_fill_job *job, hex_error *err);

/* `saved_draw` is the file that holds the first draw, or NULL. */
void cli_fill_print(const cli_fill_job *job, const char *saved_draw);
cli_exit cli_fill_print_json(const cli_fill_job *job);

#endif
