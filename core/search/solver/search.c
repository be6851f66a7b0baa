#include "core/search/solver/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/search/connections/analysers.h"
#include "core/search/connections/bitset.h"
#include "core/search/solver/guide.h"
#include "core/search/solver/node.h"

enum {
    SOLO_NODES = 200, /* A proof smaller than this is not worth starting threads for. */
    LOOK_UP_EVERY = 8 /* Positions between looks at whether another thread has done the job. */
};

/* One thread's share of a search. */
typedef struct {
    hex_prover *search;
    hex_static_analyser *analyser;
    hex_guide *guide;      /* Or NULL. */
    unsigned char *copies; /* Of the node at each depth. */
    hex_vertex *path;
    uint64_t nodes;
    uint64_t most_nodes;
    size_t top;      /* The depth of the position to prove. */
    size_t stale_at; /* Work below this depth is no longer wanted. */
    bool shared;     /* Other threads are running. */
} worker;

struct hex_prover {
    const hex_game *game;
    const hex_reduced_graph *reduced;
    const hex_symmetries *symmetries;
    hex_solver_limits *limits;
    int player;
    size_t words, node_bytes;
    hex_table *table;
    worker *workers;
    int worker_count; /* Those that have been set up. */
};

static hex_proof_node *node_at(const worker *w, size_t depth)
{
    return (hex_proof_node *)(void *)(w->copies + depth * w->search->node_bytes);
}

static uint64_t *set_in(const worker *w, hex_proof_node *node, hex_proof_node_set which)
{
    return hex_proof_node_vertices(node, which, w->search->words);
}

static int side_at(const worker *w, size_t depth)
{
    return w->search->reduced->movers[depth] != w->search->player;
}

static bool must_return(const worker *w, size_t depth)
{
    /* Only the moves of a forged checkpoint lead to a full board that is not settled. */
    return depth >= w->search->reduced->count || depth > w->stale_at || w->nodes >= w->most_nodes ||
           hex_solver_limits_spent(w->search->limits);
}

static const hex_findings *examine(worker *w, size_t depth)
{
    hex_solver_limits_charge(w->search->limits);
    if (++w->nodes % LOOK_UP_EVERY == 0 && w->shared) {
        for (size_t above = w->top; above < depth && above < w->stale_at; above++) {
            if (hex_table_is_settled(w->search->table, node_at(w, above)->key)) {
                w->stale_at = above;
            }
        }
    }
    const hex_findings *found = w->analyser->methods->examine(w->analyser, depth, false);
    return w->guide ? hex_guide_rank(w->guide, w->analyser, w->path, depth, found) : found;
}

static bool keeps_path(const worker *w, size_t depth, const hex_vertex *images)
{
    const int8_t *movers = w->search->reduced->movers;
    for (size_t i = 0; i < depth; i++) {
        size_t j = 0;
        while (j < depth && w->path[j] != images[w->path[i]]) {
            j++;
        }
        if (j == depth || movers[j] != movers[i]) {
            return false;
        }
    }
    return true;
}

/* In a symmetric position, one of two mirror moves is enough. The refutation of the other is not
 * seen, so its zone is taken to be everything. */
static void drop_mirror_moves(const worker *w, size_t depth, hex_proof_node *node)
{
    const hex_prover *s = w->search;
    uint64_t *live = set_in(w, node, HEX_NODE_LIVE);
    for (size_t i = 0; i < s->symmetries->count; i++) {
        const hex_vertex *images = hex_symmetry(s->symmetries, i);
        if (!keeps_path(w, depth, images)) {
            continue;
        }
        HEX_EACH_BIT (vertex, live, s->words) {
            if (images[vertex] < vertex && hex_bitset_has(live, images[vertex])) {
                hex_bitset_remove(live, vertex);
                hex_bitset_fill(set_in(w, node, HEX_NODE_ZONE), UINT64_MAX, s->words);
            }
        }
    }
}

