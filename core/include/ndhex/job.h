/* Long experiments: a checkpoint to resume from, and several processes that share the work.
 * Neither changes a result. */
#ifndef NDHEX_JOB_H
#define NDHEX_JOB_H

#include <ndhex/status.h>

HEX_BEGIN_DECLS

/* The processes that share a job, as MPI joins them. All make the same call with the same options,
 * and get the same result. Rank 0 alone touches the checkpoint. */
typedef struct {
    int rank;
    int count;
    void *context;
    /* Every rank calls these at the same points, on the thread that started the job. */
    int (*lowest)(void *context, int value);
    void (*broadcast)(void *context, void *data, size_t size, int from);
    void (*gather)(void *context, const void *own, void *all, size_t size); /* In rank order. */
} hex_ranks;

typedef struct {
    size_t struct_size;
    /* The file that the job resumes from, if it exists, and saves to. It is locked meanwhile, so a
     * second job gets HEX_ERR_BUSY. One that is damaged, or from other settings, gets
     * HEX_ERR_FORMAT and is left as it is. */
    const char *checkpoint;
    double checkpoint_seconds; /* Between saves. Default: 1. */
    const hex_ranks *ranks;    /* Default: this process alone. */
} hex_job_options;

HEX_END_DECLS

#endif
