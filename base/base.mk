# For strtod_l and sched_getaffinity.
FLAGS_base/numbers.c := -D_GNU_SOURCE
FLAGS_base/threads.c := -D_GNU_SOURCE
