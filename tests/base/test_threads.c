#include "tests/support/check.h"

#include <unistd.h>

#include "base/threads.h"

static void note_thread(void *seen, int thread)
{
    atomic_fetch_add((atomic_uint *)seen, 1U << 4 * (thread % 8));
}

static void each_thread_runs_once(void **state)
{
    (void)state;
    atomic_uint seen = 0;
    assert_ok(hex_threads_run(5, note_thread, &seen, NULL, NULL));
    assert_int_equal(seen, 0x11111);
    hex_pool *pool = NULL;
    assert_ok(hex_pool_start(2, note_thread, &seen, &pool, NULL));
    assert_true(hex_pool_finished(pool, 60));
    assert_int_equal(seen, 0x11122);
    hex_pool_join(pool);
}

static bool refuse(void *calls, double done)
{
    (void)done;
    return ++*(int *)calls < 2;
}

static void work_until_stopped(void *deadline, int thread)
{
    while (thread > 0 && hex_deadline_poll(deadline, 0.5)) {
        usleep(100);
    }
}

static void the_caller_can_cancel_while_it_only_waits(void **state)
{
    (void)state;
    int calls = 0;
    hex_deadline deadline;
    hex_deadline_start(&deadline, 0, refuse, &calls);
    assert_ok(hex_threads_run(3, work_until_stopped, &deadline, &deadline, NULL));
    assert_int_equal(calls, 2);
    assert_true(hex_deadline_cancelled(&deadline));
}

static void running_out_of_time_is_not_being_cancelled(void **state)
{
    (void)state;
    hex_deadline deadline;
    hex_deadline_start(&deadline, 0.001, NULL, NULL);
    assert_ok(hex_threads_run(2, work_until_stopped, &deadline, NULL, NULL));
    assert_true(hex_deadline_stopped(&deadline) && !hex_deadline_cancelled(&deadline));
    assert_true(hex_deadline_left(&deadline) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thread_runs_once),
        cmocka_unit_test(the_caller_can_cancel_while_it_only_waits),
        cmocka_unit_test(running_out_of_time_is_not_being_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
