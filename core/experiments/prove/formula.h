/* The formula whose models are the drawn fills of a board. */
#ifndef CORE_EXPERIMENTS_PROVE_FORMULA_H
#define CORE_EXPERIMENTS_PROVE_FORMULA_H

#include <ndhex/board.h>

typedef struct {
    const hex_board *board;
    int players;
    int variables;
    uint64_t clauses;
} hex_formula;

/* Checks the players and the limits. `players` may be 0 for the default. */
hex_status hex_formula_init(hex_formula *formula, const hex_board *board, int players,
                            hex_error *err);

/* True when the cell holds this player's stone, on the high side or on the low. */
static inline int hex_formula_variable(const hex_formula *formula, hex_cell cell, int player,
                                       bool high)
{
    return 1 + 2 * ((int)cell * formula->players + player) + high;
}

typedef void (*hex_clause_fn)(void *context, const int *literals, size_t count);

void hex_formula_write(const hex_formula *formula, hex_clause_fn add, void *context);

#endif
