/* What long jobs share: a clock and a thread count. */
#ifndef CORE_SUPPORT_WORK_H
#define CORE_SUPPORT_WORK_H

#include <ndhex/status.h>

/* Seconds on a clock that only runs forward. */
double hex_seconds(void);

/* Checks a thread count from an options struct, and turns 0 into all cores. */
hex_status hex_resolve_threads(int *threads, hex_error *err);

#endif
