/* Deciding whether any fill of a board is drawn, with the CaDiCaL SAT solver.
 *
 * A player fails to cross exactly when their stones split into a low side and a high side that do
 * not touch, with no high stone on the low face and no low stone on the high face. The formula asks
 * for a fill that splits so for every player. It knows nothing of the no-draw theorem. */
#ifndef NDHEX_PROVE_H
#define NDHEX_PROVE_H

#include <ndhex/file.h>
#include <ndhex/game.h>
#include <ndhex/verdict.h>

HEX_BEGIN_DECLS

/* The board also has at most HEX_MAX_GAME_CELLS cells. */
#define HEX_MAX_PROVE_CLAUSES (1 << 23) /* In the formula: about 2 x players x edges. */
#define HEX_MAX_PARITY_LEMMAS 6000000   /* As estimated beforehand. Past it, only search is left. */
#define HEX_MAX_PROOF_BYTES (1 << 29)

typedef enum {
    HEX_PROVE_AUTO,   /* A short search, then parity where it applies, or else more search. */
    HEX_PROVE_SEARCH, /* The solver on its own. It finds draws at once, but is slow to rule them
                         out. */
    /* Leads the solver through the parity argument of Sperner's lemma, in time that grows about as
     * the board does. The solver proves each step before it may use it. This applies when the steps
     * on the players' axes hold a triangulation of the box, as those of "gale" and "lattice" do. */
    HEX_PROVE_PARITY
} hex_prove_method;

typedef struct {
    size_t struct_size;
    int players; /* Default: one for each axis. */
    hex_prove_method method;
    double seconds;  /* Default: no limit. */
    bool keep_proof; /* This slows a search, which then cannot simplify its formula. */
    hex_progress_fn progress;
    void *context;
} hex_prove_options;

/* Release it with hex_prove_result_free. */
typedef struct {
    size_t struct_size;
    hex_verdict verdict;     /* Unknown when time ran out, or `progress` stopped the work. */
    hex_prove_method method; /* The one that ran last. */
    hex_game *draw;          /* A full board on which the rules found no chain, or NULL. */
    hex_bytes proof;         /* That there is no draw: a refutation of the formula, as DRAT text. */
    uint64_t variables;      /* Of the formula. */
    uint64_t clauses;
    uint64_t lemmas; /* Steps of the parity argument that the solver proved. */
} hex_prove_result;

/* Says whether hex_prove would take the board and the options, without the work. */
hex_status hex_prove_check(const hex_board *board, const hex_prove_options *options,
                           hex_error *err);

/* `options` may be NULL. If memory runs out inside the solver, the call gives HEX_ERR_MEMORY, but
 * what the solver holds is lost: CaDiCaL cannot be released safely from that state. */
hex_status hex_prove(const hex_board *board, const hex_prove_options *options,
                     hex_prove_result *result, hex_error *err);
void hex_prove_result_free(hex_prove_result *result);

/* The formula as DIMACS text, for any other solver. It is satisfiable exactly when some fill is
 * drawn. `players` may be 0 for the default. */
hex_status hex_prove_formula(const hex_board *board, int players, hex_bytes *out, hex_error *err);

/* The solver's name and version. */
const char *hex_prove_solver(void);

HEX_END_DECLS

#endif
