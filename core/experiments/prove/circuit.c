#include "core/experiments/prove/circuit.h"

#include <stdlib.h>

#include "base/random.h"

/* A gate or a case, known by a hash of its literals. Two that collide would leave the circuit
 * stuck, which is too unlikely to be worth keeping the literals. */
struct hex_memo {
    uint64_t key;
    int value; /* Zero in a free slot. */
};

typedef enum { MEMO_AND = 1, MEMO_XOR, MEMO_CASE } memo_kind;

void hex_circuit_free(hex_circuit *circuit)
{
    free(circuit->memos);
    circuit->memos = NULL;
}

static struct hex_memo *slot_of(struct hex_memo *memos, size_t capacity, uint64_t key)
{
    size_t slot = key & (capacity - 1);
    while (memos[slot].value != 0 && memos[slot].key != key) {
        slot = (slot + 1) & (capacity - 1);
    }
    return &memos[slot];
}

static bool make_room(hex_circuit *circuit)
{
    if (2 * circuit->memo_count < circuit->memo_capacity) {
        return true;
    }
    size_t capacity = circuit->memo_capacity ? 2 * circuit->memo_capacity : 1024;
    struct hex_memo *memos = calloc(capacity, sizeof *memos);
    if (!memos) {
        circuit->sat->status = HEX_ERR_MEMORY;
        return false;
    }
    for (size_t i = 0; i < circuit->memo_capacity; i++) {
        if (circuit->memos[i].value != 0) {
            *slot_of(memos, capacity, circuit->memos[i].key) = circuit->memos[i];
        }
    }
    free(circuit->memos);
    circuit->memos = memos;
    circuit->memo_capacity = capacity;
    return true;
}

/* Finds the value kept for these literals. If there is none, it keeps *value and returns true. */
static bool remember(hex_circuit *circuit, memo_kind kind, const int *literals, size_t count,
                     int *value)
{
    uint64_t key = 0;
    for (size_t i = 0; i < count; i++) {
        key += hex_mix((uint64_t)kind << 32 | (uint32_t)literals[i]);
    }
    if (!hex_circuit_running(circuit) || !make_room(circuit)) {
        return false;
    }
    struct hex_memo *memo = slot_of(circuit->memos, circuit->memo_capacity, key);
    if (memo->value != 0) {
        *value = memo->value;
        return false;
    }
    *memo = (struct hex_memo){key, *value};
    circuit->memo_count++;
    return true;
}

static bool holds(const int *literals, size_t count, int literal)
{
    for (size_t i = 0; i < count; i++) {
        if (literals[i] == literal) {
            return true;
        }
    }
    return false;
}

int hex_circuit_and(hex_circuit *circuit, const int *inputs, size_t count)
{
    int clause[HEX_GATE_INPUTS + 1]; /* The gate, and the opposites of its distinct inputs. */
    int *opposites = clause + 1;
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        if (inputs[i] == HEX_FALSE || holds(opposites, distinct, inputs[i])) {
            return HEX_FALSE;
        }
        if (inputs[i] != HEX_TRUE && !holds(opposites, distinct, -inputs[i])) {
            opposites[distinct++] = -inputs[i];
        }
    }
    if (distinct < 2) {
        return distinct == 0 ? HEX_TRUE : -opposites[0];
    }
    int gate = circuit->variables + 1;
    if (remember(circuit, MEMO_AND, opposites, distinct, &gate)) {
        clause[0] = ++circuit->variables;
        hex_sat_define(circuit->sat, clause, distinct + 1);
        for (size_t i = 0; i < distinct; i++) {
            hex_sat_define(circuit->sat, (int[]){-gate, -opposites[i]}, 2);
        }
    }
    return gate;
}

int hex_circuit_xor(hex_circuit *circuit, int a, int b)
{
    int sign = (a < 0) == (b < 0) ? 1 : -1;
    a = abs(a);
    b = abs(b);
    if (a == b) {
        return sign * HEX_FALSE;
    }
    if (a == HEX_TRUE || b == HEX_TRUE) {
        return -sign * (a == HEX_TRUE ? b : a);
    }
    int gate = circuit->variables + 1;
    if (remember(circuit, MEMO_XOR, (int[]){a, b}, 2, &gate)) {
        circuit->variables++;
        hex_sat_define(circuit->sat, (int[]){-gate, a, b}, 3);
        hex_sat_define(circuit->sat, (int[]){-gate, -a, -b}, 3);
        hex_sat_define(circuit->sat, (int[]){gate, -a, b}, 3);
        hex_sat_define(circuit->sat, (int[]){gate, a, -b}, 3);
    }
    return sign * gate;
}

hex_case hex_case_with(hex_case supposed, int literal)
{
    if (literal == HEX_FALSE || holds(supposed.literals, supposed.count, -literal)) {
        supposed.absurd = true;
    } else if (literal != HEX_TRUE && !holds(supposed.literals, supposed.count, literal)) {
        supposed.literals[supposed.count++] = literal;
    }
    return supposed;
}

bool hex_circuit_is_new(hex_circuit *circuit, hex_case supposed)
{
    int seen = 1;
    return !supposed.absurd &&
           remember(circuit, MEMO_CASE, supposed.literals, supposed.count, &seen);
}

void hex_circuit_refute(hex_circuit *circuit, hex_case supposed)
{
    if (supposed.absurd || !hex_circuit_running(circuit)) {
        return;
    }
    int clause[HEX_CASE_LITERALS];
    for (size_t i = 0; i < supposed.count; i++) {
        clause[i] = -supposed.literals[i];
    }
    if (hex_sat_derive(circuit->sat, clause, supposed.count)) {
        circuit->lemmas++;
    } else {
        circuit->stuck = hex_sat_running(circuit->sat);
    }
}

/* Once one value of a literal is refuted, the other follows without being supposed. */
void hex_circuit_refute_by(hex_circuit *circuit, hex_case supposed, const int *splits, size_t count)
{
    for (size_t i = 0; i < count && !supposed.absurd; i++) {
        hex_case narrower = hex_case_with(supposed, splits[i]);
        if (narrower.count > supposed.count) {
            hex_circuit_refute_by(circuit, narrower, splits + i + 1, count - i - 1);
        }
    }
    hex_circuit_refute(circuit, supposed);
}
