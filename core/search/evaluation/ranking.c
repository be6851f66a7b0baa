#include "core/search/evaluation/ranking.h"

static void exchange(hex_ranked *a, hex_ranked *b)
{
    hex_ranked kept = *a;
    *a = *b;
    *b = kept;
}

/* Mends a heap that has its lowest score on top. */
static void sink(hex_ranked *heap, size_t count, size_t at)
{
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].score < heap[child].score;
        if (heap[at].score <= heap[child].score) {
            break;
        }
        exchange(&heap[at], &heap[child]);
    }
}

size_t hex_rank_best(hex_ranked *entries, size_t count, size_t wanted)
{
    size_t kept = wanted < count ? wanted : count;
    for (size_t at = kept / 2; at-- > 0;) {
        sink(entries, kept, at);
    }
    for (size_t next = kept; next < count; next++) {
        if (entries[next].score > entries[0].score) {
            exchange(&entries[0], &entries[next]);
            sink(entries, kept, 0);
        }
    }
    for (size_t left = kept; left-- > 1;) {
        exchange(&entries[0], &entries[left]);
        sink(entries, left, 0);
    }
    return kept;
}
