#include "core/experiments/prove/simplex.h"

hex_labels hex_fixed_label(int label)
{
    hex_labels labels;
    for (int other = 0; other < HEX_LABELS; other++) {
        labels.is[other] = other == label ? HEX_TRUE : HEX_FALSE;
    }
    return labels;
}

static int same_label(hex_circuit *circuit, const hex_labels *a, const hex_labels *b)
{
    int not_both[HEX_LABELS];
    for (int label = 0; label < HEX_LABELS; label++) {
        not_both[label] = -hex_circuit_and(circuit, (int[]){a->is[label], b->is[label]}, 2);
    }
    return -hex_circuit_and(circuit, not_both, HEX_LABELS);
}

void hex_simplex_build(hex_simplex *simplex)
{
    int corners = simplex->dimension + 2;
    simplex->corners[corners - 1] = hex_fixed_label(simplex->dimension);
    for (int a = 0; a < corners; a++) {
        for (int b = 0; b < a; b++) {
            simplex->same[a][b] = simplex->same[b][a] =
                same_label(simplex->circuit, &simplex->corners[a], &simplex->corners[b]);
        }
    }
    for (int left_out = 0; left_out < corners; left_out++) {
        int differ[HEX_GATE_INPUTS];
        size_t pairs = 0;
        for (int a = 0; a < corners; a++) {
            for (int b = 0; b < a; b++) {
                differ[pairs++] = a == left_out || b == left_out ? HEX_TRUE : -simplex->same[a][b];
            }
        }
        simplex->rainbow_without[left_out] = hex_circuit_and(simplex->circuit, differ, pairs);
    }
}

/* Tries each label on the first corner. The last label follows without being supposed. */
void hex_simplex_refute_crowding(const hex_simplex *simplex, hex_case supposed, unsigned corners,
                                 unsigned labels)
{
    if (supposed.absurd || !hex_circuit_running(simplex->circuit)) {
        return;
    }
    const hex_labels *first = &simplex->corners[__builtin_ctz(corners)];
    unsigned possible = 0;
    for (int label = 0; label < HEX_LABELS; label++) {
        possible |= first->is[label] == HEX_FALSE ? 0 : labels & 1U << label;
    }
    if (possible == 0) {
        hex_circuit_refute(simplex->circuit, supposed);
    }
    for (unsigned rest = possible; rest; rest &= rest - 1) {
        int label = __builtin_ctz(rest);
        bool follows = rest == 1U << label;
        hex_simplex_refute_crowding(simplex,
                                    follows ? supposed : hex_case_with(supposed, first->is[label]),
                                    corners & (corners - 1), labels & ~(1U << label));
    }
}

/* Two corners that share a label with a third share it with each other. */
static void prove_transitive(const hex_simplex *simplex, int a, int middle, int b)
{
    hex_case broken = hex_case_with((hex_case){0}, simplex->same[a][middle]);
    broken = hex_case_with(broken, simplex->same[middle][b]);
    broken = hex_case_with(broken, -simplex->same[a][b]);
    if (!hex_circuit_is_new(simplex->circuit, broken)) {
        return;
    }
    for (int label = 1; label <= simplex->dimension; label++) {
        int literal = simplex->corners[middle].is[label];
        if (literal != HEX_TRUE) {
            hex_circuit_refute(simplex->circuit, hex_case_with(broken, literal));
        }
    }
    hex_circuit_refute(simplex->circuit, broken);
}

/* There are more corners than labels, so two share one. Every rainbow leaves out one of those two,
 * and it does not matter which. */
void hex_simplex_refute_odd(const hex_simplex *simplex, int odd)
{
    int corners = simplex->dimension + 2;
    unsigned own_corners = (2U << simplex->dimension) - 1;
    hex_case supposed = hex_case_with((hex_case){0}, odd);
    for (int a = 0; a < corners; a++) {
        for (int b = 0; b < a; b++) {
            for (int other = 0; other < corners; other++) {
                if (other != a && other != b) {
                    prove_transitive(simplex, a, b, other);
                    prove_transitive(simplex, b, a, other);
                }
            }
            hex_circuit_refute_by(simplex->circuit, hex_case_with(supposed, simplex->same[a][b]),
                                  &simplex->rainbow_without[a], 1);
        }
    }
    hex_simplex_refute_crowding(simplex, supposed, own_corners, own_corners >> 1);
}
