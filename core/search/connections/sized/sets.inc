/* Sets of fixed width, passed by value. The including file defines WORDS. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_SETS_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_SETS_INC

#include "core/search/connections/bitset.h"
#include "core/search/connections/reduced_graph.h"

/* A node is a vertex or one of the reduced graph's anchors. A group made during the search takes
 * the number of its latest stone. */
enum {
    CELLS = 64 * WORDS,
    LOW = CELLS + HEX_LOW_FACE,
    HIGH = CELLS + HEX_HIGH_FACE,
    NODES = CELLS + HEX_ANCHORS,
    NO_NODE = NODES
};

typedef struct {
    uint64_t words[WORDS];
} cellset;

typedef struct {
    uint64_t words[WORDS + 1];
} nodeset;

#define EACH_CELL(cell, set) HEX_EACH_BIT (cell, (set).words, WORDS)
#define EACH_NODE(node, set) HEX_EACH_BIT (node, (set).words, WORDS + 1)

/* Defines a function that combines two sets word by word. */
#define WORDWISE(type, name, operation)                                   \
    static inline type name(type a, type b)                               \
    {                                                                     \
        _Pragma("GCC unroll 9") for (size_t i = 0; i < sizeof a / 8; i++) \
        {                                                                 \
            a.words[i] = a.words[i] operation b.words[i];                 \
        }                                                                 \
        return a;                                                         \
    }

WORDWISE(cellset, either, |)
WORDWISE(cellset, both, &)
WORDWISE(cellset, minus, &~)
WORDWISE(nodeset, nodes_either, |)
WORDWISE(nodeset, nodes_both, &)
WORDWISE(nodeset, nodes_minus, &~)

static const cellset NO_CELLS = {{0}};
static const nodeset NO_NODES = {{0}};
static const nodeset FACES = {.words[WORDS] = 1 << HEX_LOW_FACE | 1 << HEX_HIGH_FACE};

static inline cellset all_cells(void)
{
    cellset set;
    hex_bitset_fill(set.words, UINT64_MAX, WORDS);
    return set;
}

/* Empty for an anchor. */
static inline cellset only(size_t node)
{
    cellset set;
#pragma GCC unroll 8
    for (size_t i = 0; i < WORDS; i++) {
        set.words[i] = (uint64_t)(node / 64 == i) << node % 64;
    }
    return set;
}

static inline bool any(cellset set)
{
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < WORDS; i++) {
        bits |= set.words[i];
    }
    return bits != 0;
}

static inline bool has(cellset set, size_t cell)
{
    return set.words[WORDS == 1 ? 0 : cell / 64] >> cell % 64 & 1;
}

static inline bool meet(cellset a, cellset b)
{
    return any(both(a, b));
}

static inline bool within(cellset part, cellset whole)
{
    return !any(minus(part, whole));
}

static inline bool same(cellset a, cellset b)
{
    return within(a, b) && within(b, a);
}

static inline int size_of(cellset set)
{
    return (int)hex_bitset_count(set.words, WORDS);
}

/* Of a set that is not empty. */
static inline size_t first_of(cellset set)
{
    size_t i = 0;
    while (i + 1 < WORDS && set.words[i] == 0) {
        i++;
    }
    return i * 64 + (size_t)__builtin_ctzll(set.words[i]);
}

static inline bool several(cellset set)
{
    if (WORDS == 1) {
        return (set.words[0] & (set.words[0] - 1)) != 0;
    }
    return any(set) && any(minus(set, only(first_of(set))));
}

static inline cellset cells_from(const uint64_t *words, size_t count)
{
    cellset set = NO_CELLS;
    hex_bitset_copy(set.words, words, count < WORDS ? count : WORDS);
    return set;
}

static inline nodeset as_nodes(cellset set)
{
    nodeset nodes = NO_NODES;
    hex_bitset_copy(nodes.words, set.words, WORDS);
    return nodes;
}

static inline cellset as_cells(nodeset nodes)
{
    return cells_from(nodes.words, WORDS);
}

static inline bool any_node(nodeset nodes)
{
    return any(as_cells(nodes)) || nodes.words[WORDS] != 0;
}

#endif
