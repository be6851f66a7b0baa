#include "core/search/engine/tree.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(hex_search_edge) == HEX_SLOT_BYTES, "edges lie in consecutive slots");
_Static_assert(sizeof(hex_search_node) <= HEX_SLOT_BYTES, "a node takes one slot");

enum { SPINS_BEFORE_YIELDING = 2000, MARGIN_FOR_A_THREAD = 4 * HEX_MOST_EDGES };

static bool resize(hex_tree *tree, uint64_t slots)
{
    slots = slots < tree->limit ? slots : tree->limit;
    for (int half = 0; half < 2; half++) {
        unsigned char *larger = realloc(tree->halves[half], slots * HEX_SLOT_BYTES);
        if (!larger) {
            return false;
        }
        tree->halves[half] = larger;
    }
    tree->capacity = (uint32_t)slots;
    return true;
}

bool hex_tree_open(hex_tree *tree, size_t most_bytes, int threads)
{
    tree->halves[0] = tree->halves[1] = NULL;
    tree->limit = (uint32_t)(most_bytes / 2 / HEX_SLOT_BYTES);
    tree->margin = (uint32_t)threads * MARGIN_FOR_A_THREAD;
    tree->root = 0;
    atomic_init(&tree->used, 1);
    return resize(tree, 4 * (uint64_t)tree->margin);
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

static bool is_full(const hex_tree *tree)
{
    return atomic_load_explicit(&tree->used, memory_order_relaxed) > tree->capacity;
}

bool hex_tree_needs_room(const hex_tree *tree)
{
    uint32_t margin = tree->capacity < tree->limit ? tree->margin : 0;
    return atomic_load_explicit(&tree->used, memory_order_relaxed) + margin > tree->capacity;
}

bool hex_tree_grow(hex_tree *tree)
{
    while (hex_tree_needs_room(tree) && tree->capacity < tree->limit) {
        /* When the system gives no more, the search goes on in what it has. */
        if (!resize(tree, 2 * (uint64_t)tree->capacity)) {
            tree->limit = tree->capacity;
        }
    }
    return !hex_tree_needs_room(tree);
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
    uint32_t fewest_visits = is_full(tree) ? 4 : 0;
    tree->root = root;
    while (root && (used = move_to_other_half(tree, fewest_visits)) > tree->limit / 2) {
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
