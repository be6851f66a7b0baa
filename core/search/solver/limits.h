/* The limits that all the searches of one call share. */
#ifndef CORE_SEARCH_SOLVER_LIMITS_H
#define CORE_SEARCH_SOLVER_LIMITS_H

#include "base/deadline.h"
#include "core/search/solver/saved_table.h"

typedef struct {
    int threads;
    uint64_t table_bytes;
    uint64_t most_nodes;
    hex_deadline deadline;
    double done; /* For the progress function. */
    atomic_uint_least64_t nodes;
    hex_saved_table *saved; /* NULL without a checkpoint. */
} hex_solver_limits;

/* Positions that take about half a second. One costs about the square of its empty cells. */
static inline uint64_t hex_quick_nodes(uint64_t empty)
{
    return 1 + 6000000 / (empty < 30 ? 30 * 30 : empty * empty);
}

/* Allows at most so many more positions. Returns the limit to put back afterwards. */
static inline uint64_t hex_solver_limits_narrow(hex_solver_limits *limits, uint64_t nodes)
{
    uint64_t most = limits->most_nodes;
    limits->most_nodes = limits->nodes + nodes < most ? limits->nodes + nodes : most;
    return most;
}

static inline bool hex_solver_limits_spent(hex_solver_limits *limits)
{
    return atomic_load_explicit(&limits->nodes, memory_order_relaxed) >= limits->most_nodes ||
           hex_deadline_stopped(&limits->deadline);
}

/* Counts one position. */
static inline void hex_solver_limits_charge(hex_solver_limits *limits)
{
    atomic_fetch_add_explicit(&limits->nodes, 1, memory_order_relaxed);
    hex_deadline_poll(&limits->deadline, limits->done);
}

#endif
