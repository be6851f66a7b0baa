/* Judges a position without looking ahead: every player's chances, and how good each move looks. */
#ifndef CORE_SEARCH_EVALUATION_EVALUATOR_H
#define CORE_SEARCH_EVALUATION_EVALUATOR_H

#include "core/search/evaluation/network/inference.h"
#include "core/search/evaluation/planar.h"
#include "core/search/evaluation/race.h"

/* An outcome is the player who wins, or one of these. */
enum { HEX_OUTCOME_OPEN = HEX_NO_PLAYER, HEX_OUTCOME_DRAW = HEX_MAX_PLAYERS };

/* What the evaluators of one board and set of rules share. Never changes once opened. */
typedef struct {
    hex_board *board;
    hex_rules rules;
    hex_family family;
    hex_adjacency graph;    /* Not for 2D Hex. */
    hex_net_graph *network; /* NULL for a game that the network does not fit. */
} hex_evaluation_context;

/* Borrows the weights. False when memory runs out. Either way, release it with
 * hex_evaluation_context_close. */
bool hex_evaluation_context_open(hex_evaluation_context *context, const hex_game *game,
                                 const hex_net *weights);
void hex_evaluation_context_close(hex_evaluation_context *context);

/* A workspace for one thread, which holds its last evaluation. */
typedef struct {
    const hex_evaluation_context *context;
    hex_planar *planar;
    hex_race *race;
    hex_net_inputs inputs;
    hex_net_pass *pass;
    const hex_net_arithmetic *arithmetic;

    hex_features features;
    float *priors;                  /* For each cell of the features; they sum to 1. */
    float chances[HEX_MAX_PLAYERS]; /* They sum to 1, a draw being shared. */
    int outcome;                    /* What is already certain. */
    uint32_t forced;                /* A win, or the block of one; else HEX_NO_MOVE. */
    bool only_move;                 /* No other move can do better than the forced one. */
    bool unjudged;                  /* The chances mean nothing: play the forced move first. */
} hex_evaluator;

/* False when memory runs out. Either way, release it with hex_evaluator_close. */
bool hex_evaluator_open(hex_evaluator *evaluator, const hex_evaluation_context *context);
void hex_evaluator_close(hex_evaluator *evaluator);

/* With `brief`, cells that are unlikely to matter may get no prior, and a position with a forced
 * block may be left unjudged. */
void hex_evaluate(hex_evaluator *evaluator, const hex_search_state *state, bool brief,
                  hex_random *random);

/* What a certain outcome is worth to a player. */
static inline float hex_outcome_value(int outcome, int player, int players)
{
    return outcome == HEX_OUTCOME_DRAW ? 1 / (float)players : (float)(outcome == player);
}

#endif
