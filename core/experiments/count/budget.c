#include "core/experiments/count/budget.h"

#include <stdlib.h>

static void raise_to(_Atomic uint64_t *peak, uint64_t value)
{
    for (uint64_t seen = *peak;
         seen < value && !atomic_compare_exchange_weak(peak, &seen, value);) {
    }
}

/* A block starts with its size. */
void *hex_count_take(hex_count_budget *budget, size_t count, size_t size)
{
    uint64_t bytes = (uint64_t)count * size + sizeof(uint64_t);
    uint64_t held = atomic_fetch_add(&budget->bytes, bytes) + bytes;
    uint64_t *block = held <= budget->most_bytes ? calloc(1, bytes) : NULL;
    if (!block) {
        budget->bytes -= bytes;
        budget->state = held <= budget->most_bytes ? HEX_COUNT_NO_MEMORY : HEX_COUNT_PAST_MEMORY;
        return NULL;
    }
    raise_to(&budget->peak_bytes, held);
    *block = bytes;
    return block + 1;
}

void hex_count_give_back(hex_count_budget *budget, void *memory)
{
    if (memory) {
        uint64_t *block = (uint64_t *)memory - 1;
        budget->bytes -= *block;
        free(block);
    }
}

void hex_count_spend(hex_count_budget *budget, uint64_t states)
{
    raise_to(&budget->peak_states, states);
    if (atomic_fetch_add(&budget->work, states) + states > budget->most_work) {
        budget->state = HEX_COUNT_PAST_WORK;
    }
}
