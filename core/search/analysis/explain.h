/* Moves and threats in words. */
#ifndef CORE_SEARCH_ANALYSIS_EXPLAIN_H
#define CORE_SEARCH_ANALYSIS_EXPLAIN_H

#include <ndhex/engine.h>

#include "core/search/analysis/analysis.h"

/* As hex_analysis_explain, for a legal move. Past the deadline it says only what is quick to see.
 */
hex_status hex_explain_move(const hex_analysis *analysis, hex_action move, hex_proof proof,
                            hex_deadline *deadline, hex_reason *out, hex_error *err);

/* "a1", "a1 or b2", "a1, b2 or 4 other cells". The list is not empty. */
hex_name hex_name_choice_of(const hex_board *board, const hex_cells *cells);

#endif
