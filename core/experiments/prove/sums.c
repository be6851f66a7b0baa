#include "core/experiments/prove/sums.h"

#include <stdlib.h>

struct hex_sum_node {
    uint64_t key; /* Of any term below. */
    int fork;     /* The highest bit in which those keys differ; -1 for a single term. */
    int literal;
    hex_sum halves[2];
};

typedef struct hex_sum_node node;

void hex_sums_free(hex_sums *sums)
{
    free(sums->nodes);
    sums->nodes = NULL;
}

static node node_of(const hex_sums *sums, hex_sum sum)
{
    return sum == HEX_EMPTY_SUM ? (node){.literal = HEX_FALSE} : sums->nodes[sum - 1];
}

int hex_sum_literal(const hex_sums *sums, hex_sum sum)
{
    return node_of(sums, sum).literal;
}

static hex_sum keep(hex_sums *sums, node made)
{
    node *nodes = hex_grow(sums->nodes, &sums->capacity, sums->count + 1, sizeof *nodes);
    if (!nodes) {
        sums->circuit->sat->status = HEX_ERR_MEMORY;
        return HEX_EMPTY_SUM;
    }
    sums->nodes = nodes;
    nodes[sums->count++] = made;
    return (hex_sum)sums->count;
}

static int highest_difference(uint64_t a, uint64_t b)
{
    return a == b ? -1 : 63 - __builtin_clzll(a ^ b);
}

/* The keys of `low` and `high` first differ in one bit, which those of `high` have set. */
static hex_sum join(hex_sums *sums, hex_sum low, hex_sum high)
{
    if (low == HEX_EMPTY_SUM || high == HEX_EMPTY_SUM) {
        return low == HEX_EMPTY_SUM ? high : low;
    }
    node first = node_of(sums, low);
    node second = node_of(sums, high);
    int literal = hex_circuit_xor(sums->circuit, first.literal, second.literal);
    return keep(sums,
                (node){first.key, highest_difference(first.key, second.key), literal, {low, high}});
}

static int by_key(const void *a, const void *b)
{
    uint64_t first = ((const hex_term *)a)->key;
    uint64_t second = ((const hex_term *)b)->key;
    return (first > second) - (first < second);
}

static hex_sum sum_of_sorted(hex_sums *sums, const hex_term *terms, size_t count)
{
    int fork = highest_difference(terms[0].key, terms[count - 1].key);
    if (fork < 0) {
        return keep(sums, (node){.key = terms[0].key, .fork = -1, .literal = terms[0].literal});
    }
    size_t low_count = 1;
    while (!(terms[low_count].key >> fork & 1)) {
        low_count++;
    }
    hex_sum low = sum_of_sorted(sums, terms, low_count);
    return join(sums, low, sum_of_sorted(sums, terms + low_count, count - low_count));
}

hex_sum hex_sum_of(hex_sums *sums, hex_term *terms, size_t count)
{
    qsort(terms, count, sizeof *terms, by_key);
    return count == 0 ? HEX_EMPTY_SUM : sum_of_sorted(sums, terms, count);
}

/* The terms whose keys have this value in bit `fork`, which is not below the sum's own fork. */
static hex_sum half_of(const hex_sums *sums, hex_sum sum, int fork, unsigned value)
{
    node whole = node_of(sums, sum);
    if (whole.fork == fork) {
        return whole.halves[value];
    }
    return (whole.key >> fork & 1) == value ? sum : HEX_EMPTY_SUM;
}

hex_sum hex_sum_add(hex_sums *sums, hex_sum a, hex_sum b)
{
    if (a == HEX_EMPTY_SUM || b == HEX_EMPTY_SUM) {
        return a == HEX_EMPTY_SUM ? b : a;
    }
    node first = node_of(sums, a);
    node second = node_of(sums, b);
    int fork = first.fork > second.fork ? first.fork : second.fork;
    if (highest_difference(first.key, second.key) > fork) {
        return first.key < second.key ? join(sums, a, b) : join(sums, b, a);
    }
    if (fork < 0) {
        return HEX_EMPTY_SUM;
    }
    hex_sum low_a = half_of(sums, a, fork, 0);
    hex_sum low_b = half_of(sums, b, fork, 0);
    hex_sum low = hex_sum_add(sums, low_a, low_b);
    hex_sum high = hex_sum_add(sums, half_of(sums, a, fork, 1), half_of(sums, b, fork, 1));
    hex_sum total = join(sums, low, high);

    /* With both sums and their low halves known, the lemmas for the halves give the total. */
    int splits[] = {hex_sum_literal(sums, low_a), hex_sum_literal(sums, low_b)};
    for (int sign_a = -1; sign_a <= 1; sign_a += 2) {
        for (int sign_b = -1; sign_b <= 1; sign_b += 2) {
            hex_case wrong = hex_case_with((hex_case){0}, sign_a * first.literal);
            wrong = hex_case_with(wrong, sign_b * second.literal);
            wrong = hex_case_with(wrong, sign_a * sign_b * hex_sum_literal(sums, total));
            hex_circuit_refute_by(sums->circuit, wrong, splits, 2);
        }
    }
    return total;
}
