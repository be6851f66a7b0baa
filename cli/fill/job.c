/* A job goes in slices. The ranks split each slice by their speeds, and then pool their counts, so
 * that between slices the whole state is one unbroken range of fills: that is the checkpoint. */
#include "cli/fill/job.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/deadline.h"
#include "cli/fill/ranks.h"
#include "cli/message.h"
#include "cli/progress.h"

#define LONGEST_SLICE_SECONDS 2.0
/* Fewer fills for a thread would leave it idle while the others finish theirs. */
enum { FEWEST_FOR_A_THREAD = 8, FASTEST_GROWTH = 64 };

/* What a rank tells the others after a slice. */
typedef struct {
    hex_fill_counts counts;
    uint64_t wish; /* The fills that it could take in the next. */
    int threads;
    bool stopped;
} bulletin;

typedef struct {
    const cli_fill_job *job;
    cli_progress bar;
    uint64_t slice;
} watcher;

hex_status cli_fill_agree(hex_status status, hex_error *err)
{
    int failed = cli_ranks_lowest(status == HEX_OK ? cli_rank_count() : cli_rank());
    if (failed < cli_rank_count()) {
        cli_ranks_broadcast(&status, sizeof status, failed);
        cli_ranks_broadcast(err, sizeof *err, failed);
    }
    return status;
}

static hex_status save(const cli_fill_job *job, hex_error *err)
{
    hex_bytes text = {0};
    hex_status status =
        hex_fill_checkpoint_write(job->fill, job->first, job->count, &job->counts, &text, err);
    if (status == HEX_OK) {
        status = hex_file_write(job->checkpoint, text.data, text.size, err);
    }
    hex_bytes_free(&text);
    return status;
}

static hex_status load(cli_fill_job *job, hex_error *err)
{
    hex_bytes text = {0};
    hex_status status = hex_file_read(job->checkpoint, &text, err);
    /* An empty file is what mktemp makes. */
    if (status == HEX_OK && text.size > 0) {
        hex_error cause;
        status = hex_fill_checkpoint_read(job->fill, job->first, job->count, text.data, text.size,
                                          &job->counts, &cause);
        if (status != HEX_OK) {
            snprintf(err->message, sizeof err->message, "%.70s: %.180s", job->checkpoint,
                     cause.message);
        }
    }
    hex_bytes_free(&text);
    return status;
}

hex_status cli_fill_resume(cli_fill_job *job, hex_error *err)
{
    hex_status status = HEX_OK;
    job->counts = HEX_INIT(hex_fill_counts);
    if (job->checkpoint && cli_rank() == 0) {
        if (access(job->checkpoint, F_OK) == 0 || errno != ENOENT) {
            status = load(job, err);
        }
        if (status == HEX_OK && job->counts.fills < job->count) {
            status = save(job, err);
        }
    }
    cli_ranks_broadcast(&job->counts, sizeof job->counts, 0);
    job->resumed = job->counts.fills;
    return cli_fill_agree(status, err);
}

static bool watch(void *context, double done)
{
    watcher *self = context;
    double fills = (double)self->job->counts.fills + done * (double)self->slice;
    return cli_progress_update(&self->bar, fills / (double)self->job->count);
}

/* Gives each rank its wish, or the same part of it when fewer fills are left. Rank r's share is
 * starts[r] .. starts[r + 1] - 1. */
static void split(const bulletin *all, uint64_t left, uint64_t *starts)
{
    int ranks = cli_rank_count();
    double wished = 0;
    for (int rank = 0; rank < ranks; rank++) {
        wished += (double)all[rank].wish;
    }
    starts[0] = 0;
    for (int rank = 0; rank < ranks; rank++) {
        double share = ceil((double)all[rank].wish * fmin(1, (double)left / wished));
        uint64_t rest = left - starts[rank];
        starts[rank + 1] = starts[rank] + (share < (double)rest ? (uint64_t)share : rest);
    }
}

static uint64_t next_wish(const cli_fill_job *job, const bulletin *own, double seconds)
{
    double slice = job->checkpoint ? fmin(job->checkpoint_seconds, LONGEST_SLICE_SECONDS)
                                   : LONGEST_SLICE_SECONDS;
    double wish = (double)own->counts.fills * fmin(FASTEST_GROWTH, slice / fmax(seconds, 1e-9));
    double fewest = own->threads * cli_rank_count() > 1 ? own->threads * FEWEST_FOR_A_THREAD : 1;
    return (uint64_t)fmax(wish, fewest);
}

/* Adds the ranks' counts as far as the first gap, and returns whether any rank was stopped. */
static bool pool(cli_fill_job *job, const bulletin *all, const uint64_t *starts)
{
    bool stopped = false;
    uint64_t done = 0;
    for (int rank = 0; rank < cli_rank_count(); rank++) {
        if (done == starts[rank]) {
            hex_fill_counts_add(&job->counts, &all[rank].counts);
            done += all[rank].counts.fills;
        }
        stopped = stopped || all[rank].stopped;
    }
    return stopped;
}

static hex_status run_slices(cli_fill_job *job, bulletin *all, uint64_t *starts, hex_error *err)
{
    watcher view = {job, cli_progress_start("fill"), 0};
    view.bar.first_done = (double)job->resumed / (double)job->count;
    bulletin own = {HEX_INIT(hex_fill_counts), .threads = hex_fill_settings(job->fill)->threads};
    own.wish = job->checkpoint || cli_rank_count() > 1 ? (uint64_t)own.threads : HEX_MAX_FILLS;
    cli_ranks_gather(&own, all, sizeof own);
    for (int rank = 0; rank < cli_rank_count(); rank++) {
        job->threads += all[rank].threads;
    }
    double started = hex_seconds();
    double saved = started;
    hex_status status = HEX_OK;
    for (bool over = job->counts.fills == job->count; !over && status == HEX_OK;) {
        split(all, job->count - job->counts.fills, starts);
        view.slice = starts[cli_rank_count()];
        uint64_t first = job->first + job->counts.fills + starts[cli_rank()];
        uint64_t count = starts[cli_rank() + 1] - starts[cli_rank()];
        double before = hex_seconds();
        own.counts = HEX_INIT(hex_fill_counts);
        status = hex_fill_run(job->fill, first, count, watch, &view, &own.counts, err);
        own.wish = next_wish(job, &own, hex_seconds() - before);
        own.stopped = status != HEX_OK || cli_interrupted();
        cli_ranks_gather(&own, all, sizeof own);
        over = pool(job, all, starts) || job->counts.fills == job->count;
        /* Slices last about the interval, so one that ends a little early counts too. */
        bool due = over || hex_seconds() - saved >= 0.75 * job->checkpoint_seconds;
        if (job->checkpoint && cli_rank() == 0 && due) {
            hex_status written = save(job, status == HEX_OK ? err : NULL);
            status = status == HEX_OK ? written : status;
            saved = hex_seconds();
        }
        status = cli_fill_agree(status, err);
    }
    job->seconds = hex_seconds() - started;
    cli_progress_finish(&view.bar);
    return status;
}

hex_status cli_fill_run(cli_fill_job *job, hex_error *err)
{
    size_t ranks = (size_t)cli_rank_count();
    bulletin *all = calloc(ranks, sizeof *all);
    uint64_t *starts = calloc(ranks + 1, sizeof *starts);
    *err = (hex_error){"out of memory"};
    hex_status status = cli_fill_agree(all && starts ? HEX_OK : HEX_ERR_MEMORY, err);
    if (status == HEX_OK && all && starts) {
        status = run_slices(job, all, starts, err);
    }
    free(all);
    free(starts);
    return status;
}
