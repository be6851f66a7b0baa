/* Numbered trials, shared among ranks and saved as they go. Every rank makes the same calls in the
 * same order, and gets the same status. */
#ifndef CORE_EXPERIMENTS_JOB_H
#define CORE_EXPERIMENTS_JOB_H

#include <ndhex/file.h>
#include <ndhex/job.h>

#include "base/deadline.h"
#include "core/records/checkpoint.h"

/* The caller sets the first five fields, and leaves the rest zero. */
typedef struct {
    void *context;
    void *state; /* All that `read` sets. It holds no pointers, so that it can be broadcast. */
    size_t state_size;
    hex_status (*read)(void *context, const hex_bytes *checkpoint, hex_error *err);
    hex_status (*write)(void *context, hex_bytes *checkpoint, hex_error *err);

    hex_job_options options;
    hex_ranks ranks;
    hex_checkpoint_file file;
} hex_job;

/* Locks the checkpoint, reads it if there is one yet, and makes sure that it can be written.
 * hex_job_close is due either way. */
hex_status hex_job_open(hex_job *job, const hex_job_options *options, hex_error *err);
void hex_job_close(hex_job *job);

/* Gives every rank the status and message of the first rank that failed. */
hex_status hex_job_agree(const hex_job *job, hex_status status, hex_error *err);

/* True when it is so on every rank. */
bool hex_job_all(const hex_job *job, bool so);

typedef struct {
    void *context;
    uint64_t done, goal;   /* Trials `done` to `goal` - 1 are to be run. */
    uint64_t fewest, most; /* For one thread in one call of `run`, and for the whole call. */
    int threads;           /* This rank's. It becomes the sum over the ranks. */
    size_t part_size;
    /* Writes the outcome of the first *count trials from `first` on, in which there are no
     * pointers. If it is stopped, it lowers *count to an unbroken range. */
    hex_status (*run)(void *context, uint64_t first, uint64_t *count, hex_progress_fn progress,
                      void *progress_context, void *part, hex_error *err);
    /* Is given the parts in the order of their trials. */
    void (*add)(void *context, const void *part);
} hex_trials;

/* Runs until the goal, a failure or the deadline. The first `done` trials are added in every case.
 */
hex_status hex_job_run(hex_job *job, hex_trials *trials, hex_deadline *deadline, hex_error *err);

#endif
