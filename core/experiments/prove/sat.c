#include "core/experiments/prove/sat.h"

#include <limits.h>
#include <stdlib.h>

#include <ccadical.h>

#include "core/experiments/prove/guard.h"

enum { CADICAL_SATISFIABLE = 10, CADICAL_UNSATISFIABLE = 20, CALLS_BETWEEN_CLOCKS = 1024 };

/* The arguments and the answer of one guarded call. */
typedef struct {
    hex_sat *sat;
    const int *literals;
    size_t count;
    int setting;
    int answer;
} solver_call;

const char *hex_prove_solver(void)
{
    return ccadical_signature();
}

void hex_write_clause(hex_buffer *text, const int *literals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char digits[16];
        char *first = digits + sizeof digits;
        *--first = ' ';
        for (int rest = abs(literals[i]); rest > 0; rest /= 10) {
            *--first = (char)('0' + rest % 10);
        }
        if (literals[i] < 0) {
            *--first = '-';
        }
        hex_buffer_add(text, first, (size_t)(digits + sizeof digits - first));
    }
    hex_buffer_text(text, "0\n");
}

static void log_clause(hex_sat *sat, const int *literals, size_t count)
{
    if (sat->options->keep_proof && sat->status == HEX_OK) {
        hex_write_clause(&sat->proof, literals, count);
        if (sat->proof.failed || sat->proof.size > HEX_MAX_PROOF_BYTES) {
            sat->status = sat->proof.failed ? HEX_ERR_MEMORY : HEX_ERR_TOO_LARGE;
        }
    }
}

static void log_learned(void *sat, int *clause)
{
    size_t count = 0;
    while (clause[count] != 0) {
        count++;
    }
    log_clause(sat, clause, count);
}

static int must_stop(void *context)
{
    hex_sat *sat = context;
    hex_deadline_poll(&sat->deadline, sat->done);
    return !hex_sat_running(sat);
}

/* The solver is not safe against exceptions, so after one it is abandoned instead of released. */
static void guard(void (*work)(void *), solver_call *call)
{
    if (call->sat->status == HEX_OK && !hex_guarded(work, call)) {
        call->sat->solver = NULL;
        call->sat->status = HEX_ERR_MEMORY;
    }
}

static int run(void (*work)(void *), solver_call call)
{
    if (call.sat->calls++ % CALLS_BETWEEN_CLOCKS == 0) {
        must_stop(call.sat);
    }
    if (!hex_deadline_stopped(&call.sat->deadline)) {
        guard(work, &call);
    }
    return call.answer;
}

void hex_sat_start(hex_sat *sat, const hex_prove_options *options)
{
    *sat = (hex_sat){.options = options};
    hex_deadline_start(&sat->deadline, options->seconds, options->progress, options->context);
}

static void open_solver(void *argument)
{
    /* What pays in one long search only costs time between lemmas. */
    static const char *const off_for_lemmas[] = {
        "inprocessing", "lucky", "restart",      "rephase", "stabilize", "score",   "chrono",
        "shrink",       "bump",  "eagersubsume", "arena",   "compact",   "minimize"};
    const solver_call *call = argument;
    hex_sat *sat = call->sat;
    sat->solver = ccadical_init();
    /* The environment can set options too, so these are not left to their defaults. */
    ccadical_set_option(sat->solver, "quiet", 1);
    ccadical_set_option(sat->solver, "checkfrozen", 0);
    ccadical_set_option(sat->solver, "profile", 0);
    if (call->setting == HEX_SAT_FOR_LEMMAS) {
        for (size_t i = 0; i < sizeof off_for_lemmas / sizeof *off_for_lemmas; i++) {
            ccadical_set_option(sat->solver, off_for_lemmas[i], 0);
        }
        ccadical_set_option(sat->solver, "reduceint", 5000);
        return;
    }
    ccadical_set_terminate(sat->solver, sat, must_stop);
    if (sat->options->keep_proof) {
        /* The C interface shows the clauses that conflicts teach, but not those of simplifying. */
        ccadical_set_option(sat->solver, "inprocessing", 0);
        ccadical_set_learn(sat->solver, sat, INT_MAX, log_learned);
    }
}

void hex_sat_open(hex_sat *sat, hex_sat_use use)
{
    hex_sat_close(sat);
    sat->done = -1;
    run(open_solver, (solver_call){.sat = sat, .setting = (int)use});
}

void hex_sat_close(hex_sat *sat)
{
    if (sat->solver) {
        ccadical_release(sat->solver);
        sat->solver = NULL;
    }
    hex_buffer_free(&sat->proof);
}

static void add_clause(void *argument)
{
    const solver_call *call = argument;
    for (size_t i = 0; i < call->count; i++) {
        ccadical_add(call->sat->solver, call->literals[i]);
    }
    ccadical_add(call->sat->solver, 0);
}

void hex_sat_add(hex_sat *sat, const int *literals, size_t count)
{
    run(add_clause, (solver_call){.sat = sat, .literals = literals, .count = count});
}

void hex_sat_define(hex_sat *sat, const int *literals, size_t count)
{
    hex_sat_add(sat, literals, count);
    log_clause(sat, literals, count);
}

/* A lemma should follow by propagation alone, so the solver stops at its first free decision. */
static void derive_clause(void *argument)
{
    solver_call *call = argument;
    CCaDiCaL *solver = call->sat->solver;
    for (size_t i = 0; i < call->count; i++) {
        ccadical_assume(solver, -call->literals[i]);
    }
    ccadical_limit(solver, "decisions", 1);
    call->answer = ccadical_solve(solver);
    if (call->answer == CADICAL_UNSATISFIABLE) {
        add_clause(call);
    }
}

bool hex_sat_derive(hex_sat *sat, const int *literals, size_t count)
{
    solver_call call = {.sat = sat, .literals = literals, .count = count};
    if (run(derive_clause, call) != CADICAL_UNSATISFIABLE) {
        return false;
    }
    log_clause(sat, literals, count);
    return true;
}

static void search(void *argument)
{
    solver_call *call = argument;
    ccadical_limit(call->sat->solver, "conflicts", call->setting);
    call->answer = ccadical_solve(call->sat->solver);
}

hex_sat_answer hex_sat_search(hex_sat *sat, int conflicts)
{
    int answer = run(search, (solver_call){.sat = sat, .setting = conflicts});
    if (answer == CADICAL_UNSATISFIABLE) {
        log_clause(sat, NULL, 0);
        return HEX_SAT_UNSATISFIABLE;
    }
    return answer == CADICAL_SATISFIABLE ? HEX_SAT_SATISFIABLE : HEX_SAT_OPEN;
}

static void read_value(void *argument)
{
    solver_call *call = argument;
    call->answer = ccadical_val(call->sat->solver, call->setting);
}

/* A model that was found in time is read even if time runs out meanwhile. */
bool hex_sat_value(hex_sat *sat, int variable)
{
    solver_call call = {.sat = sat, .setting = variable};
    guard(read_value, &call);
    return call.answer > 0;
}