static void expand(worker *w, size_t depth, hex_position_key key)
{
    const hex_prover *s = w->search;
    const hex_findings *found = examine(w, depth);
    hex_proof_node *node = node_at(w, depth);
    memset(node, 0, s->node_bytes);
    node->key = key;
    node->work = 1;
    node->winner = (int8_t)found->winner;
    node->best = found->count > 0 ? found->moves[0].vertex : HEX_NO_VERTEX;
    hex_bitset_copy(set_in(w, node, HEX_NODE_ZONE), found->zone, s->words);
    if (found->winner == HEX_NO_SIDE) {
        hex_bitset_copy(set_in(w, node, HEX_NODE_OPEN), found->open, s->words);
        for (size_t i = 0; i < found->count; i++) {
            hex_bitset_add(set_in(w, node, HEX_NODE_LIVE), found->moves[i].vertex);
        }
        drop_mirror_moves(w, depth, node);
        hex_proof_node_add_branches(node, found, s->words);
    }
    hex_table_unlock(s->table, hex_table_lock(s->table, node), node);
}

/* Every live move has been refuted. */
static void settle_loss(const worker *w, size_t depth, hex_proof_node *node)
{
    if (w->analyser->methods->justify) {
        w->analyser->methods->justify(w->analyser, depth, set_in(w, node, HEX_NODE_OPEN),
                                      set_in(w, node, HEX_NODE_ZONE));
    }
    node->winner = (int8_t)(1 - side_at(w, depth));
}

/* A node holds branches for its best moves only. When those are refuted, the analyser is asked
 * again. It may know more or less this time, since it builds on the positions before. */
static void add_branches(worker *w, size_t depth)
{
    const hex_prover *s = w->search;
    const hex_findings *found = examine(w, depth);
    hex_proof_node *node = hex_table_lock(s->table, node_at(w, depth));
    if (node->winner == HEX_NO_SIDE && found->winner != HEX_NO_SIDE) {
        node->winner = (int8_t)found->winner;
        node->best = found->count > 0 ? found->moves[0].vertex : node->best;
        hex_bitset_copy(set_in(w, node, HEX_NODE_ZONE), found->zone, s->words);
    } else if (node->winner == HEX_NO_SIDE) {
        hex_proof_node_add_branches(node, found, s->words);
    }
    hex_table_unlock(s->table, node, node_at(w, depth));
}

/* The zone of a settled node's proof, as it holds before the cells were filled in. */
static uint64_t *zone_before_filling(const worker *w, size_t depth)
{
    hex_proof_node *node = node_at(w, depth);
    uint64_t *zone = set_in(w, node, HEX_NODE_ZONE);
    if (depth > 0 && w->analyser->methods->unfill) {
        w->analyser->methods->unfill(w->analyser, depth, node->winner, zone);
    }
    return zone;
}

static hex_costs turned(hex_costs costs, bool other_side)
{
    return other_side ? (hex_costs){costs.loss, costs.win} : costs;
}

/* Takes in what the search below a move found. */
static void absorb(const worker *w, size_t depth, hex_proof_node *node)
{
    size_t words = w->search->words;
    hex_proof_node *child = node_at(w, depth + 1);
    hex_vertex vertex = w->path[depth];
    int side = side_at(w, depth);
    hex_branch *branch = hex_proof_node_branch(node, vertex);
    if (branch && branch->visitors > 0) {
        branch->visitors--;
    }
    if (child->winner == HEX_NO_SIDE) {
        if (branch && child->count > 0) {
            hex_costs costs =
                turned(hex_proof_node_costs(child, words), side != side_at(w, depth + 1));
            branch->win = costs.win;
            branch->loss = costs.loss;
        }
        return;
    }
    uint64_t *zone = zone_before_filling(w, depth + 1);
    if (child->winner == side) {
        hex_bitset_add(zone, vertex);
        hex_bitset_copy(set_in(w, node, HEX_NODE_ZONE), zone, words);
        node->winner = child->winner;
        node->best = vertex;
        return;
    }
    if (child->work > node->hardest_work) {
        node->hardest_work = child->work;
        node->best = vertex;
    }
    hex_proof_node_refute(node, vertex, zone, words);
    if (hex_bitset_count(set_in(w, node, HEX_NODE_LIVE), words) == 0) {
        settle_loss(w, depth, node);
    }
}

