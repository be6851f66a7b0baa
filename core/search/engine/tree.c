#include "core/search/engine/tree.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(hex_search_edge) == HEX_SLOT_BYTES, "edges lie in consecutive slots");
_Static_assert(sizeof(hex_search_node) <= HEX_SLOT_BYTES, "a node takes one slot");

enum { SPINS_BEFORE_YIELDING = 2000 };

bool hex_tree_open(hex_tree *tree, size_t bytes)
{
    tree->capacity = (uint32_t)(bytes / 2 / HEX_SLOT_BYTES);
    tree->halves[0] = malloc(bytes / 2);
    tree->halves[1] = malloc(bytes / 2);
    tree->root = 0;
    atomic_init(&tree->used, 1);
    return tree->halves[0] && tree->halves[1];
}

void hex_tree_close(hex_tree *tree)
{
    free(tree->halves[0]);
    free(tree->halves[1]);
}

uint32_t hex_tree_take(hex_tree *tree, size_t count)
{
    uint64_t first = atomic_fetch_add_explicit(&tree->used, count, memory_order_relaxed);
    return first + count <= tree->capacity ? (uint32_t)first : 0;
}

bool hex_tree_is_full(const hex_tree *tree)
{
    return atomic_load_explicit(&tree->used, memory_order_relaxed) > tree->capacity;
}

/* Copies a node, with its edges right behind it. */
static uint32_t move_node(hex_tree *tree, uint32_t slot, uint32_t *used)
{
    const unsigned char *old = tree->halves[1];
    uint32_t moved = *used;
    hex_search_node *node = hex_tree_node(tree, moved);
    memcpy(node, old + (size_t)slot * HEX_SLOT_BYTES, sizeof *node);
    memcpy(hex_tree_edges(tree, moved + 1), old + (size_t)node->edges * HEX_SLOT_BYTES,
           node->edge_count * sizeof(hex_search_edge));
    node->edges = moved + 1;
    *used += 1 + node->edge_count;
    return moved;
}

/* Breadth first, with the copies themselves as the queue. */
static uint32_t move_to_other_half(hex_tree *tree, uint32_t fewest_visits)
{
    unsigned char *old = tree->halves[0];
    tree->halves[0] = tree->halves[1];
    tree->halves[1] = old;
    uint32_t used = 1;
    tree->root = move_node(tree, tree->root, &used);
    for (uint32_t slot = 1; slot < used; slot += 1 + hex_tree_node(tree, slot)->edge_count) {
        hex_search_edge *edges = hex_tree_edges(tree, slot + 1);
        for (uint32_t index = 0; index < hex_tree_node(tree, slot)->edge_count; index++) {
            hex_search_edge *edge = &edges[index];
            bool kept = edge->child && edge->visits >= fewest_visits;
            edge->child = kept ? move_node(tree, edge->child, &used) : 0;
        }
    }
    return used;
}

void hex_tree_keep(hex_tree *tree, uint32_t root)
{
    uint32_t used = 1;
    uint32_t fewest_visits = hex_tree_is_full(tree) ? 4 : 0;
    tree->root = root;
    while (root && (used = move_to_other_half(tree, fewest_visits)) > tree->capacity / 2) {
        fewest_visits = 4 * fewest_visits + 3;
    }
    atomic_store(&tree->used, used);
}

void hex_node_lock(hex_search_node *node)
{
    while (atomic_exchange_explicit(&node->locked, true, memory_order_acquire)) {
        for (int spins = 0; atomic_load_explicit(&node->locked, memory_order_relaxed); spins++) {
            if (spins == SPINS_BEFORE_YIELDING) {
                sched_yield();
                spins = 0;
            }
        }
    }
}
