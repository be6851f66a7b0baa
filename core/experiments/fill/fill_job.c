/* Fills as the trials of a job. */
#include "base/error.h"
#include "core/experiments/fill/experiment.h"
#include "core/experiments/job.h"

/* Fewer fills for a thread would leave it idle while the others finish theirs. */
enum { FEWEST_FOR_A_THREAD = 8 };

static hex_status run_fills(void *context, uint64_t first, uint64_t *count,
                            hex_progress_fn progress, void *progress_context, void *part,
                            hex_error *err)
{
    const hex_fill_range *range = context;
    hex_fill_counts *counts = part;
    *counts = hex_no_counts();
    HEX_TRY(hex_fill_run(range->fill, range->first + first, *count, progress, progress_context,
                         counts, err));
    *count = counts->fills;
    return HEX_OK;
}

static void add_fills(void *context, const void *part)
{
    hex_fill_counts_add(((hex_fill_range *)context)->counts, part);
}

hex_trials hex_fill_trials(hex_fill_range *range)
{
    return (hex_trials){.context = range,
                        .done = range->counts->fills,
                        .goal = range->count,
                        .fewest = FEWEST_FOR_A_THREAD,
                        .most = HEX_MAX_FILLS,
                        .threads = range->fill->settings.threads,
                        .part_size = sizeof(hex_fill_counts),
                        .run = run_fills,
                        .add = add_fills};
}

static hex_status read_checkpoint(void *context, const hex_bytes *text, hex_error *err)
{
    const hex_fill_range *range = context;
    return hex_fill_checkpoint_read(range->fill, range->first, range->count, text->data, text->size,
                                    range->counts, err);
}

static hex_status write_checkpoint(void *context, hex_bytes *text, hex_error *err)
{
    const hex_fill_range *range = context;
    return hex_fill_checkpoint_write(range->fill, range->first, range->count, range->counts, text,
                                     err);
}

hex_status hex_fill_run_job(hex_fill *fill, uint64_t first, uint64_t count,
                            const hex_job_options *job, hex_progress_fn progress, void *context,
                            hex_fill_counts *out, hex_fill_job_report *report, hex_error *err)
{
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(report ? hex_struct_check(report, err) : HEX_OK);
    HEX_TRY(hex_fill_check_range(fill, first, count, err));
    hex_fill_counts counts = hex_no_counts();
    hex_fill_range range = {fill, first, count, &counts};
    hex_job own = {&range, &counts, sizeof counts, read_checkpoint, .write = write_checkpoint};
    hex_deadline deadline;
    hex_deadline_start(&deadline, 0, progress, context);
    hex_status status = hex_job_open(&own, job, err);
    hex_fill_job_report found = {sizeof found, .resumed = counts.fills};
    hex_trials trials = hex_fill_trials(&range);
    if (status == HEX_OK) {
        status = hex_job_run(&own, &trials, &deadline, err);
    }
    hex_job_close(&own);
    found.threads = trials.threads;
    hex_struct_write(out, &counts, sizeof counts);
    if (report) {
        hex_struct_write(report, &found, sizeof found);
    }
    return status;
}
