#include "core/search/connections/judge.h"

#include <stdlib.h>

static int compare(const void *left, const void *right)
{
    const hex_candidate *a = left;
    const hex_candidate *b = right;
    if (a->promise != b->promise) {
        return a->promise > b->promise ? -1 : 1;
    }
    return a->spot - b->spot;
}

void hex_candidates_sort(hex_candidate *moves, size_t count)
{
    qsort(moves, count, sizeof *moves, compare);
}
