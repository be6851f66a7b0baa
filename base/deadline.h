/* When a long job must stop: at its time limit, or when its caller says so. */
#ifndef BASE_DEADLINE_H
#define BASE_DEADLINE_H

#include <pthread.h>
#include <stdatomic.h>

#include <ndhex/status.h>

/* Seconds on a clock that only runs forward. */
double hex_seconds(void);

/* Every thread of a job may use it. Progress is reported only on the one that started it. */
typedef struct {
    double started;
    double seconds; /* 0 for no limit. */
    hex_progress_fn progress;
    void *context;
    pthread_t starter;
    double reported;
    double done;
    atomic_bool out_of_time;
    atomic_bool cancelled;
} hex_deadline;

/* `progress` may be NULL. */
void hex_deadline_start(hex_deadline *deadline, double seconds, hex_progress_fn progress,
                        void *context);

/* True while the job may go on, and always for NULL. It reads the clock, so call it after a few
 * microseconds of work at the soonest. `done` is as for hex_progress_fn; the share of the time that
 * has passed is reported when that is larger. */
bool hex_deadline_poll(hex_deadline *deadline, double done);

/* hex_deadline_poll as a hex_progress_fn, for a job that is one part of another. It leaves the
 * share that is reported as it was. */
bool hex_deadline_progress(void *deadline, double done);

void hex_deadline_cancel(hex_deadline *deadline);

/* What the polls so far have found. These do not read the clock. */
bool hex_deadline_stopped(const hex_deadline *deadline);
bool hex_deadline_cancelled(const hex_deadline *deadline);

double hex_deadline_elapsed(const hex_deadline *deadline);

/* Seconds to go, to hand to a part of the job: above 0 even when late, and 0 for no limit. */
double hex_deadline_left(const hex_deadline *deadline);

#endif
