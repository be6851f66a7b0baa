/* Depth-first proof-number search: can one player force a win against all the others? */
#ifndef CORE_SEARCH_SOLVER_SEARCH_H
#define CORE_SEARCH_SOLVER_SEARCH_H

#include "core/search/connections/static_analysis.h"
#include "core/search/solver/limits.h"
#include "core/search/solver/symmetry.h"

typedef struct hex_prover hex_prover;

/* Moves from the reduced graph. With `fill`, the analyser fills in cells along the way: that is
 * faster, and then no move may go on such a cell. */
typedef struct {
    const hex_vertex *vertices;
    size_t length;
    bool fill;
} hex_path;

typedef struct {
    int winner;      /* Side 0 is the player. HEX_NO_SIDE when a limit came first. */
    bool searched;   /* False when the analyser saw it at once. */
    hex_vertex best; /* HEX_NO_VERTEX when the analyser gave no move. */
    /* Of the proof, with what the last move of the path filled in. Lasts until the next call. */
    const uint64_t *zone;
} hex_outcome;

/* The game, the reduced graph, its symmetries and the limits must outlive the search. */
hex_status hex_prover_create(const hex_game *game, const hex_reduced_graph *reduced,
                             const hex_symmetries *symmetries, hex_solver_limits *limits,
                             hex_prover **out, hex_error *err);
void hex_prover_free(hex_prover *search);

/* Says whom the calls that follow are about: under exclusive rules, the first player. What was
 * learned about the others is kept. */
hex_status hex_prover_ask(hex_prover *search, int player, hex_error *err);

/* What one call learns serves the next. */
hex_status hex_prover_prove(hex_prover *search, hex_path path, hex_outcome *out, hex_error *err);

/* The analyser's own view, with moves even for a side that is lost. Lasts until the next call. */
const hex_findings *hex_prover_examine(hex_prover *search, hex_path path);

#endif
