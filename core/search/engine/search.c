#include "core/search/engine/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/search/engine/worker.h"

enum {
    SIMULATIONS_BETWEEN_CHECKS = 32,
    FEWEST_SIMULATIONS = 32, /* Even a forced move comes with an estimate. */
    MOST_CELLS_TO_EXAMINE = 200,
    MOST_VISITS = 1 << 30
};

struct hex_search {
    hex_evaluation_context context;
    hex_tree tree;
    hex_worker *workers;
    int threads;

    hex_search_style style;
    size_t root_actions; /* The length of the game's history at the root. */
    unsigned root_resigned;
    bool cut_short;
    uint32_t forced;
    bool only_move; /* No other move can do better than the forced one. */
    atomic_uint_fast64_t simulations;
    atomic_bool finished;
    hex_move_budget *budget;
    double until; /* Of the run under way. */
};

/* On a very large board, the threads' workspaces could outgrow the tree. */
static int affordable_threads(const hex_game *game, const hex_engine_options *options)
{
    size_t each = hex_race_bytes(hex_game_board(game), hex_game_rules(game));
    size_t most = ((size_t)options->mebibytes << 20) / each + 1;
    return most < (size_t)options->threads ? (int)most : options->threads;
}

hex_status hex_search_create(const hex_game *game, const hex_net *weights,
                             const hex_engine_options *options, hex_search **out, hex_error *err)
{
    *out = NULL;
    hex_search *search = calloc(1, sizeof *search);
    if (!search) {
        return HEX_FAIL_MEMORY(err);
    }
    int threads = affordable_threads(game, options);
    search->workers = calloc((size_t)threads, sizeof *search->workers);
    /* The rest of the memory is for the solver. */
    bool ready =
        search->workers && hex_evaluation_context_open(&search->context, game, weights) &&
        hex_tree_open(&search->tree, ((size_t)options->mebibytes << 20) / 16 * 15, threads);
    for (; ready && search->threads < threads; search->threads++) {
        ready = hex_worker_open(&search->workers[search->threads], &search->tree, &search->context,
                                hex_random_stream(options->seed, (uint64_t)search->threads));
    }
    if (!ready) {
        hex_search_free(search);
        return HEX_FAIL_MEMORY(err);
    }
    *out = search;
    return HEX_OK;
}

void hex_search_free(hex_search *search)
{
    if (search) {
        for (int thread = 0; thread < search->threads; thread++) {
            hex_worker_close(&search->workers[thread]);
        }
        free(search->workers);
        hex_tree_close(&search->tree);
        hex_evaluation_context_close(&search->context);
        free(search);
    }
}

bool hex_search_fits(const hex_search *search, const hex_game *game)
{
    return hex_board_equal(search->context.board, hex_game_board(game)) &&
           hex_rules_equal(&search->context.rules, hex_game_rules(game));
}

static hex_search_edge *edge_to(const hex_tree *tree, uint32_t slot, hex_cell cell)
{
    const hex_search_node *node = hex_tree_node(tree, slot);
    hex_search_edge *edges = hex_tree_edges(tree, node->edges);
    for (uint32_t index = 0; index < node->edge_count; index++) {
        if (edges[index].cell == cell) {
            return &edges[index];
        }
    }
    return NULL;
}

/* The node for the game's position, or 0. It plays the new moves on the first worker's stones and
 * compares the result, so it assumes nothing about how the game began. */
static uint32_t find_position(hex_search *search, const hex_game *game)
{
    hex_search_state *state = &search->workers[0].state;
    uint32_t slot = hex_game_resigned(game) == search->root_resigned ? search->tree.root : 0;
    for (size_t index = search->root_actions; slot && index < hex_game_action_count(game);
         index++) {
        hex_action action = hex_game_action(game, index);
        if (action.kind == HEX_MOVE_PLACE) {
            const hex_search_edge *edge = edge_to(&search->tree, slot, action.cell);
            slot = edge ? edge->child : 0;
            hex_state_play(state, (uint32_t)action.cell);
        }
    }
    int turn = state->turn;
    if (slot &&
        memcmp(state->stones, hex_game_stones(game), hex_board_cells(search->context.board)) == 0) {
        hex_state_read(state, state->stones, game);
        return state->turn == turn ? slot : 0;
    }
    return 0;
}

