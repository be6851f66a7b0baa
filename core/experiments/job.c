/* A job goes in slices. The ranks split each slice by their speeds, and then pool their parts, so
 * that between slices the whole state is one unbroken range of trials: that is the checkpoint. */
#include "core/experiments/job.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

#define LONGEST_SLICE_SECONDS 2.0
enum { FASTEST_GROWTH = 64 };

/* What a rank tells the others after a slice, beside its part. */
typedef struct {
    uint64_t done;
    uint64_t wish; /* The trials that it could take in the next. */
    int threads;
    bool stopped;
} rank_report;

typedef struct {
    hex_job *job;
    hex_trials *trials;
    hex_deadline *deadline;
    rank_report *reports;
    uint64_t *starts; /* Rank r's share of the slice is starts[r] .. starts[r + 1] - 1. */
    char *parts;      /* Every rank's, and then this one's own. */
} job_slices;

bool hex_job_all(const hex_job *job, bool so)
{
    return job->ranks.count > 1 ? job->ranks.lowest(job->ranks.context, so) : so;
}

hex_status hex_job_agree(const hex_job *job, hex_status status, hex_error *err)
{
    const hex_ranks *ranks = &job->ranks;
    if (ranks->count == 1) {
        return status;
    }
    int failed = ranks->lowest(ranks->context, status == HEX_OK ? ranks->count : ranks->rank);
    if (failed < ranks->count) {
        hex_error spare = {""};
        ranks->broadcast(ranks->context, &status, sizeof status, failed);
        ranks->broadcast(ranks->context, err ? err : &spare, sizeof spare, failed);
    }
    return status;
}

static void gather(const hex_job *job, const void *own, void *all, size_t size)
{
    if (job->ranks.count > 1) {
        job->ranks.gather(job->ranks.context, own, all, size);
    } else {
        memcpy(all, own, size);
    }
}

hex_status hex_job_open(hex_job *job, const hex_job_options *options, hex_error *err)
{
    job->ranks = (hex_ranks){.count = 1};
    HEX_TRY(hex_struct_read(&job->options, sizeof job->options, options, err));
    const hex_ranks *ranks = job->options.ranks;
    if (ranks && (ranks->rank < 0 || ranks->rank >= ranks->count)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no rank %d among %d", ranks->rank,
                        ranks->count);
    }
    job->ranks = ranks ? *ranks : job->ranks;
    if (!(job->options.checkpoint_seconds > 0)) {
        job->options.checkpoint_seconds = 1;
    }
    job->file =
        (hex_checkpoint_file){job->write, job->read, job->context, .path = job->options.checkpoint};
    hex_status status = job->options.checkpoint && job->ranks.rank == 0
                            ? hex_checkpoint_resume(&job->file, err)
                            : HEX_OK;
    if (job->ranks.count > 1) {
        job->ranks.broadcast(job->ranks.context, job->state, job->state_size, 0);
    }
    return hex_job_agree(job, status, err);
}

void hex_job_close(hex_job *job)
{
    hex_lock_free(job->file.lock);
    job->file.lock = NULL;
}

static bool report_progress(void *context, double done)
{
    const job_slices *slices = context;
    double slice = (double)slices->starts[slices->job->ranks.count];
    double trials = (double)slices->trials->done + fmax(done, 0) * slice;
    return hex_deadline_poll(slices->deadline, trials / (double)slices->trials->goal);
}

/* Gives each rank its wish, or the same part of it when fewer trials are left. */
static void split(const job_slices *slices)
{
    uint64_t left = slices->trials->goal - slices->trials->done;
    uint64_t *starts = slices->starts;
    double wished = 0;
    for (int rank = 0; rank < slices->job->ranks.count; rank++) {
        wished += (double)slices->reports[rank].wish;
    }
    for (int rank = 0; rank < slices->job->ranks.count; rank++) {
        double share = ceil((double)slices->reports[rank].wish * fmin(1, (double)left / wished));
        uint64_t rest = left - starts[rank];
        starts[rank + 1] = starts[rank] + (share < (double)rest ? (uint64_t)share : rest);
    }
}

