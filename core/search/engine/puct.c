/* The engine proper: it turns a search into a move, at the level asked for, and minds the swap. */
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "core/search/engine/candidates.h"
#include "core/search/engine/kinds.h"
#include "core/search/engine/solver_checks.h"

/* A weaker level looks less far ahead, and picks among good moves more loosely. */
typedef struct {
    uint64_t simulations; /* 0 for no limit. */
    float temperature;    /* A move's odds are its visits to the power of one over this. */
    bool proves;          /* Uses virtual connections and the solver. */
} level_settings;

static const level_settings levels[HEX_MAX_LEVEL] = {
    {1, 3.5F, false},   {1, 2.2F, false},    {2, 1.4F, false}, {8, 1.0F, false}, {32, 0.7F, false},
    {100, 0.4F, false}, {400, 0.25F, false}, {1600, 0, true},  {6400, 0, true},  {0, 0, true},
};

static const double before_the_solver = 0.4; /* Of the budget. */

typedef struct {
    hex_engine_options options;
    hex_weights *weights;
    hex_random random;
    hex_search *search;
    hex_candidates candidates;
    bool may_swap;
    hex_choice swap;
    size_t swap_rank;
} puct_engine;

static void *create(const hex_engine_options *options)
{
    puct_engine *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->options = *options;
    self->random = hex_random_stream(options->seed, UINT64_MAX);
    self->weights = hex_weights_load();
    if (!self->weights) {
        free(self);
        return NULL;
    }
    return self;
}

static void release(void *state)
{
    puct_engine *self = state;
    hex_search_free(self->search);
    free(self->weights);
    free(self);
}

static bool allows(const hex_game *game, hex_action_kind swap)
{
    return hex_game_check(game, (hex_action){swap, HEX_NO_PLAYER, HEX_NO_CELL}, NULL) == HEX_OK;
}

static bool may_be_swapped(const hex_game *game)
{
    const hex_rules *rules = hex_game_rules(game);
    size_t turn = hex_game_turn_index(game);
    return rules->swap && hex_game_move_count(game) == 0 && rules->turns[turn] == 0 &&
           rules->turns[(turn + 1) % rules->turn_count] == 1;
}

static void weigh_swap(puct_engine *self, const hex_game *game)
{
    hex_choice *swap = &self->swap;
    hex_candidate_describe(&self->candidates, 0, swap);
    swap->move = (hex_action){hex_game_swap_kind(game), hex_game_to_move(game), HEX_NO_CELL};
    swap->line_length = 0;
    if (swap->proof != HEX_PROOF_NONE) {
        swap->proof = swap->proof == HEX_PROOF_WIN ? HEX_PROOF_LOSS : HEX_PROOF_WIN;
    }
    double staying = swap->chance;
    swap->chance = self->candidates.root->outcome == HEX_OUTCOME_DRAW ? 0 : 1 - staying;
    self->swap_rank = swap->chance > staying ? 0 : 1;
}

static bool candidate(const void *state, size_t rank, hex_choice *out)
{
    const puct_engine *self = state;
    if (self->may_swap && rank == self->swap_rank) {
        out->move = self->swap.move;
        out->chance = self->swap.chance;
        out->proof = self->swap.proof;
        out->visits = self->swap.visits;
        return true;
    }
    rank -= self->may_swap && rank > self->swap_rank;
    if (rank >= self->candidates.count) {
        return false;
    }
    hex_candidate_describe(&self->candidates, rank, out);
    return out->chance >= 0;
}

/* The rank of a move drawn at random, with better odds for the better moves. */
static size_t sample_move(puct_engine *self, float temperature)
{
    const hex_candidates *candidates = &self->candidates;
    const int8_t mover = candidates->root->mover;
    size_t picked = 0;
    double total = 0;
    for (size_t rank = 0; rank < candidates->count; rank++) {
        const hex_search_edge *edge = hex_candidate_edge(candidates, rank);
        if (edge->outcome == mover) {
            return rank;
        }
        if (!hex_edge_loses(edge, mover)) {
            double odds = pow(edge->visits + 4.0 * edge->prior, 1 / temperature);
            total += odds;
            picked = hex_random_unit(&self->random) * total < odds ? rank : picked;
        }
    }
    return picked;
}

static hex_status choose(void *state, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err)
{
    puct_engine *self = state;
    const level_settings *level = &levels[self->options.level - 1];
    hex_move_budget budget;
    hex_budget_start(&budget, limits, game);
    if (level->simulations && (!budget.simulations || budget.simulations > level->simulations)) {
        budget.simulations = level->simulations;
    }
    if (!self->search || !hex_search_fits(self->search, game)) {
        hex_search_free(self->search);
        HEX_TRY(hex_search_create(game, self->weights, &self->options, &self->search, err));
    }
    hex_search_style style = {.opening = may_be_swapped(game),
                              .analyse = limits->analyse,
                              .saves_time = limits->clock > 0,
                              .connections = level->proves};
    HEX_TRY(hex_search_start(self->search, game, style, err));
    /* Only 2D Hex is judged by random games. Elsewhere every game would be the same one. */
    if (level->temperature == 0 && !limits->analyse && !hex_planar_fits(hex_game_board(game))) {
        hex_search_add_root_noise(self->search, &self->random);
    }
    bool forced = hex_search_forced_move(self->search) != HEX_NO_MOVE;
    self->may_swap = allows(game, HEX_MOVE_SWAP_SIDES);
    bool solves = level->proves && !forced && !style.opening && !self->may_swap;
    HEX_TRY(hex_search_run(self->search, &budget, solves ? before_the_solver : 0, err));
    if (solves && !hex_search_is_decided(self->search)) {
        HEX_TRY(hex_search_try_to_finish(self->search, game, &budget, &self->options, err));
    }
    HEX_TRY(hex_search_run(self->search, &budget, 1, err));

    hex_candidates_rank(&self->candidates, self->search, style.opening && !forced);
    if (self->may_swap) {
        weigh_swap(self, game);
    }
    if (level->temperature > 0 && !forced && !style.opening &&
        !(self->may_swap && self->swap_rank == 0)) {
        hex_candidate_describe(&self->candidates, sample_move(self, level->temperature), out);
    } else {
        candidate(self, 0, out);
    }
    out->simulations = hex_search_simulations(self->search);
    return HEX_OK;
}

const hex_engine_kind hex_puct_kind = {
    .name = "engine",
    .summary = "tree search with learned priors, virtual connections and a solver",
    .thinks = true,
    .has_levels = true,
    .create = create,
    .methods = {.struct_size = sizeof(hex_engine_methods),
                .choose = choose,
                .candidate = candidate,
                .release = release},
};
