/* Which move to play, and why: an engine's estimates, overruled by what the solver proves.
 *
 * HEX_PROOF_WIN: after the move, its player can force a win against all the others together.
 * HEX_PROOF_LOSS: after it, another player can. Anything less is given as a chance. */
#ifndef NDHEX_HINT_H
#define NDHEX_HINT_H

#include <ndhex/analyse.h>
#include <ndhex/engine.h>

HEX_BEGIN_DECLS

#define HEX_MAX_RATED_MOVES 32

typedef struct {
    size_t struct_size;
    hex_action move; /* A stone or a swap. */
    double chance;   /* Of winning, from 0 to 1; negative when there is no estimate. */
    hex_proof proof;
    hex_reason reason; /* Follows the move's name: "blocks player 3 and joins b4.5 to row 5". */
    size_t line_length;
    hex_cell line[HEX_LINE_MOVES]; /* The stones that are expected after the move. */
} hex_rated_move;

/* Lists up to `room` moves of the analysed position, best first: proved wins, then the rest in the
 * engine's order, then proved losses. Before a first stone that may be swapped, the most even comes
 * first, and its chance allows for the swap. Set out[0].struct_size. `limits`, which may be NULL,
 * bounds the engine and the solver together. A game that is over has no moves. */
hex_status hex_analysis_rate_moves(const hex_analysis *analysis, hex_engine *engine,
                                   const hex_engine_limits *limits, hex_rated_move *out,
                                   size_t room, size_t *count, hex_error *err);

typedef struct {
    size_t struct_size;
    hex_action move;
    double chance;
    hex_proof proof;
    /* The most urgent thing: "Player 3 threatens to win at a4.5 or a5.5." Empty when nothing is,
     * and when the move wins at once. */
    hex_reason threat;
    hex_reason reason; /* As in hex_rated_move. */
    char text[560];    /* The whole hint: the threat, and then "Try a5.5: it blocks player 3." */
} hex_hint;

/* The best move for the player to move, within `limits`, which may be NULL. Set out->struct_size
 * first. A game that is over gives HEX_ERR_ILLEGAL. */
hex_status hex_hint_find(hex_engine *engine, const hex_game *game, const hex_engine_limits *limits,
                         hex_hint *out, hex_error *err);

HEX_END_DECLS

#endif