static uint64_t next_wish(const job_slices *slices, const rank_report *own, double seconds)
{
    const hex_job *job = slices->job;
    if (!job->options.checkpoint && job->ranks.count == 1) {
        return slices->trials->most;
    }
    double slice = fmin(job->options.checkpoint ? job->options.checkpoint_seconds : INFINITY,
                        LONGEST_SLICE_SECONDS);
    double wish = (double)own->done * fmin(FASTEST_GROWTH, slice / fmax(seconds, 1e-9));
    bool alone = own->threads * job->ranks.count == 1;
    double fewest = own->threads * (alone || own->done == 0 ? 1 : (double)slices->trials->fewest);
    return (uint64_t)fmin(fmax(wish, fewest), (double)slices->trials->most);
}

/* Adds the ranks' parts as far as the first gap, and returns whether any rank was stopped. */
static bool pool(const job_slices *slices)
{
    hex_trials *trials = slices->trials;
    bool stopped = false;
    uint64_t done = 0;
    for (int rank = 0; rank < slices->job->ranks.count; rank++) {
        if (done == slices->starts[rank] && slices->reports[rank].done > 0) {
            trials->add(trials->context, slices->parts + (size_t)rank * trials->part_size);
            done += slices->reports[rank].done;
        }
        stopped = stopped || slices->reports[rank].stopped;
    }
    trials->done += done;
    return stopped;
}

static hex_status run_slices(job_slices *slices, hex_error *err)
{
    hex_job *job = slices->job;
    hex_trials *trials = slices->trials;
    int rank = job->ranks.rank;
    char *part = slices->parts + (size_t)job->ranks.count * trials->part_size;
    rank_report own = {.threads = trials->threads};
    own.wish = next_wish(slices, &own, 1);
    gather(job, &own, slices->reports, sizeof own);
    trials->threads = 0;
    for (int other = 0; other < job->ranks.count; other++) {
        trials->threads += slices->reports[other].threads;
    }
    double saved = hex_seconds();
    hex_status status = HEX_OK;
    for (bool over = trials->done >= trials->goal; !over && status == HEX_OK;) {
        split(slices);
        double before = hex_seconds();
        own.done = slices->starts[rank + 1] - slices->starts[rank];
        status = trials->run(trials->context, trials->done + slices->starts[rank], &own.done,
                             report_progress, slices, part, err);
        own.done = status == HEX_OK ? own.done : 0;
        own.wish = next_wish(slices, &own, hex_seconds() - before);
        own.stopped = status != HEX_OK || !hex_deadline_poll(slices->deadline, -1);
        gather(job, &own, slices->reports, sizeof own);
        gather(job, part, slices->parts, trials->part_size);
        over = pool(slices) || trials->done == trials->goal;
        /* Slices last about the interval, so one that ends a little early counts too. */
        bool due = over || hex_seconds() - saved >= 0.75 * job->options.checkpoint_seconds;
        if (job->options.checkpoint && rank == 0 && due) {
            hex_status written = hex_checkpoint_save(&job->file, status == HEX_OK ? err : NULL);
            status = status == HEX_OK ? written : status;
            saved = hex_seconds();
        }
        status = hex_job_agree(job, status, err);
    }
    return status;
}

hex_status hex_job_run(hex_job *job, hex_trials *trials, hex_deadline *deadline, hex_error *err)
{
    size_t ranks = (size_t)job->ranks.count;
    job_slices slices = {job,
                         trials,
                         deadline,
                         calloc(ranks, sizeof *slices.reports),
                         calloc(ranks + 1, sizeof *slices.starts),
                         calloc(ranks + 1, trials->part_size)};
    bool ready = slices.reports && slices.starts && slices.parts;
    hex_status status = hex_job_agree(job, ready ? HEX_OK : HEX_FAIL_MEMORY(err), err);
    if (status == HEX_OK && ready) {
        status = run_slices(&slices, err);
    }
    free(slices.reports);
    free(slices.starts);
    free(slices.parts);
    return status;
}
