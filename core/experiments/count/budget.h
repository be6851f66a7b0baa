/* The memory, work and time that a count may use. Every thread of the count shares it. */
#ifndef CORE_EXPERIMENTS_COUNT_BUDGET_H
#define CORE_EXPERIMENTS_COUNT_BUDGET_H

#include "base/deadline.h"

typedef enum {
    HEX_COUNT_RUNNING,
    HEX_COUNT_PAST_MEMORY, /* The limit is reached. */
    HEX_COUNT_NO_MEMORY,   /* The system has none. */
    HEX_COUNT_PAST_WORK
} hex_count_state;

/* Starts with the first three fields set. */
typedef struct {
    uint64_t most_bytes;
    uint64_t most_work; /* States, summed over the cells. */
    hex_deadline *deadline;
    _Atomic uint64_t bytes, peak_bytes;
    _Atomic uint64_t work, peak_states;
    _Atomic hex_count_state state;
} hex_count_budget;

/* Zeroed memory, or NULL, which stops the count. */
void *hex_count_take(hex_count_budget *budget, size_t count, size_t size);
void hex_count_give_back(hex_count_budget *budget, void *memory); /* Accepts NULL. */

/* Notes the states that one cell took. */
void hex_count_spend(hex_count_budget *budget, uint64_t states);

/* True while the count may go on. `done` is as for hex_deadline_poll. */
static inline bool hex_count_poll(hex_count_budget *budget, double done)
{
    return hex_deadline_poll(budget->deadline, done) && budget->state == HEX_COUNT_RUNNING;
}

#endif