/* Picks a move and announces the visit. False when the node is settled or past its thresholds. */
static bool choose_move(worker *w, size_t depth, hex_costs thresholds, hex_costs *next)
{
    const hex_prover *s = w->search;
    hex_proof_node *node = hex_table_lock(s->table, node_at(w, depth));
    bool chosen = false;
    if (node->winner == HEX_NO_SIDE && node->count > 0) {
        hex_costs costs = hex_proof_node_costs(node, s->words);
        if (costs.win < thresholds.win && costs.loss < thresholds.loss) {
            hex_branch *branch = hex_proof_node_choose(node, costs, thresholds, next);
            branch->visitors++;
            w->path[depth] = branch->vertex;
            chosen = true;
        }
    }
    hex_table_unlock(s->table, node, node_at(w, depth));
    return chosen;
}

/* Searches until the position is settled or one of its costs reaches its threshold. Leaves its node
 * in the worker's copy. */
static void visit(worker *w, size_t depth, hex_position_key key, hex_costs thresholds)
{
    const hex_prover *s = w->search;
    hex_proof_node *copy = node_at(w, depth);
    if (!hex_table_read(s->table, key, copy)) {
        expand(w, depth, key);
    }
    while (copy->winner == HEX_NO_SIDE && !must_return(w, depth)) {
        hex_costs next;
        if (copy->count == 0) {
            add_branches(w, depth);
            continue;
        }
        if (!choose_move(w, depth, thresholds, &next)) {
            break;
        }
        uint64_t before = w->nodes;
        hex_position_key child =
            w->analyser->methods->play(w->analyser, depth, w->path[depth], true);
        visit(w, depth + 1, child, turned(next, side_at(w, depth) != side_at(w, depth + 1)));

        hex_proof_node *node = hex_table_lock(s->table, copy);
        uint64_t work = node->work + w->nodes - before;
        node->work = work < UINT32_MAX ? (uint32_t)work : UINT32_MAX;
        if (node->winner == HEX_NO_SIDE) {
            absorb(w, depth, node);
        }
        hex_table_unlock(s->table, node, copy);
        w->stale_at = depth <= w->stale_at ? SIZE_MAX : w->stale_at;
    }
}

static hex_position_key follow(const worker *w, hex_path path)
{
    hex_position_key key = {(uint64_t)w->search->player, 0}; /* The root. */
    for (size_t depth = 0; depth < path.length; depth++) {
        w->path[depth] = path.vertices[depth];
        key = w->analyser->methods->play(w->analyser, depth, path.vertices[depth], path.fill);
    }
    return key;
}

static void run_worker(worker *w, hex_path path, bool shared, uint64_t most_nodes)
{
    hex_position_key key = follow(w, path);
    w->top = path.length;
    w->stale_at = SIZE_MAX;
    w->shared = shared;
    w->nodes = 0;
    w->most_nodes = most_nodes;
    do {
        visit(w, w->top, key, (hex_costs){INFINITY, INFINITY});
    } while (node_at(w, w->top)->winner == HEX_NO_SIDE && !must_return(w, w->top));
}

typedef struct {
    worker *workers;
    hex_path path;
} shared_search;

static void run_shared(void *context, int thread)
{
    const shared_search *shared = context;
    run_worker(&shared->workers[thread], shared->path, true, UINT64_MAX);
}

static void free_workers(hex_prover *s)
{
    for (; s->worker_count > 0; s->worker_count--) {
        worker *w = &s->workers[s->worker_count - 1];
        hex_static_analyser_free(w->analyser);
        hex_guide_free(w->guide);
        free(w->copies);
        free(w->path);
        *w = (worker){0};
    }
}

