/* Sums modulo 2, which a SAT solver cannot add up by itself.
 *
 * A sum is a set of terms, each a literal with a key. It is kept as a binary trie of the keys, with
 * an XOR gate at each fork, so one set always has one literal. Adding two sums cancels the keys
 * that they share, and proves the literal of the result equal to the XOR of theirs. That takes few
 * lemmas when the shared keys lie close together. */
#ifndef CORE_EXPERIMENTS_PROVE_SUMS_H
#define CORE_EXPERIMENTS_PROVE_SUMS_H

#include "core/experiments/prove/circuit.h"

typedef uint32_t hex_sum;
#define HEX_EMPTY_SUM 0U

/* Starts with only the circuit set. */
typedef struct {
    hex_circuit *circuit;
    struct hex_sum_node *nodes;
    size_t count;
    size_t capacity;
} hex_sums;

void hex_sums_free(hex_sums *sums);

/* A key must always come with the same literal. */
typedef struct {
    uint64_t key;
    int literal;
} hex_term;

/* The sum of terms with different keys, which it may reorder. It needs no lemma. */
hex_sum hex_sum_of(hex_sums *sums, hex_term *terms, size_t count);
hex_sum hex_sum_add(hex_sums *sums, hex_sum a, hex_sum b);

/* True when an odd number of the terms are. */
int hex_sum_literal(const hex_sums *sums, hex_sum sum);

#endif
