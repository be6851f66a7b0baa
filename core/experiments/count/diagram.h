/* The sets of cells with which one player crosses, as a reduced decision diagram. */
#ifndef CORE_EXPERIMENTS_COUNT_DIAGRAM_H
#define CORE_EXPERIMENTS_COUNT_DIAGRAM_H

#include "core/experiments/count/budget.h"
#include "core/experiments/count/order.h"

/* The first two nodes of every level. */
enum { HEX_NODE_BLOCKED, HEX_NODE_CROSSED, HEX_TERMINAL_NODES };

/* The nodes before one cell is taken. No two of them cross with the same sets of later cells. */
typedef struct {
    uint32_t (*next)[2]; /* In the next level: without a stone on the cell, and with one. */
    size_t count;
} hex_decision_level;

typedef struct {
    hex_decision_level *levels; /* One for each cell, and a last with the terminal nodes alone. */
    size_t level_count;
    uint32_t root;
    uint64_t nodes;
} hex_decision_diagram;

/* False when the budget stops it. hex_decision_diagram_free is due either way. */
bool hex_decision_diagram_build(hex_decision_diagram *diagram, const hex_count_order *order,
                                int player, double share_of_work, hex_count_budget *budget);
void hex_decision_diagram_free(hex_decision_diagram *diagram, hex_count_budget *budget);

#endif
