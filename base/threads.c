#include "base/threads.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "base/text.h"

/* Recursive searches need more than some C libraries give a thread. */
enum { STACK_BYTES = 8 << 20 };
static const double SECONDS_BETWEEN_POLLS = 0.02;

typedef struct {
    hex_pool *pool;
    pthread_t id;
    int number;
} pool_thread;

struct hex_pool {
    hex_task_fn task; /* NULL when a thread could not start. */
    void *context;
    pthread_mutex_t mutex; /* Held while the threads start, so that all of them run or none. */
    pthread_cond_t finished;
    int started;
    int running;
    pool_thread threads[];
};

int hex_cores(void)
{
    const char *asked = getenv("OMP_NUM_THREADS");
    uint64_t cores = 0;
    if (!asked || !hex_read_number(&asked, &cores) || cores == 0) {
        cpu_set_t allowed;
        bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
        cores = known ? (uint64_t)CPU_COUNT(&allowed) : 1;
    }
    return cores < HEX_MAX_THREADS ? (int)cores : HEX_MAX_THREADS;
}

hex_status hex_resolve_threads(int *threads, hex_error *err)
{
    if (*threads < 0 || *threads > HEX_MAX_THREADS) {
        return HEX_FAIL(err, *threads < 0 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "%d threads; use 1 to %d", *threads, HEX_MAX_THREADS);
    }
    *threads = *threads == 0 ? hex_cores() : *threads;
    return HEX_OK;
}

static void *run_thread(void *argument)
{
    const pool_thread *self = argument;
    hex_pool *pool = self->pool;
    pthread_mutex_lock(&pool->mutex);
    hex_task_fn task = pool->task;
    pthread_mutex_unlock(&pool->mutex);
    if (task) {
        task(pool->context, self->number);
    }
    pthread_mutex_lock(&pool->mutex);
    pool->running--;
    pthread_cond_broadcast(&pool->finished);
    pthread_mutex_unlock(&pool->mutex);
    return NULL;
}

/* Starts threads until there are `count` or one fails. */
static void start_threads(hex_pool *pool, int first_number, int count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    for (; pool->started < count; pool->started++) {
        pool_thread *thread = &pool->threads[pool->started];
        *thread = (pool_thread){.pool = pool, .number = first_number + pool->started};
        if (pthread_create(&thread->id, &attributes, run_thread, thread) != 0) {
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    pthread_attr_destroy(&attributes);
}

static hex_status start_pool(int first_number, int count, hex_task_fn task, void *context,
                             hex_pool **out, hex_error *err)
{
    *out = NULL;
    hex_pool *pool = calloc(1, sizeof *pool + (size_t)count * sizeof *pool->threads);
    if (!pool) {
        return HEX_FAIL_MEMORY(err);
    }
    pool->context = context;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&pool->finished, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&pool->mutex, NULL);

    pthread_mutex_lock(&pool->mutex);
    start_threads(pool, first_number, count);
    int started = pool->started;
    pool->running = started;
    pool->task = started == count ? task : NULL;
    pthread_mutex_unlock(&pool->mutex);
    if (started < count) {
        hex_pool_join(pool);
        return HEX_FAIL(err, HEX_ERR_MEMORY,
                        "the system refused to start thread %d of %d: memory or the limit on "
                        "processes has run out",
                        first_number + started + 1, first_number + count);
    }
    *out = pool;
    return HEX_OK;
}

hex_status hex_pool_start(int count, hex_task_fn task, void *context, hex_pool **out,
                          hex_error *err)
{
    return start_pool(0, count, task, context, out, err);
}

bool hex_pool_finished(hex_pool *pool, double seconds)
{
    double end = hex_seconds() + seconds;
    struct timespec until = {(time_t)end, (long)((end - (double)(time_t)end) * 1e9)};
    pthread_mutex_lock(&pool->mutex);
    while (pool->running > 0 &&
           pthread_cond_timedwait(&pool->finished, &pool->mutex, &until) == 0) {
    }
    bool finished = pool->running == 0;
    pthread_mutex_unlock(&pool->mutex);
    return finished;
}

void hex_pool_join(hex_pool *pool)
{
    if (pool) {
        for (int i = 0; i < pool->started; i++) {
            pthread_join(pool->threads[i].id, NULL);
        }
        pthread_cond_destroy(&pool->finished);
        pthread_mutex_destroy(&pool->mutex);
        free(pool);
    }
}

hex_status hex_threads_run(int count, hex_task_fn task, void *context, hex_deadline *deadline,
                           hex_error *err)
{
    hex_pool *others = NULL;
    if (count > 1) {
        HEX_TRY(start_pool(1, count - 1, task, context, &others, err));
    }
    task(context, 0);
    while (others && deadline && !hex_pool_finished(others, SECONDS_BETWEEN_POLLS)) {
        hex_deadline_poll(deadline, -1);
    }
    hex_pool_join(others);
    return HEX_OK;
}
