/* The step of Sperner's lemma that concerns one simplex.
 *
 * Every point has one label. A set of points is a rainbow when no two of them share one. A simplex
 * of dimension k has labels up to k, and a door is a facet that is a rainbow without label k. A
 * rainbow simplex has one door, and any other has none or two. */
#ifndef CORE_EXPERIMENTS_PROVE_SIMPLEX_H
#define CORE_EXPERIMENTS_PROVE_SIMPLEX_H

#include "core/experiments/prove/circuit.h"

enum { HEX_LABELS = HEX_MAX_PLAYERS + 1 };

/* The literals that tell a point's label. */
typedef struct {
    int is[HEX_LABELS];
} hex_labels;

/* The labels of a point that always has this one. */
hex_labels hex_fixed_label(int label);

/* Corner k + 1 is an extra point with label k. Then the simplex and its doors are all alike: they
 * are the rainbows that leave one corner out. */
typedef struct {
    hex_circuit *circuit;
    int dimension;
    hex_labels corners[HEX_LABELS + 1];
    int same[HEX_LABELS + 1][HEX_LABELS + 1]; /* Two corners share a label. */
    int rainbow_without[HEX_LABELS + 1];
} hex_simplex;

/* Makes the gates, given the circuit, the dimension and the k + 1 corners. */
void hex_simplex_build(hex_simplex *simplex);

/* Refutes a case in which the set of corners has no label twice, and none outside a smaller set of
 * labels. */
void hex_simplex_refute_crowding(const hex_simplex *simplex, hex_case supposed, unsigned corners,
                                 unsigned labels);

/* Refutes a literal that is true just when an odd number of the rainbows are. */
void hex_simplex_refute_odd(const hex_simplex *simplex, int odd);

#endif
