/* A tree search on several threads, for one board and set of rules. */
#ifndef CORE_SEARCH_ENGINE_SEARCH_H
#define CORE_SEARCH_ENGINE_SEARCH_H

#include "core/search/engine/budget.h"
#include "core/search/engine/node.h"

typedef struct hex_search hex_search;

typedef struct {
    bool opening;    /* The move may be swapped, so look for the most even one. */
    bool analyse;    /* Search every move, and go on when the best is clear. */
    bool saves_time; /* Stop once no other move can catch up, since time saved can be used later. */
    bool connections; /* Use virtual connections, where they apply. */
} hex_search_style;

/* `options` has its defaults filled in. Borrows the weights. */
hex_status hex_search_create(const hex_game *game, const hex_net *weights,
                             const hex_engine_options *options, hex_search **out, hex_error *err);
void hex_search_free(hex_search *search);

/* True when the game has the board and rules that the search was created for. */
bool hex_search_fits(const hex_search *search, const hex_game *game);

/* Makes the game's position the root, with what the tree already holds about it. The budget is
 * borrowed for the runs that follow. */
hex_status hex_search_start(hex_search *search, const hex_game *game, hex_search_style style,
                            hex_move_budget *budget, hex_error *err);

/* Makes the priors at the root flatter and noisier, so that the search tries other moves. */
void hex_search_add_root_noise(hex_search *search, hex_random *random);

/* Searches until `until` of the budget is used, or going on would not change the move. */
hex_status hex_search_run(hex_search *search, double until, hex_error *err);

uint64_t hex_search_simulations(const hex_search *search); /* Since the start. */
const hex_tree *hex_search_tree(const hex_search *search);

/* True when the time ran out before every player was measured, so that the chances mean nothing. */
bool hex_search_is_cut_short(const hex_search *search);

const hex_rules *hex_search_rules(const hex_search *search);

/* A win in one, or the block of one, at the root; else HEX_NO_MOVE. The block of a player who does
 * not move next stops being forced once it is found to lose. */
uint32_t hex_search_forced_move(const hex_search *search);

/* Notes at the root who is proved to win after a move. */
void hex_search_note_proof(hex_search *search, uint32_t cell, int winner);

#endif