static hex_status add_workers(hex_prover *s, int count, hex_error *err)
{
    while (s->worker_count < count) {
        worker *w = &s->workers[s->worker_count++];
        w->search = s;
        w->analyser = hex_static_analyser_create(s->reduced, s->player);
        w->copies = calloc(s->reduced->count + 1, s->node_bytes);
        w->path = calloc(s->reduced->count, sizeof *w->path);
        if (!w->analyser || !w->copies || !w->path) {
            return HEX_FAIL_MEMORY(err);
        }
        if (hex_guide_pays(s->game, s->reduced)) {
            w->guide = hex_guide_create(s->game, s->reduced);
            if (!w->guide) {
                return HEX_FAIL_MEMORY(err);
            }
        }
    }
    return HEX_OK;
}

hex_status hex_prover_ask(hex_prover *search, int player, hex_error *err)
{
    if (player != search->player) {
        free_workers(search);
        search->player = player;
    }
    return add_workers(search, 1, err);
}

hex_status hex_prover_prove(hex_prover *search, hex_path path, hex_outcome *out, hex_error *err)
{
    int threads = search->limits->threads;
    worker *first = &search->workers[0];
    hex_proof_node *node = node_at(first, path.length);
    run_worker(first, path, false, threads > 1 ? SOLO_NODES : UINT64_MAX);
    if (node->winner == HEX_NO_SIDE && !hex_solver_limits_spent(search->limits)) {
        HEX_TRY(add_workers(search, threads, err));
        shared_search shared = {search->workers, path};
        HEX_TRY(hex_threads_run(threads, run_shared, &shared, &search->limits->deadline, err));
        hex_table_read(search->table, node->key, node);
    }
    uint64_t *zone = node->winner == HEX_NO_SIDE ? NULL : zone_before_filling(first, path.length);
    *out = (hex_outcome){node->winner, node->work > 1, node->best, zone};
    return HEX_OK;
}

const hex_findings *hex_prover_examine(hex_prover *search, hex_path path)
{
    hex_static_analyser *analyser = search->workers[0].analyser;
    follow(&search->workers[0], path);
    return analyser->methods->examine(analyser, path.length, true);
}

/* Each vertex is empty or has one of the players' stones. */
static uint64_t count_positions(const hex_reduced_graph *reduced, double most)
{
    const double positions = fmin(pow(reduced->players + 1, (double)reduced->count), most);
    return positions < 0x1p64 ? (uint64_t)positions : UINT64_MAX;
}

hex_status hex_prover_create(const hex_game *game, const hex_reduced_graph *reduced,
                             const hex_symmetries *symmetries, hex_solver_limits *limits,
                             hex_prover **out, hex_error *err)
{
    *out = NULL;
    hex_prover *s = calloc(1, sizeof *s);
    if (!s) {
        return HEX_FAIL_MEMORY(err);
    }
    *s = (hex_prover){.game = game, .reduced = reduced, .symmetries = symmetries, .limits = limits};
    s->words = reduced->words;
    s->node_bytes = hex_proof_node_bytes(reduced->words);
    const double saved = limits->saved ? (double)hex_saved_table_count(limits->saved) : 0;
    s->table = hex_table_create(s->node_bytes, limits->table_bytes,
                                count_positions(reduced, (double)limits->most_nodes + saved));
    s->workers = calloc((size_t)limits->threads, sizeof *s->workers);
    if (!s->table || !s->workers) {
        hex_prover_free(s);
        return HEX_FAIL_MEMORY(err);
    }
    if (limits->saved) {
        hex_saved_table_attach(limits->saved, reduced, s->table);
    }
    *out = s;
    return HEX_OK;
}

void hex_prover_free(hex_prover *search)
{
    if (!search) {
        return;
    }
    if (search->limits->saved) {
        hex_saved_table_detach(search->limits->saved);
    }
    free_workers(search);
    free(search->workers);
    hex_table_free(search->table);
    free(search);
}
