/* One player's view of a position, as a switching game: the opponent's stones delete their cells,
 * and the player's own join all their neighbours to each other. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_GRAPH_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_GRAPH_INC

#include "core/search/connections/sized/sets.inc"

typedef struct {
    /* The empty cells next to each empty cell, group and face. Two cells on one face are never
     * listed as neighbours, since no chain needs that step. */
    cellset near[NODES];
    nodeset groups;         /* Without the faces. */
    uint16_t merged[NODES]; /* The node that this one went into, itself, or NO_NODE if deleted. */
    bool joined;
} graph;

/* The cells on the faces that this cell touches. */
static inline cellset face_mates(const graph *g, size_t cell)
{
    return either(has(g->near[LOW], cell) ? g->near[LOW] : NO_CELLS,
                  has(g->near[HIGH], cell) ? g->near[HIGH] : NO_CELLS);
}

/* The cells that would be joined to this one if both were the player's. */
static inline cellset reach_of(const graph *g, size_t cell)
{
    return either(either(g->near[cell], face_mates(g, cell)), only(cell));
}

static void extend_face(graph *g, size_t face, cellset cells)
{
    g->near[face] = either(g->near[face], cells);
    EACH_CELL (cell, g->near[face]) {
        g->near[cell] = minus(g->near[cell], g->near[face]);
    }
}

static void load_graph(graph *g, const hex_reduced_graph *reduced, int player)
{
    *g = (graph){0};
    for (size_t node = 0; node < NODES; node++) {
        g->merged[node] = (uint16_t)node;
    }
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        g->near[vertex] = cells_from(hex_reduced_near(reduced, player, vertex), reduced->words);
    }
    for (size_t anchor = 0; anchor < reduced->graphs[player].anchors; anchor++) {
        g->near[CELLS + anchor] =
            cells_from(hex_reduced_anchor(reduced, player, anchor), reduced->words);
        hex_bitset_add(g->groups.words, CELLS + anchor);
    }
    g->groups = nodes_minus(g->groups, FACES);
    extend_face(g, LOW, NO_CELLS);
    extend_face(g, HIGH, NO_CELLS);
}

static void delete_cell(graph *g, size_t cell)
{
    cellset gone = only(cell);
    nodeset touched = nodes_either(as_nodes(g->near[cell]), nodes_either(g->groups, FACES));
    EACH_NODE (node, touched) {
        g->near[node] = minus(g->near[node], gone);
    }
    g->merged[cell] = NO_NODE;
}

static void take_cell(graph *g, size_t cell)
{
    bool low = has(g->near[LOW], cell);
    bool high = has(g->near[HIGH], cell);
    size_t into = low ? LOW : high ? HIGH : cell;
    EACH_NODE (group, g->groups) {
        if (has(g->near[group], cell)) {
            g->merged[group] = (uint16_t)into;
            hex_bitset_remove(g->groups.words, group);
        }
    }
    delete_cell(g, cell);
    g->merged[cell] = (uint16_t)into;
    g->joined |= low && high;
    cellset around = g->near[cell];
    if (into != cell) {
        extend_face(g, into, around);
        return;
    }
    hex_bitset_add(g->groups.words, cell);
    EACH_CELL (next, around) {
        cellset others = minus(around, either(face_mates(g, next), only(next)));
        g->near[next] = either(g->near[next], others);
    }
}

/* What a node of an earlier position has become. */
static size_t current_node(const graph *g, size_t node)
{
    while (node != NO_NODE && g->merged[node] != node) {
        node = g->merged[node];
    }
    return node;
}

/* The empty cells that a chain from a face can get to. */
static cellset reachable(const graph *g, size_t face)
{
    cellset reached = g->near[face];
    for (cellset fringe = reached; any(fringe);) {
        cellset next = NO_CELLS;
        EACH_CELL (cell, fringe) {
            next = either(next, g->near[cell]);
        }
        fringe = minus(next, reached);
        reached = either(reached, next);
    }
    return reached;
}

#endif