static void note_root_priors(hex_tree *tree)
{
    const hex_search_node *root = hex_tree_node(tree, tree->root);
    const hex_search_edge *edges = hex_tree_edges(tree, root->edges);
    for (uint32_t index = 0; index < root->edge_count; index++) {
        tree->root_priors[index] = edges[index].pruned ? 0 : edges[index].prior;
    }
}

hex_status hex_search_start(hex_search *search, const hex_game *game, hex_search_style style,
                            hex_move_budget *budget, hex_error *err)
{
    search->budget = budget;
    hex_tree *tree = &search->tree;
    uint32_t known = search->cut_short ? 0 : find_position(search, game);
    tree->root = 0; /* In case of failure. */
    bool connections = style.connections && hex_tactics_apply(game) &&
                       hex_game_empty_count(game) <= MOST_CELLS_TO_EXAMINE;
    for (int thread = 0; thread < search->threads; thread++) {
        HEX_TRY(
            hex_worker_start(&search->workers[thread], game, connections, &budget->deadline, err));
    }
    hex_worker *first = &search->workers[0];
    hex_evaluate(&first->evaluator, &first->state, false, &first->random);
    search->forced = first->evaluator.forced;
    search->cut_short = first->evaluator.features.cut_short;
    search->only_move = first->evaluator.only_move;
    search->style = style;
    search->style.opening = style.opening && search->forced == HEX_NO_MOVE;
    search->root_actions = hex_game_action_count(game);
    search->root_resigned = hex_game_resigned(game);
    atomic_store(&search->simulations, 0);
    atomic_store(&search->finished, false);

    hex_tree_keep(tree, search->forced == HEX_NO_MOVE ? known : 0);
    hex_tree_grow(tree);
    /* A move that gets no new simulation shares out the others' chances as the root does. */
    for (int edge = 0; edge < HEX_MOST_EDGES; edge++) {
        for (int player = 0; player < search->context.rules.players; player++) {
            tree->root_chances[edge][player] = 1e-3F * first->evaluator.chances[player];
        }
    }
    tree->root = tree->root ? tree->root : hex_worker_add_node(first);
    hex_search_node *root = hex_tree_node(tree, tree->root);
    if (search->forced == HEX_NO_MOVE || style.analyse) {
        hex_worker_widen(first, root, HEX_STAGE_FINAL);
    }
    hex_search_edge *edges = hex_tree_edges(tree, root->edges);
    for (uint32_t index = 0; index < root->edge_count && (style.analyse || style.opening);
         index++) {
        edges[index].pruned = false;
    }
    note_root_priors(tree);
    return HEX_OK;
}

void hex_search_add_root_noise(hex_search *search, hex_random *random)
{
    const hex_search_node *root = hex_tree_node(&search->tree, search->tree.root);
    hex_search_edge *edges = hex_tree_edges(&search->tree, root->edges);
    float total = 0;
    for (uint32_t index = 0; index < root->edge_count; index++) {
        float noise = expf(2 * (float)hex_random_unit(random));
        edges[index].prior = powf(edges[index].prior, 0.8F) * noise;
        total += edges[index].pruned ? 0 : edges[index].prior;
    }
    for (uint32_t index = 0; index < root->edge_count; index++) {
        edges[index].prior /= total;
    }
}

