/* CaDiCaL, made quiet, stoppable and safe when memory runs out. */
#ifndef CORE_EXPERIMENTS_PROVE_SAT_H
#define CORE_EXPERIMENTS_PROVE_SAT_H

#include <ndhex/prove.h>

#include "base/buffer.h"
#include "base/deadline.h"

typedef enum { HEX_SAT_OPEN, HEX_SAT_SATISFIABLE, HEX_SAT_UNSATISFIABLE } hex_sat_answer;

/* What the solver will be asked. */
typedef enum {
    HEX_SAT_FOR_SEARCH, /* One hard question. */
    HEX_SAT_FOR_LEMMAS  /* Millions of trivial ones. */
} hex_sat_use;

/* A stop or a failure sticks, and every later call does nothing. */
typedef struct {
    struct CCaDiCaL *solver;
    const hex_prove_options *options;
    hex_deadline deadline;
    double done; /* What the next report of progress says. */
    unsigned calls;
    hex_status status;
    hex_buffer proof;
} hex_sat;

/* Starts the clock. `options` must outlive the solver, and the solver must not move once open. */
void hex_sat_start(hex_sat *sat, const hex_prove_options *options);

/* Gives an empty solver and an empty proof, in place of any earlier ones. */
void hex_sat_open(hex_sat *sat, hex_sat_use use);
void hex_sat_close(hex_sat *sat);

static inline bool hex_sat_running(const hex_sat *sat)
{
    return sat->status == HEX_OK && !hex_deadline_stopped(&sat->deadline);
}

/* Adds a clause of the formula. */
void hex_sat_add(hex_sat *sat, const int *literals, size_t count);

/* Adds a clause that helps to define the variable of its first literal, which must be new. */
void hex_sat_define(hex_sat *sat, const int *literals, size_t count);

/* Asks the solver to prove the clause, and adds it only if it does. */
bool hex_sat_derive(hex_sat *sat, const int *literals, size_t count);

/* Searches for at most so many conflicts, or without end if that is negative. */
hex_sat_answer hex_sat_search(hex_sat *sat, int conflicts);

/* After HEX_SAT_SATISFIABLE only. */
bool hex_sat_value(hex_sat *sat, int variable);

/* One line of DIMACS or DRAT. */
void hex_write_clause(hex_buffer *text, const int *literals, size_t count);

#endif
