#include "core/experiments/walk/trail.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/random.h"

void hex_trail_visit(hex_trail *trail, hex_cell cell)
{
    if (cell == HEX_NO_CELL) {
        trail->count = 0;
        return;
    }
    hex_cell *cells = hex_grow(trail->cells, &trail->capacity, trail->count + 1, sizeof *cells);
    if (!cells) {
        trail->failed = true;
        return;
    }
    trail->cells = cells;
    cells[trail->count++] = cell;
}

/* A hash table of the place that follows each cell's last visit. Zero marks a free slot. */
typedef struct {
    uint32_t *slots;
    size_t mask;
} last_visits;

static uint32_t *slot_of(const last_visits *visits, const hex_cell *cells, hex_cell cell)
{
    size_t slot = hex_mix(cell) & visits->mask;
    while (visits->slots[slot] != 0 && cells[visits->slots[slot] - 1] != cell) {
        slot = (slot + 1) & visits->mask;
    }
    return &visits->slots[slot];
}

/* Leaves each cell by the way that the trail last left it. `chain` may be NULL, just to count. */
static size_t follow(const hex_trail *trail, const last_visits *visits, hex_cell *chain)
{
    size_t length = 0;
    for (size_t i = 0; i < trail->count; i = *slot_of(visits, trail->cells, trail->cells[i])) {
        if (chain) {
            chain[length] = trail->cells[i];
        }
        length++;
    }
    return length;
}

/* Without memory the list has no cells. */
static hex_cells cut_loops(const hex_trail *trail, const last_visits *visits)
{
    for (size_t i = 0; i < trail->count; i++) {
        *slot_of(visits, trail->cells, trail->cells[i]) = (uint32_t)i + 1;
    }
    hex_cell *cells = calloc(follow(trail, visits, NULL) + 1, sizeof *cells);
    return (hex_cells){cells, cells ? follow(trail, visits, cells) : 0};
}

static void reverse(hex_cells *chain)
{
    for (size_t i = 0; i < chain->count / 2; i++) {
        hex_cell cell = chain->cells[i];
        chain->cells[i] = chain->cells[chain->count - 1 - i];
        chain->cells[chain->count - 1 - i] = cell;
    }
}

hex_status hex_trail_finish(hex_trail *trail, bool backwards, hex_cells *chain, hex_error *err)
{
    size_t size = 2;
    while (size < trail->count + trail->count / 2) {
        size *= 2;
    }
    last_visits visits = {trail->failed ? NULL : calloc(size, sizeof *visits.slots), size - 1};
    *chain = visits.slots ? cut_loops(trail, &visits) : (hex_cells){0};
    if (backwards) {
        reverse(chain);
    }
    free(visits.slots);
    free(trail->cells);
    *trail = (hex_trail){0};
    return chain->cells ? HEX_OK : HEX_FAIL_MEMORY(err);
}
