/* The transposition table: what the search knows of each position, in bounded memory. */
#ifndef CORE_SEARCH_SOLVER_TABLE_H
#define CORE_SEARCH_SOLVER_TABLE_H

#include "core/search/connections/static_analysis.h"

enum { HEX_NODE_BRANCHES = 10 };

/* Proof numbers are estimates of work, as seen by the side to move at the node. */
typedef struct {
    float win;  /* To show that this move wins. */
    float loss; /* To show that it loses. */
    float score;
    hex_vertex vertex;
    uint16_t visitors; /* Threads that are below it now. */
} hex_branch;

typedef struct {
    hex_position_key key;
    uint32_t work; /* Positions examined below it, itself included. */
    uint32_t hardest_work;
    hex_vertex best; /* The winning move, or the one whose refutation took the most work. */
    int8_t winner;   /* A side, or HEX_NO_SIDE. */
    uint8_t count;
    float spare_loss; /* The estimate for each live move that has no branch yet. */
    hex_branch branches[HEX_NODE_BRANCHES]; /* The best live moves, in order. */
    uint64_t sets[];                        /* See hex_proof_node_set. */
} hex_proof_node;

typedef enum {
    HEX_NODE_ZONE, /* Of the win, or of the refutations so far. */
    HEX_NODE_OPEN, /* Moves that are not refuted. */
    HEX_NODE_LIVE, /* Those of them that are not inferior. */
    HEX_NODE_SETS
} hex_proof_node_set;

static inline size_t hex_proof_node_bytes(size_t words)
{
    return sizeof(hex_proof_node) + HEX_NODE_SETS * words * sizeof(uint64_t);
}

/* Threads may share it. */
typedef struct hex_table hex_table;

/* NULL when memory runs out. */
hex_table *hex_table_create(size_t node_bytes, uint64_t most_bytes, uint64_t most_nodes);
void hex_table_free(hex_table *table);

/* Copies the node with this key, if it is there. */
bool hex_table_read(hex_table *table, hex_position_key key, hex_proof_node *out);
bool hex_table_is_settled(hex_table *table, hex_position_key key);

/* Shows every node in turn, which is locked meanwhile. */
void hex_table_each(hex_table *table, void (*show)(void *context, const hex_proof_node *node),
                    void *context);

/* Locks and returns the node that has the key of `copy`. If there is none, `copy` is put in first,
 * in place of one that took little work. Where memory has run out, `copy` itself may come back. */
hex_proof_node *hex_table_lock(hex_table *table, hex_proof_node *copy);

/* Copies a locked node out, and unlocks it. */
void hex_table_unlock(hex_table *table, const hex_proof_node *node, hex_proof_node *copy);

#endif
