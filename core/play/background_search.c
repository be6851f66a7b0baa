#include "core/play/background_search.h"

#include <stdlib.h>
#include <sys/eventfd.h>

#include "base/error.h"
#include "base/threads.h"

struct hex_background {
    hex_background_job job;
    hex_pool *thread;
    _Atomic double progress;
    atomic_bool hurried, abandoned, ready;
    /* The thread's own until it is joined. */
    hex_background_result result;
    hex_status status;
    hex_error err;
};

static bool keep_searching(void *context, double done)
{
    hex_background *search = context;
    search->progress = done;
    return !search->hurried && !search->abandoned;
}

static void run_search(void *context, int thread)
{
    (void)thread;
    hex_background *search = context;
    const hex_background_job *job = &search->job;
    hex_move_request request = {.game = job->game,
                                .clock = job->clock,
                                .progress = keep_searching,
                                .context = search,
                                .abandoned = &search->abandoned};
    if (job->adviser) {
        hex_engine_limits limits = hex_seat_engine_limits(&job->limits, &request);
        search->result.hint = HEX_INIT(hex_hint);
        search->status =
            hex_hint_find(job->adviser, job->game, &limits, &search->result.hint, &search->err);
    } else {
        search->status =
            hex_computer_choose(job->computer, &request, &search->result.reply, &search->err);
    }
    search->ready = true;
    eventfd_write(job->wake, 1);
}

hex_status hex_background_start(const hex_background_job *job, hex_background **out, hex_error *err)
{
    *out = NULL;
    hex_background *search = calloc(1, sizeof *search);
    if (!search) {
        return HEX_FAIL_MEMORY(err);
    }
    search->job = *job;
    hex_status status = hex_pool_start(1, run_search, search, &search->thread, err);
    if (status != HEX_OK) {
        free(search);
        return status;
    }
    *out = search;
    return HEX_OK;
}

bool hex_background_is_hint(const hex_background *search)
{
    return search->job.adviser;
}

bool hex_background_is_ready(const hex_background *search)
{
    return search->ready;
}

double hex_background_progress(const hex_background *search)
{
    return search->progress;
}

void hex_background_hurry(hex_background *search)
{
    search->hurried = true;
}

hex_status hex_background_finish(hex_background *search, hex_background_result *out, hex_error *err)
{
    hex_pool_join(search->thread);
    hex_status status = search->status;
    *out = search->result;
    if (status != HEX_OK && err) {
        *err = search->err;
    }
    free(search);
    return status;
}

void hex_background_abandon(hex_background *search)
{
    if (search) {
        hex_background_result unwanted;
        search->abandoned = true;
        hex_background_finish(search, &unwanted, NULL);
    }
}
