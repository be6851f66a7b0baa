#include "core/search/connections/static_analysis.h"

#include <stdlib.h>

void hex_static_analyser_free(hex_static_analyser *analyser)
{
    if (analyser) {
        analyser->methods->free(analyser);
    }
}

static int compare(const void *left, const void *right)
{
    const hex_scored_move *a = left;
    const hex_scored_move *b = right;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return a->vertex - b->vertex;
}

void hex_scored_moves_sort(hex_scored_move *moves, size_t count)
{
    qsort(moves, count, sizeof *moves, compare);
}
