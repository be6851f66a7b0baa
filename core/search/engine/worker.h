/* One thread's part in a search: it walks down the tree, grows it, and carries the result up. */
#ifndef CORE_SEARCH_ENGINE_WORKER_H
#define CORE_SEARCH_ENGINE_WORKER_H

#include "core/search/connections/tactics.h"
#include "core/search/engine/node.h"
#include "core/search/evaluation/ranking.h"

typedef struct {
    hex_tree *tree;
    hex_evaluator evaluator;
    hex_tactics *tactics; /* NULL where virtual connections are not used. */
    hex_random random;
    hex_search_state state; /* At the root, between simulations. */
    int empty_count;        /* At the root. */
    int8_t *stones;
    float *criticalities; /* By cell. */
    uint16_t *marks;      /* By cell; zero between uses. */
    hex_ranked *ranking;
} hex_worker;

/* False when memory runs out. Either way, release it with hex_worker_close. */
bool hex_worker_open(hex_worker *worker, hex_tree *tree, const hex_evaluation_context *context,
                     hex_random random);
void hex_worker_close(hex_worker *worker);

/* Takes up the position at the root. */
hex_status hex_worker_start(hex_worker *worker, const hex_game *game, bool use_connections,
                            hex_deadline *deadline, hex_error *err);

/* A node for the position last evaluated, or 0 when the tree is full. */
uint32_t hex_worker_add_node(hex_worker *worker);

/* Brings a node to a later stage, from the position last evaluated. Takes the lock itself. */
void hex_worker_widen(hex_worker *worker, hex_search_node *node, hex_node_stage stage);

/* With `opening`, the root looks for the most even move and not the best. False when the
 * deadline cut the simulation short, which then counts for nothing. */
bool hex_worker_simulate(hex_worker *worker, bool opening);

#endif
