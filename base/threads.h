/* The one place that starts threads. They take no signals, so the host's handlers run on its own.
 */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include "base/deadline.h"

/* The cores that this process may use, or OMP_NUM_THREADS, which cluster schedulers set. */
int hex_cores(void);

/* Checks a thread count from an options struct, and turns 0 into all cores. */
hex_status hex_resolve_threads(int *threads, hex_error *err);

/* `thread` runs from 0 to one less than the number of threads. */
typedef void (*hex_task_fn)(void *context, int thread);

/* Runs the task on `count` threads, of which the caller's is number 0, and returns when all have
 * ended. If one cannot start, none runs. While it waits it polls `deadline`, which may be NULL. */
hex_status hex_threads_run(int count, hex_task_fn task, void *context, hex_deadline *deadline,
                           hex_error *err);

/* The same in the background, on `count` new threads. */
typedef struct hex_pool hex_pool;

hex_status hex_pool_start(int count, hex_task_fn task, void *context, hex_pool **out,
                          hex_error *err);

/* True once every task has returned. It waits up to `seconds` for that. */
bool hex_pool_finished(hex_pool *pool, double seconds);

/* Waits for the tasks, and releases the pool. Accepts NULL. */
void hex_pool_join(hex_pool *pool);

#endif
