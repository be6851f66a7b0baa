/* Leads the solver to a contradiction by the parity argument of Sperner's lemma. */
#ifndef CORE_EXPERIMENTS_PROVE_PARITY_H
#define CORE_EXPERIMENTS_PROVE_PARITY_H

#include "core/experiments/prove/formula.h"
#include "core/experiments/prove/sat.h"
#include "geometry/triangulation.h"

typedef struct {
    hex_triangulation cut;
    double simplices;
    double lemmas; /* An estimate. */
} hex_parity_plan;

/* False when the board holds neither triangulation on the players' axes. */
bool hex_parity_plan_for(const hex_formula *formula, hex_parity_plan *plan);

/* Adds lemmas to a solver that holds the formula, and returns how many. It decides nothing: a plan
 * that does not suit the board only leaves the solver's search as hard as it was. */
uint64_t hex_parity_argue(const hex_formula *formula, const hex_parity_plan *plan, hex_sat *sat);

#endif
