#include "core/support/work.h"

#include <omp.h>
#include <time.h>

#include <ndhex/limits.h>

#include "geometry/support/error.h"

double hex_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

hex_status hex_resolve_threads(int *threads, hex_error *err)
{
    if (*threads < 0 || *threads > HEX_MAX_THREADS) {
        return HEX_FAIL(err, *threads < 0 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "%d threads; use 1 to %d", *threads, HEX_MAX_THREADS);
    }
    if (*threads == 0) {
        int cores = omp_get_max_threads();
        *threads = cores < HEX_MAX_THREADS ? cores : HEX_MAX_THREADS;
    }
    return HEX_OK;
}