/* True when the rest of the budget could not change the choice. */
static bool is_decided(hex_search *search, double used)
{
    hex_search_node *root = hex_tree_node(&search->tree, search->tree.root);
    hex_node_lock(root);
    const hex_search_edge *edges = hex_tree_edges(&search->tree, root->edges);
    uint32_t open = 0;
    const hex_search_edge *best = NULL;
    uint32_t runner_up = 0;
    for (uint32_t index = 0; index < root->edge_count; index++) {
        const hex_search_edge *edge = &edges[index];
        if (edge->pruned || edge->outcome != HEX_OUTCOME_OPEN) {
            continue;
        }
        open++;
        if (!best || edge->visits > best->visits) {
            runner_up = best ? best->visits : 0;
            best = edge;
        } else if (edge->visits > runner_up) {
            runner_up = edge->visits;
        }
    }
    double done = (double)hex_search_simulations(search);
    bool decided = !best || root->visits >= MOST_VISITS;
    if (best && !search->style.analyse && !search->style.opening) {
        bool alone = hex_node_live_edges(root, edges) == open && open == 1;
        bool out_of_reach =
            search->style.saves_time && (best->visits - runner_up) * used > done * (1 - used);
        decided = decided || root->outcome != HEX_OUTCOME_OPEN ||
                  (done >= FEWEST_SIMULATIONS && (alone || out_of_reach));
    }
    hex_node_unlock(root);
    return decided;
}

static void work(void *context, int thread)
{
    hex_search *search = context;
    for (unsigned round = 0; !atomic_load(&search->finished) && !hex_tree_needs_room(&search->tree);
         round++) {
        double used = hex_budget_used(search->budget, atomic_fetch_add(&search->simulations, 1));
        if (round % SIMULATIONS_BETWEEN_CHECKS == 0 && used < search->until &&
            is_decided(search, used)) {
            atomic_store(&search->finished, true);
        }
        if (used >= search->until || atomic_load(&search->finished) ||
            !hex_worker_simulate(&search->workers[thread], search->style.opening)) {
            atomic_fetch_sub(&search->simulations, 1);
            return;
        }
    }
}

/* Somebody in between may block instead, so the other moves get a hearing if the block loses. */
static bool drop_losing_block(hex_search *search)
{
    hex_tree *tree = &search->tree;
    hex_search_node *root = hex_tree_node(tree, tree->root);
    if (search->forced == HEX_NO_MOVE || search->only_move ||
        !hex_edge_loses(edge_to(tree, tree->root, search->forced), root->mover)) {
        return false;
    }
    hex_worker *first = &search->workers[0];
    hex_evaluate(&first->evaluator, &first->state, false, &first->random);
    hex_worker_widen(first, root, HEX_STAGE_FINAL);
    note_root_priors(tree);
    search->forced = HEX_NO_MOVE;
    atomic_store(&search->finished, false);
    return true;
}

hex_status hex_search_run(hex_search *search, double until, hex_error *err)
{
    hex_tree *tree = &search->tree;
    hex_move_budget *budget = search->budget;
    search->until = until;
    for (bool more = true; more;) {
        HEX_TRY(hex_threads_run(search->threads, work, search, &budget->deadline, err));
        more = hex_tree_needs_room(tree) && !atomic_load(&search->finished);
        if (more && !hex_tree_grow(tree)) {
            /* Dropping nodes takes a while, which the end of the time cannot spare. */
            more = hex_budget_used(budget, 0) <= 0.9;
            if (more) {
                hex_tree_keep(tree, tree->root);
            }
        }
        more = drop_losing_block(search) || more;
    }
    return HEX_OK;
}

uint64_t hex_search_simulations(const hex_search *search)
{
    return atomic_load(&search->simulations);
}

const hex_tree *hex_search_tree(const hex_search *search)
{
    return &search->tree;
}

uint32_t hex_search_forced_move(const hex_search *search)
{
    return search->forced;
}

bool hex_search_is_cut_short(const hex_search *search)
{
    return search->cut_short;
}

const hex_rules *hex_search_rules(const hex_search *search)
{
    return &search->context.rules;
}

void hex_search_note_proof(hex_search *search, uint32_t cell, int winner)
{
    hex_search_node *root = hex_tree_node(&search->tree, search->tree.root);
    hex_search_edge *edge = edge_to(&search->tree, search->tree.root, cell);
    if (edge) {
        hex_edge_prove(edge, winner, root->mover);
        hex_node_settle(root, hex_tree_edges(&search->tree, root->edges));
        atomic_store(&search->finished, false);
    }
}
