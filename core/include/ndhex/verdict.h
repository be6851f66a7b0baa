/* The answer of a proof search. */
#ifndef NDHEX_VERDICT_H
#define NDHEX_VERDICT_H

typedef enum {
    HEX_VERDICT_UNKNOWN = 0, /* A limit came first. */
    /* Of a player, from hex_solve. */
    HEX_VERDICT_WINS = 1,
    HEX_VERDICT_CANNOT_WIN = 2,
    /* Of a board, from hex_prove. */
    HEX_VERDICT_NO_DRAW = 1,
    HEX_VERDICT_DRAW = 2
} hex_verdict;

#endif
