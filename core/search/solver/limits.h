/* The limits that all the searches of one call share. */
#ifndef CORE_SEARCH_SOLVER_LIMITS_H
#define CORE_SEARCH_SOLVER_LIMITS_H

#include <stdatomic.h>

#include <ndhex/status.h>

#include "base/deadline.h"

typedef struct {
    int threads;
    uint64_t table_bytes;
    uint64_t most_nodes;
    double deadline; /* On the clock of hex_seconds. */
    hex_progress_fn progress;
    void *context;
    double done;            /* For the progress function. */
    uint64_t *nodes_so_far; /* Likewise. May be NULL. */
    double reported;
    atomic_uint_least64_t nodes;
    atomic_bool stopped; /* By the clock or the caller, and for good. */
} hex_solver_limits;

/* Positions that take about half a second. One costs about the square of its empty cells. */
static inline uint64_t hex_quick_nodes(uint64_t empty)
{
    return 1 + 6000000 / (empty < 30 ? 30 * 30 : empty * empty);
}

/* Allows at most so many more positions. Returns the limit to put back afterwards. */
static inline uint64_t hex_solver_limits_narrow(hex_solver_limits *budget, uint64_t nodes)
{
    uint64_t most = budget->most_nodes;
    budget->most_nodes = budget->nodes + nodes < most ? budget->nodes + nodes : most;
    return most;
}

static inline bool hex_solver_limits_spent(hex_solver_limits *budget)
{
    return atomic_load_explicit(&budget->stopped, memory_order_relaxed) ||
           atomic_load_explicit(&budget->nodes, memory_order_relaxed) >= budget->most_nodes;
}

/* Counts one position. Only the thread that started the job may report. */
static inline void hex_solver_limits_charge(hex_solver_limits *budget, bool report)
{
    atomic_fetch_add_explicit(&budget->nodes, 1, memory_order_relaxed);
    double now = hex_seconds();
    bool stop = now >= budget->deadline;
    if (report && budget->progress && now >= budget->reported + 0.05) {
        budget->reported = now;
        if (budget->nodes_so_far) {
            *budget->nodes_so_far = budget->nodes;
        }
        stop |= !budget->progress(budget->context, budget->done);
    }
    if (stop) {
        atomic_store_explicit(&budget->stopped, true, memory_order_relaxed);
    }
}

/* A hex_progress_fn that charges an inner job to the budget of an outer one. */
static inline bool hex_solver_limits_relay(void *budget, double done)
{
    (void)done;
    hex_solver_limits_charge(budget, true);
    return !hex_solver_limits_spent(budget);
}

#endif
