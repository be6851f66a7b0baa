/* Plain UCT, the baseline that the engine is measured against: UCB1 in the tree, one new node for
 * each simulation, and uniformly random games under the real rules. One thread, and no swap. */
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "core/search/engine/budget.h"
#include "core/search/engine/kinds.h"

enum { STONES_BETWEEN_POLLS = 256 };

static const float exploration = 0.5F;

/* Node 0 is the root, so 0 also stands for no child and no sibling. */
typedef struct {
    uint32_t cell;
    uint32_t parent, child, sibling;
    uint32_t child_count;
    uint32_t visits;
    double wins;
    int player; /* Who placed the stone. */
} uct_node;

typedef struct {
    hex_random random;
    size_t most_nodes;
    uct_node *nodes;
    size_t count, capacity;
} uct;

/* What one choice works with. */
typedef struct {
    hex_game *game;
    hex_move_budget budget;
    uint32_t *tried; /* By cell: the last simulation in which it was found to have a node. */
    uint32_t simulation;
} uct_workspace;

static void *create(const hex_engine_options *options)
{
    uct *self = calloc(1, sizeof *self);
    if (self) {
        self->random = hex_random_stream(options->seed, 0);
        self->most_nodes = ((size_t)options->mebibytes << 20) / sizeof(uct_node) / 2;
    }
    return self;
}

static void release(void *state)
{
    uct *self = state;
    free(self->nodes);
    free(self);
}

static hex_status add_node(uct *self, uct_node node, hex_error *err)
{
    uct_node *nodes = hex_grow(self->nodes, &self->capacity, self->count + 1, sizeof *nodes);
    if (!nodes) {
        return HEX_FAIL_MEMORY(err);
    }
    self->nodes = nodes;
    nodes[self->count++] = node;
    return HEX_OK;
}

static uint32_t best_child(const uct *self, uint32_t parent)
{
    const uct_node *nodes = self->nodes;
    float logarithm = logf((float)nodes[parent].visits);
    uint32_t best = 0;
    float best_bound = -1;
    for (uint32_t child = nodes[parent].child; child; child = nodes[child].sibling) {
        float visits = (float)nodes[child].visits;
        float bound = (float)nodes[child].wins / visits + exploration * sqrtf(logarithm / visits);
        if (bound > best_bound) {
            best_bound = bound;
            best = child;
        }
    }
    return best;
}

/* Plays a move that has no node yet, and makes *at its node. */
static hex_status expand(uct *self, uct_workspace *work, uint32_t *at, hex_error *err)
{
    for (uint32_t child = self->nodes[*at].child; child; child = self->nodes[child].sibling) {
        work->tried[self->nodes[child].cell] = work->simulation;
    }
    hex_cell cell;
    do {
        cell = hex_random_empty_cell(work->game, &self->random);
    } while (work->tried[cell] == work->simulation);
    uct_node node = {.cell = (uint32_t)cell,
                     .parent = *at,
                     .sibling = self->nodes[*at].child,
                     .player = hex_game_to_move(work->game)};
    HEX_TRY(add_node(self, node, err));
    self->nodes[*at].child_count++;
    *at = self->nodes[*at].child = (uint32_t)self->count - 1;
    return hex_game_play(work->game, cell, err);
}

static hex_status simulate(uct *self, uct_workspace *work, hex_error *err)
{
    hex_game *game = work->game;
    size_t start = hex_game_action_count(game);
    uint32_t at = 0;
    while (!hex_game_is_over(game) && self->nodes[at].child_count == hex_game_empty_count(game)) {
        at = best_child(self, at);
        HEX_TRY(hex_game_play(game, self->nodes[at].cell, err));
    }
    if (!hex_game_is_over(game) && self->count < self->most_nodes) {
        HEX_TRY(expand(self, work, &at, err));
    }
    /* A game that the deadline cuts short counts as drawn. */
    for (int stones = 1; !hex_game_is_over(game); stones++) {
        if (stones % STONES_BETWEEN_POLLS == 0 && !hex_deadline_poll(&work->budget.deadline, -1)) {
            break;
        }
        HEX_TRY(hex_game_play(game, hex_random_empty_cell(game, &self->random), err));
    }
    int winner = hex_game_winner(game);
    double shared = winner == HEX_NO_PLAYER ? 1.0 / hex_game_players(game) : 0;
    for (; at; at = self->nodes[at].parent) {
        self->nodes[at].visits++;
        self->nodes[at].wins += self->nodes[at].player == winner ? 1 : shared;
    }
    self->nodes[0].visits++;
    hex_game_rewind(game, start);
    return HEX_OK;
}

static void describe_most_visited(const uct *self, hex_choice *out)
{
    const uct_node *nodes = self->nodes;
    for (uint32_t child = nodes[0].child; child; child = nodes[child].sibling) {
        double chance = nodes[child].wins / nodes[child].visits;
        if (nodes[child].visits > out->visits ||
            (nodes[child].visits == out->visits && chance > out->chance)) {
            out->move.cell = nodes[child].cell;
            out->visits = nodes[child].visits;
            out->chance = chance;
        }
    }
    out->simulations = nodes[0].visits;
}

static hex_status choose(void *state, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err)
{
    uct *self = state;
    self->count = 0;
    HEX_TRY(add_node(self, (uct_node){0}, err));
    uct_workspace work = {.tried = calloc(hex_board_cells(hex_game_board(game)), sizeof(uint32_t))};
    hex_budget_start(&work.budget, limits, game);
    hex_status status = work.tried ? hex_game_copy(game, &work.game, err) : HEX_FAIL_MEMORY(err);
    for (bool more = true; status == HEX_OK && more;) {
        work.simulation++;
        status = simulate(self, &work, err);
        more = hex_budget_used(&work.budget, work.simulation) < 1 && work.simulation < UINT32_MAX;
    }
    hex_game_free(work.game);
    free(work.tried);
    if (status == HEX_OK) {
        describe_most_visited(self, out);
    }
    return status;
}

const hex_engine_kind hex_uct_kind = {
    .name = "uct",
    .summary = "plain tree search with random playouts, as a baseline",
    .thinks = true,
    .create = create,
    .methods = {.struct_size = sizeof(hex_engine_methods), .choose = choose, .release = release},
};
