#include "core/search/connections/judge.h"

#include <stdlib.h>

#include "core/search/connections/duel.h"
#include "core/search/connections/race.h"

hex_judge *hex_judge_create(const hex_field *field, int player)
{
    return hex_is_duel(field) ? hex_duel_width_for(field)->create(field, true)
                              : hex_race_judge_create(field, player);
}

void hex_judge_free(hex_judge *judge)
{
    if (judge) {
        judge->methods->free(judge);
    }
}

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
