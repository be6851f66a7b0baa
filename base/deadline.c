#include "base/deadline.h"

#include <math.h>
#include <time.h>

static const double SECONDS_BETWEEN_REPORTS = 0.02;
static const double SHORTEST_SECONDS = 1e-6;

double hex_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void hex_deadline_start(hex_deadline *deadline, double seconds, hex_progress_fn progress,
                        void *context)
{
    *deadline = (hex_deadline){
        .started = hex_seconds(),
        .seconds = seconds,
        .progress = progress,
        .context = context,
        .starter = pthread_self(),
        .reported = -SECONDS_BETWEEN_REPORTS,
        .done = -1,
    };
}

bool hex_deadline_poll(hex_deadline *deadline, double done)
{
    if (!deadline) {
        return true;
    }
    double elapsed = hex_deadline_elapsed(deadline);
    if (deadline->seconds > 0) {
        done = fmax(done, elapsed / deadline->seconds);
        if (elapsed >= deadline->seconds) {
            atomic_store(&deadline->out_of_time, true);
        }
    }
    if (deadline->progress && pthread_equal(pthread_self(), deadline->starter)) {
        deadline->done = fmin(fmax(deadline->done, done), 1);
        if (elapsed - deadline->reported >= SECONDS_BETWEEN_REPORTS &&
            !hex_deadline_cancelled(deadline)) {
            deadline->reported = elapsed;
            if (!deadline->progress(deadline->context, deadline->done)) {
                hex_deadline_cancel(deadline);
            }
        }
    }
    return !hex_deadline_stopped(deadline);
}

bool hex_deadline_progress(void *deadline, double done)
{
    (void)done;
    return hex_deadline_poll(deadline, -1);
}

void hex_deadline_cancel(hex_deadline *deadline)
{
    atomic_store(&deadline->cancelled, true);
}

bool hex_deadline_stopped(const hex_deadline *deadline)
{
    return deadline && (atomic_load(&deadline->out_of_time) || atomic_load(&deadline->cancelled));
}

bool hex_deadline_cancelled(const hex_deadline *deadline)
{
    return deadline && atomic_load(&deadline->cancelled);
}

double hex_deadline_elapsed(const hex_deadline *deadline)
{
    return hex_seconds() - deadline->started;
}

double hex_deadline_left(const hex_deadline *deadline)
{
    bool limited = deadline && deadline->seconds > 0;
    return limited ? fmax(deadline->seconds - hex_deadline_elapsed(deadline), SHORTEST_SECONDS) : 0;
}
