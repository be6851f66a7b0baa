/* The search tree, in memory that grows up to a limit. Threads may add to it at the same time.
 *
 * An outcome is what follows when everybody plays for themselves. It is proved when its winner can
 * force it against all the others together, which with two players is the same. */
#ifndef CORE_SEARCH_ENGINE_TREE_H
#define CORE_SEARCH_ENGINE_TREE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <ndhex/limits.h>

/* Nodes and edges are found by the number of their slot. Slot 0 stands for none. */
enum { HEX_SLOT_BYTES = 32, HEX_MOST_EDGES = 512 };

/* A move. Its numbers are as the player who makes it sees them. */
typedef struct {
    uint32_t cell;
    uint32_t child;
    uint32_t visits;
    float prior;
    float value;
    float rave_gain;   /* How much better simulations went when the player had the cell, summed. */
    float rave_weight; /* How many those were. */
    uint16_t pending;  /* Simulations that are under way. */
    int8_t outcome;
    bool proved : 1;
    bool pruned : 1; /* Some move that is not pruned is at least as good. */
} hex_search_edge;

/* A node lists more of its moves as its visits grow. */
typedef enum { HEX_STAGE_NARROW, HEX_STAGE_WIDE, HEX_STAGE_FINAL } hex_node_stage;

/* A position. The lock guards it and its edges. */
typedef struct {
    uint32_t edges; /* The first of a run of slots. An edge keeps its place in the run. */
    uint32_t edge_count;
    uint32_t visits;
    float first_value; /* For the mover, before any look ahead. */
    float value;
    float explored; /* The priors of the edges that have been visited, summed. */
    atomic_bool locked;
    int8_t mover;
    int8_t outcome;
    bool proved;
    int8_t blocked; /* Who wins after any move that is not listed, or HEX_NO_PLAYER. */
    uint8_t stage;
    bool complete; /* No move that matters is left out. */
    bool widening; /* A thread is working out the next stage. */
} hex_search_node;

/* Slots come from one half of the memory. When that is full, what matters moves to the other. */
typedef struct {
    unsigned char *halves[2];
    uint32_t capacity; /* Of each, in slots. */
    uint32_t limit;    /* To which the capacity may grow. */
    uint32_t margin;   /* It grows while this much is still free, so that no simulation is lost. */
    atomic_uint_fast64_t used;
    uint32_t root;
    /* For each move at the root, every player's chances summed over its latest simulations. */
    float root_chances[HEX_MOST_EDGES][HEX_MAX_PLAYERS];
    float root_priors[HEX_MOST_EDGES]; /* Without the noise that the search may add. */
} hex_tree;

/* False when memory runs out. Either way, release it with hex_tree_close. */
bool hex_tree_open(hex_tree *tree, size_t most_bytes, int threads);
void hex_tree_close(hex_tree *tree);

/* The first of `count` new slots, or 0 when the tree is full. */
uint32_t hex_tree_take(hex_tree *tree, size_t count);
bool hex_tree_needs_room(const hex_tree *tree);

/* These two move the nodes, so no other thread may use the tree meanwhile. */

/* Takes more memory if the tree needs room and may. False when it still needs room. */
bool hex_tree_grow(hex_tree *tree);

/* Keeps only what lies under `root`, which may be 0, and drops the least visited nodes until it
 * takes at most half the limit. */
void hex_tree_keep(hex_tree *tree, uint32_t root);

static inline hex_search_node *hex_tree_node(const hex_tree *tree, uint32_t slot)
{
    return (hex_search_node *)(tree->halves[0] + (size_t)slot * HEX_SLOT_BYTES);
}

static inline hex_search_edge *hex_tree_edges(const hex_tree *tree, uint32_t slot)
{
    return (hex_search_edge *)(tree->halves[0] + (size_t)slot * HEX_SLOT_BYTES);
}

void hex_node_lock(hex_search_node *node);

static inline void hex_node_unlock(hex_search_node *node)
{
    atomic_store_explicit(&node->locked, false, memory_order_release);
}

#endif
