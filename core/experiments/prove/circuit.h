/* Gates and lemmas on top of a formula.
 *
 * Nothing built on this can make a satisfiable formula unsatisfiable. A gate only defines a new
 * variable, and a lemma is added only once the solver has proved it. So a fault in an argument
 * makes the circuit stuck, never wrong. */
#ifndef CORE_EXPERIMENTS_PROVE_CIRCUIT_H
#define CORE_EXPERIMENTS_PROVE_CIRCUIT_H

#include <limits.h>

#include "core/experiments/prove/sat.h"

/* Literals that never reach the solver. */
enum { HEX_TRUE = INT_MAX, HEX_FALSE = -INT_MAX };

enum { HEX_GATE_INPUTS = 72, HEX_CASE_LITERALS = HEX_MAX_PLAYERS + 4 };

/* Starts with only `sat` and `variables` set. */
typedef struct {
    hex_sat *sat;
    int variables;
    uint64_t lemmas;
    bool stuck; /* The solver could not prove a lemma. */
    struct hex_memo *memos;
    size_t memo_count;
    size_t memo_capacity;
} hex_circuit;

void hex_circuit_free(hex_circuit *circuit);

static inline bool hex_circuit_running(const hex_circuit *circuit)
{
    return !circuit->stuck && hex_sat_running(circuit->sat);
}

/* The same inputs, in any order, give the same literal. */
int hex_circuit_and(hex_circuit *circuit, const int *inputs, size_t count);
int hex_circuit_xor(hex_circuit *circuit, int a, int b);

/* Some literals that are supposed true. Starts from {0}. */
typedef struct {
    int literals[HEX_CASE_LITERALS];
    size_t count;
    bool absurd; /* They contradict each other outright. */
} hex_case;

hex_case hex_case_with(hex_case supposed, int literal);

/* True the first time that it is asked about a case. */
bool hex_circuit_is_new(hex_circuit *circuit, hex_case supposed);

/* Has the solver prove that the case is impossible, and keeps that as a lemma. */
void hex_circuit_refute(hex_circuit *circuit, hex_case supposed);

/* The same, for a case that takes a look at both values of each of these literals. */
void hex_circuit_refute_by(hex_circuit *circuit, hex_case supposed, const int *splits,
                           size_t count);

#endif
