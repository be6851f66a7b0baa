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
    {1, 3.5F, false},  {1, 2.2F, false},    {2, 1.4F, false}, {6, 1.0F, false}, {20, 0.7F, false},
    {60, 0.4F, false}, {200, 0.25F, false}, {600, 0, true},   {1800, 0, true},  {0, 0, true},
};

/* With a wall, every bit of care tells, and those levels would each win five games in six against
 * the one below. These win about two in three. */
static const level_settings wall_levels[HEX_MAX_LEVEL] = {
    {1, 3.8F, false}, {1, 3.15F, false}, {1, 2.6F, false},   {1, 2.2F, false},   {2, 1.72F, false},
    {3, 1.3F, false}, {6, 1.0F, false},  {16, 0.75F, false}, {32, 0.55F, false}, {0, 0, true},
};

/* Below full strength, the first stones are drawn among the good ones, so that games differ. */
enum { VARIED_ROUNDS = 2 };
static const float varied_temperature = 2;
static const float nearly_as_even = 0.04F;
static const double doubt_about_a_swap = 0.08; /* About the error of a short search. */

static const double before_the_solver = 0.4; /* Of the budget. */

typedef struct {
    hex_engine_options options;
    hex_net *weights;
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
    self->weights = hex_net_load(options->weights);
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

static const level_settings *level_in(const puct_engine *self, const hex_game *game)
{
    return &(hex_game_has_wall(game) ? wall_levels : levels)[self->options.level - 1];
}

static bool allows(const hex_game *game, hex_action_kind swap)
{
    return hex_game_check(game, (hex_action){swap, HEX_NO_PLAYER, HEX_NO_CELL}, NULL) == HEX_OK;
}

static int forced_winner(const hex_candidates *candidates)
{
    const hex_search_node *root = candidates->root;
    return root->proved && root->outcome != HEX_OUTCOME_DRAW ? root->outcome : HEX_NO_PLAYER;
}

/* A swap is worth what staying leaves to the opponent. Where the search cannot tell the two
 * apart, an engine that `varies` its play tosses a coin. */
static void weigh_swap(puct_engine *self, const hex_game *game, bool varies)
{
    hex_choice *swap = &self->swap;
    int mover = hex_game_to_move(game);
    int winner = forced_winner(&self->candidates);
    hex_candidate_describe(&self->candidates, 0, swap);
    double staying = swap->chance;
    swap->move = (hex_action){hex_game_swap_kind(game), mover, HEX_NO_CELL};
    swap->chance = swap->chances[mover] = swap->chances[!mover];
    swap->chances[!mover] = staying;
    swap->prior = 0;
    swap->proof = HEX_PROOF_NONE;
    if (winner != HEX_NO_PLAYER) {
        swap->proof = winner == mover ? HEX_PROOF_LOSS : HEX_PROOF_WIN;
    }
    self->swap_rank = swap->chance > staying ? 0 : 1;
    if (varies && fabs(staying - 0.5) < doubt_about_a_swap) {
        self->swap_rank = hex_random_below(&self->random, 2);
    }
}

static bool candidate(const void *state, size_t rank, hex_choice *out)
{
    const puct_engine *self = state;
    if (self->may_swap && rank == self->swap_rank) {
        out->move = self->swap.move;
        out->chance = self->swap.chance;
        out->chances[0] = self->swap.chances[0];
        out->chances[1] = self->swap.chances[1];
        out->proof = self->swap.proof;
        out->visits = self->swap.visits;
        return true;
    }
    rank -= self->may_swap && rank > self->swap_rank;
    /* Moves that were never tried rank above the proved losses, and are passed over. */
    for (size_t at = 0; at < self->candidates.count; at++) {
        if (hex_candidate_is_rated(&self->candidates, at) && rank-- == 0) {
            hex_candidate_describe(&self->candidates, at, out);
            return true;
        }
    }
    return false;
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

/* The rank of a first stone drawn among those that leave least to gain by a swap. */
static size_t sample_opening(puct_engine *self)
{
    const hex_candidates *candidates = &self->candidates;
    const hex_search_edge *best = hex_candidate_edge(candidates, 0);
    size_t picked = 0;
    uint32_t count = 0;
    for (size_t rank = 0; rank < candidates->count; rank++) {
        const hex_search_edge *edge = hex_candidate_edge(candidates, rank);
        if (3 * edge->visits > best->visits && edge->outcome == HEX_OUTCOME_OPEN &&
            hex_value_under_swap(edge->value) >=
                hex_value_under_swap(best->value) - nearly_as_even) {
            picked = hex_random_below(&self->random, ++count) == 0 ? rank : picked;
        }
    }
    return picked;
}

static bool varies_play(const puct_engine *self, bool analyses)
{
    return self->options.level < HEX_MAX_LEVEL && !analyses;
}

/* Only 2D Hex is judged by random games. Elsewhere every game would be the same one. */
static bool needs_noise(const hex_game *game, bool analyses)
{
    return !analyses && !hex_planar_fits(hex_game_board(game));
}

/* Takes the best move, or another that the level allows. */
static void pick_move(puct_engine *self, const hex_game *game, bool analyses, hex_choice *out)
{
    const bool varies = varies_play(self, analyses);
    const int players = hex_game_players(game);
    float temperature = level_in(self, game)->temperature;
    if (varies && players > 2 && hex_game_move_count(game) < VARIED_ROUNDS * (size_t)players) {
        temperature = fmaxf(temperature, varied_temperature);
    }
    const bool free_choice = hex_search_forced_move(self->search) == HEX_NO_MOVE &&
                             !(self->may_swap && self->swap_rank == 0);
    if (free_choice && self->candidates.opening && (varies || needs_noise(game, analyses))) {
        hex_candidate_describe(&self->candidates, sample_opening(self), out);
    } else if (free_choice && !self->candidates.opening && temperature > 0) {
        hex_candidate_describe(&self->candidates, sample_move(self, temperature), out);
    } else {
        candidate(self, 0, out);
    }
}

/* To find an even first stone, every level looks at each, and at the likely ones as deeply as the
 * opponent will. */
static uint64_t simulations_of(const level_settings *level, const hex_game *game)
{
    if (level->simulations == 0 || !hex_game_swap_ahead(game)) {
        return level->simulations;
    }
    const size_t empty = hex_game_empty_count(game);
    return (empty < HEX_MOST_EDGES ? empty : HEX_MOST_EDGES) +
           HEX_OPENINGS_SEARCHED * level->simulations;
}

/* Searches, and ranks the moves. With `solves`, the solver looks for a win part of the way through,
 * and at the end for a refutation of each favourite in turn. */
static hex_status think(puct_engine *self, const hex_solver_check *check, bool opening, bool solves,
                        hex_error *err)
{
    if (solves && hex_search_forced_move(self->search) == HEX_NO_MOVE) {
        HEX_TRY(hex_search_run(self->search, before_the_solver, err));
        HEX_TRY(hex_check_for_win(check, err));
    }
    for (bool refuted = true; refuted;) {
        HEX_TRY(hex_search_run(self->search, 1, err));
        hex_candidates_rank(&self->candidates, self->search, opening);
        refuted = false;
        if (check->budget->reserve > 0 && !self->candidates.root->proved) {
            HEX_TRY(
                hex_check_for_loss(check, hex_candidate_edge(&self->candidates, 0), &refuted, err));
        }
    }
    return HEX_OK;
}

static hex_status choose(void *state, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err)
{
    puct_engine *self = state;
    const level_settings *level = level_in(self, game);
    hex_move_budget budget;
    hex_budget_start(&budget, limits, game);
    const uint64_t most = simulations_of(level, game);
    if (most && (!budget.simulations || budget.simulations > most)) {
        budget.simulations = most;
    }
    if (!self->search || !hex_search_fits(self->search, game)) {
        hex_search_free(self->search);
        HEX_TRY(hex_search_create(game, self->weights, &self->options, &self->search, err));
    }
    hex_search_style style = {.opening = hex_game_swap_ahead(game),
                              .analyse = limits->analyse,
                              .saves_time = limits->clock > 0,
                              .connections = level->proves};
    HEX_TRY(hex_search_start(self->search, game, style, &budget, err));
    if (level->temperature == 0 && needs_noise(game, limits->analyse)) {
        hex_search_add_root_noise(self->search, &self->random);
    }
    self->may_swap = allows(game, HEX_MOVE_SWAP_SIDES);
    bool solves = level->proves && !style.opening && !self->may_swap;
    budget.reserve = solves ? hex_loss_check_share(game) : 0;
    const hex_tree *tree = hex_search_tree(self->search);
    const hex_search_node *root = hex_tree_node(tree, tree->root);
    bool wins_at_once =
        hex_search_forced_move(self->search) != HEX_NO_MOVE && root->outcome == root->mover;
    hex_solver_check check = {self->search, game, &budget, &self->options};
    HEX_TRY(think(self, &check, style.opening && !wins_at_once, solves, err));

    if (self->may_swap) {
        weigh_swap(self, game, varies_play(self, limits->analyse));
    }
    pick_move(self, game, limits->analyse, out);
    out->simulations = hex_search_simulations(self->search);
    if (hex_search_is_cut_short(self->search) && out->proof == HEX_PROOF_NONE) {
        for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
            out->chance = out->chances[player] = -1;
        }
    }
    /* Whoever may swap takes the winning side. */
    out->forced_winner = forced_winner(&self->candidates);
    if (out->forced_winner != HEX_NO_PLAYER && (self->may_swap || self->candidates.opening)) {
        out->forced_winner = self->may_swap ? hex_game_to_move(game) : HEX_NO_PLAYER;
    }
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
