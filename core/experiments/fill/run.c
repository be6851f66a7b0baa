/* Shares fills out among threads. A run goes in rounds, and a round in chunks that have counts of
 * their own, so that a run that is stopped can report an unbroken range of fills. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/experiments/fill/experiment.h"

enum { CHUNKS_FOR_A_THREAD = 64 };
#define SECONDS_FOR_A_CHUNK 0.008

typedef struct {
    hex_fill *fill;
    uint64_t count;
    hex_deadline deadline;

    uint64_t next, end; /* The fills of this round. */
    size_t chunk_count;
    hex_fill_counts *chunks;
    atomic_size_t chunks_taken;

    atomic_uint_fast64_t judged;
    atomic_bool out_of_memory;
} fill_run;

/* Chunks start at multiples of their size, so that no vector of fills is judged twice. */
static uint64_t chunk_start(const fill_run *job, size_t chunk)
{
    uint64_t start = (job->next / job->fill->chunk_size + chunk) * job->fill->chunk_size;
    return start < job->next ? job->next : start < job->end ? start : job->end;
}

static hex_fill_counts judge_range(fill_run *job, void **worker, uint64_t first, uint64_t end)
{
    const hex_fill *fill = job->fill;
    hex_fill_counts counts = hex_no_counts();
    hex_verdicts verdicts = {.deadline = &job->deadline};
    *worker = *worker ? *worker : fill->method->worker(fill->plan);
    while (first < end && !hex_deadline_stopped(&job->deadline)) {
        verdicts.from = first % HEX_VERDICT_FILLS;
        verdicts.base = first - verdicts.from;
        verdicts.to = end - verdicts.base < HEX_VERDICT_FILLS ? (size_t)(end - verdicts.base)
                                                              : HEX_VERDICT_FILLS;
        memset(verdicts.won, 0, (size_t)fill->settings.players * sizeof verdicts.won[0]);
        if (*worker && fill->method->judge(*worker, &verdicts)) {
            hex_fill_tally(&counts, &verdicts, fill->settings.players, fill->isa);
            first = verdicts.base + verdicts.to;
        } else {
            job->out_of_memory = true;
            hex_deadline_cancel(&job->deadline);
        }
    }
    return counts;
}

static void take_chunks(void *context, int thread)
{
    fill_run *job = context;
    for (size_t chunk = job->chunks_taken++; chunk < job->chunk_count;
         chunk = job->chunks_taken++) {
        job->chunks[chunk] = judge_range(job, &job->fill->workers[thread], chunk_start(job, chunk),
                                         chunk_start(job, chunk + 1));
        job->judged += job->chunks[chunk].fills;
        hex_deadline_poll(&job->deadline, (double)job->judged / (double)job->count);
    }
}

/* Judges fills from job->next, up to `end` at most, and adds those before the first gap. */
static hex_status run_round(fill_run *job, uint64_t end, hex_fill_counts *counts, hex_error *err)
{
    hex_fill *fill = job->fill;
    size_t most = (size_t)fill->settings.threads * CHUNKS_FOR_A_THREAD;
    uint64_t needed = (end - 1) / fill->chunk_size - job->next / fill->chunk_size + 1;
    job->end = end;
    job->chunk_count = needed < most ? (size_t)needed : most;
    job->chunks_taken = 0;
    double started = hex_seconds();
    int threads = needed < (uint64_t)fill->settings.threads ? (int)needed : fill->settings.threads;
    HEX_TRY(hex_threads_run(threads, take_chunks, job, &job->deadline, err));

    uint64_t next = job->next;
    for (size_t chunk = 0; chunk < job->chunk_count && next == chunk_start(job, chunk); chunk++) {
        hex_fill_counts_add(counts, &job->chunks[chunk]);
        next += job->chunks[chunk].fills;
    }
    job->next = next;
    double chunk_seconds = (hex_seconds() - started) / CHUNKS_FOR_A_THREAD;
    if (!hex_deadline_stopped(&job->deadline) && job->chunk_count == most &&
        chunk_seconds < SECONDS_FOR_A_CHUNK / 2) {
        fill->chunk_size *= chunk_seconds < SECONDS_FOR_A_CHUNK / 8 ? 8 : 2;
    }
    return job->out_of_memory ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

hex_status hex_fill_run(hex_fill *fill, uint64_t first, uint64_t count, hex_progress_fn progress,
                        void *context, hex_fill_counts *out, hex_error *err)
{
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(hex_fill_check_range(fill, first, count, err));
    fill_run job = {.fill = fill, .count = count, .next = first};
    hex_deadline_start(&job.deadline, 0, progress, context);
    job.deadline.done = 0; /* A fill can always tell how far it is. */
    job.chunks = calloc((size_t)fill->settings.threads * CHUNKS_FOR_A_THREAD, sizeof *job.chunks);
    if (!job.chunks) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_fill_counts counts = hex_no_counts();
    hex_status status = HEX_OK;
    while (status == HEX_OK && counts.fills < count && !hex_deadline_stopped(&job.deadline)) {
        status = run_round(&job, first + count, &counts, err);
    }
    free(job.chunks);
    HEX_TRY(status);
    hex_struct_write(out, &counts, sizeof counts);
    return HEX_OK;
}
