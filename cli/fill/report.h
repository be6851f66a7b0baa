/* What `ndhex fill` found on one board, for people, as a table and as JSON. */
#ifndef CLI_FILL_REPORT_H
#define CLI_FILL_REPORT_H

#include <ndhex/fill.h>

#include "cli/outputs.h"
#include "cli/table.h"

typedef struct {
    const hex_board *board;
    hex_fill_options settings;
    uint64_t first;
    uint64_t count;
    uint64_t total; /* In the whole sequence. */
    bool has_checkpoint;

    hex_fill_counts counts; /* Of the fills from `first` on, without a gap. */
    hex_fill_job_report sitting;
    double seconds; /* For the fills that were not resumed. */
} cli_fill_job;

/* `saved_draw` is the file that holds the first draw, or NULL. */
void cli_fill_print(const cli_fill_job *job, const char *saved_draw);
void cli_fill_add_json(hex_json *json, const cli_fill_job *job);

/* A row for each board. */
cli_table cli_fill_table(const cli_fill_job *jobs, size_t count);

/* What is known of draws, for boards that were shown as a table. */
void cli_fill_print_summary(const cli_fill_job *jobs, size_t count);

#endif
