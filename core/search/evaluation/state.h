/* A position as the search holds it: stones and whose turn it is, with no history. */
#ifndef CORE_SEARCH_EVALUATION_STATE_H
#define CORE_SEARCH_EVALUATION_STATE_H

#include <ndhex/game.h>

#define HEX_NO_MOVE UINT32_MAX

typedef struct {
    int8_t *stones;               /* Borrowed, and laid out like hex_game_stones. */
    uint8_t order[HEX_MAX_TURNS]; /* The repeating turn order, without those who resigned. */
    int period;
    int turn;        /* The place in `order` that moves next. */
    uint32_t last;   /* The latest stone, or HEX_NO_MOVE. */
    uint32_t before; /* The one before it. */
} hex_search_state;

/* Copies the position of a game that is not over. `stones` has room for every cell. */
void hex_state_read(hex_search_state *state, int8_t *stones, const hex_game *game);

/* Who moves after `plies` more stones. */
static inline int hex_state_mover_after(const hex_search_state *state, int plies)
{
    return state->order[(state->turn + plies) % state->period];
}

static inline int hex_state_mover(const hex_search_state *state)
{
    return state->order[state->turn];
}

static inline void hex_state_play(hex_search_state *state, uint32_t cell)
{
    state->stones[cell] = (int8_t)hex_state_mover(state);
    state->turn = state->turn + 1 == state->period ? 0 : state->turn + 1;
    state->before = state->last;
    state->last = cell;
}

/* How many of the next `plies` stones are the player's. */
int hex_state_turns_within(const hex_search_state *state, int player, int plies);

/* How many stones go down before the player's `count`th from now. The player has not resigned. */
int hex_state_plies_before(const hex_search_state *state, int player, int count);

#endif
