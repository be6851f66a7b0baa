/* A state says what the stones so far mean for the cells to come, and nothing of the stones
 * themselves: which cells of the frontier they join to each face, and which to each other. A stone
 * is eliminated from the graph, by joining all its neighbours. Joins that can never matter are
 * forgotten at once, and states that are still alike are merged from the last cell backwards. */
#include "core/experiments/count/diagram.h"

#include <string.h>

#include "base/random.h"

enum { SLOTS = HEX_MAX_COUNT_FRONTIER, STATES_BETWEEN_POLLS = 1 << 14 };
enum { MOST_WORDS = (SLOTS * (SLOTS + 3) / 2) / 64 + 2 };

typedef struct {
    uint32_t low, high;
    uint32_t joins[SLOTS]; /* Of each slot to lower ones. */
} frontier_state;

/* Numbers distinct keys in the order in which they come. */
typedef struct {
    hex_count_budget *budget;
    size_t words;
    uint64_t *keys;
    uint32_t *table; /* A key's number and 1, or 0. It is twice as long as `keys` has room for. */
    size_t count, capacity;
} key_set;

static uint32_t *find_key(const key_set *set, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t word = 0; word < set->words; word++) {
        hash = hex_mix(hash + key[word]);
    }
    for (;; hash++) {
        uint32_t *slot = &set->table[hash & (2 * set->capacity - 1)];
        size_t same = 0;
        while (*slot && same < set->words &&
               set->keys[(*slot - 1) * set->words + same] == key[same]) {
            same++;
        }
        if (!*slot || same == set->words) {
            return slot;
        }
    }
}

static void clear_keys(key_set *set)
{
    hex_count_give_back(set->budget, set->keys);
    hex_count_give_back(set->budget, set->table);
    *set = (key_set){.budget = set->budget};
}

/* `capacity` is rounded up to a power of two. */
static bool reserve_keys(key_set *set, size_t capacity)
{
    key_set grown = {set->budget, set->words, .count = set->count, .capacity = 4};
    while (grown.capacity < capacity) {
        grown.capacity *= 2;
    }
    if (grown.capacity > INT32_MAX) {
        set->budget->state = HEX_COUNT_PAST_MEMORY;
        return false;
    }
    grown.keys = hex_count_take(set->budget, grown.capacity * set->words, sizeof *grown.keys);
    grown.table = hex_count_take(set->budget, 2 * grown.capacity, sizeof *grown.table);
    bool going = grown.keys && grown.table;
    for (size_t i = 0; going && i < set->count; i++) {
        uint64_t *key = &grown.keys[i * set->words];
        memcpy(key, &set->keys[i * set->words], set->words * sizeof *key);
        *find_key(&grown, key) = (uint32_t)i + 1;
        going = (i + 1) % STATES_BETWEEN_POLLS != 0 || hex_count_poll(set->budget, -1);
    }
    clear_keys(going ? set : &grown);
    *set = going ? grown : *set;
    return going;
}

/* Makes sure of room for two more. */
static bool has_room(key_set *set)
{
    return set->count + 2 <= set->capacity || reserve_keys(set, 2 * set->capacity);
}

static uint32_t number_of(key_set *set, const uint64_t *key)
{
    uint32_t *slot = find_key(set, key);
    if (!*slot) {
        memcpy(&set->keys[set->count * set->words], key, set->words * sizeof *key);
        *slot = (uint32_t)++set->count;
    }
    return *slot - 1;
}

static inline void put_bits(uint64_t *key, unsigned at, uint64_t bits)
{
    key[at / 64] |= bits << at % 64;
    key[at / 64 + 1] |= bits >> 1 >> (63 - at % 64);
}

static inline uint32_t get_bits(const uint64_t *key, unsigned at, int count)
{
    uint64_t bits = key[at / 64] >> at % 64 | key[at / 64 + 1] << 1 << (63 - at % 64);
    return (uint32_t)(bits & ((UINT64_C(1) << count) - 1));
}

static size_t words_for(int width)
{
    return (size_t)(width * (width + 3) / 2 / 64) + 1;
}

/* Gives the state without the cell's own slot, and returns the slots that the cell was joined to.
 */
static uint32_t unpack(const uint64_t *key, int width, uint32_t own, frontier_state *state)
{
    state->low = get_bits(key, 0, width);
    state->high = get_bits(key, (unsigned)width, width);
    uint32_t joined = 0;
    unsigned at = 2 * (unsigned)width;
    for (int slot = 1; slot < width; at += (unsigned)slot++) {
        uint32_t joins = get_bits(key, at, slot);
        bool is_own = own >> slot & 1;
        joined |= is_own ? joins : (uint32_t)((joins & own) != 0) << slot;
        state->joins[slot] = is_own ? 0 : joins & ~own;
    }
    return joined;
}

/* The node of a state in which `clique` is joined as well. A join adds nothing to an edge of the
 * board, between two cells that reach one face, or at a cell that reaches both. */
static uint32_t node_of(key_set *nodes, const hex_count_cell *cell, int player,
                        const frontier_state *state, uint32_t low, uint32_t high, uint32_t clique)
{
    if ((!low && !(cell->to_come.low >> player & 1)) ||
        (!high && !(cell->to_come.high >> player & 1))) {
        return HEX_NODE_BLOCKED;
    }
    uint64_t key[MOST_WORDS] = {0};
    put_bits(key, 0, low);
    put_bits(key, (unsigned)cell->width, high);
    uint32_t both = low & high;
    unsigned at = 2 * (unsigned)cell->width;
    for (int slot = 1; slot < cell->width; at += (unsigned)slot++) {
        uint32_t is_low = 0 - (low >> slot & 1);
        uint32_t is_high = 0 - (high >> slot & 1);
        uint32_t joins = state->joins[slot] | (clique & (0 - (clique >> slot & 1)));
        joins &=
            ~(cell->edges[slot] | both | (low & is_low) | (high & is_high) | (is_low & is_high));
        put_bits(key, at, joins & ((1U << slot) - 1));
    }
    return HEX_TERMINAL_NODES + number_of(nodes, key);
}

static bool take_cell(const key_set *before, int width, const hex_count_cell *cell, int player,
                      key_set *after, hex_decision_level *level)
{
    level->count = HEX_TERMINAL_NODES + before->count;
    level->next = hex_count_take(after->budget, level->count, sizeof *level->next);
    after->words = words_for(cell->width);
    if (!level->next || !reserve_keys(after, before->count)) {
        return false;
    }
    level->next[HEX_NODE_CROSSED][0] = level->next[HEX_NODE_CROSSED][1] = HEX_NODE_CROSSED;
    frontier_state state = {0};
    uint64_t key[MOST_WORDS] = {0};
    for (size_t i = 0; i < before->count; i++) {
        if (!has_room(after) ||
            ((i + 1) % STATES_BETWEEN_POLLS == 0 && !hex_count_poll(after->budget, -1))) {
            return false;
        }
        memcpy(key, &before->keys[i * before->words], before->words * sizeof *key);
        uint32_t joined = unpack(key, width, cell->own, &state) | cell->later;
        bool is_low = state.low & cell->own || cell->faces.low >> player & 1;
        bool is_high = state.high & cell->own || cell->faces.high >> player & 1;
        uint32_t low = (state.low & ~cell->own) | cell->low[player];
        uint32_t high = (state.high & ~cell->own) | cell->high[player];
        uint32_t *next = level->next[HEX_TERMINAL_NODES + i];
        next[0] = node_of(after, cell, player, &state, low, high, 0);
        next[1] = is_low && is_high
                      ? HEX_NODE_CROSSED
                      : node_of(after, cell, player, &state, is_low ? low | joined : low,
                                is_high ? high | joined : high, joined);
    }
    hex_count_spend(after->budget, after->count);
    return true;
}

/* `merged` has the new number of each node of the next level, and is replaced by this level's. */
static bool merge_level(hex_decision_level *level, uint32_t **merged, hex_count_budget *budget)
{
    key_set pairs = {budget, .words = 1};
    uint32_t *numbers = hex_count_take(budget, level->count, sizeof *numbers);
    bool going = numbers && reserve_keys(&pairs, level->count);
    for (size_t node = 0; going && node < level->count; node++) {
        uint64_t pair = (uint64_t)(*merged)[level->next[node][1]] << 32;
        pair |= (*merged)[level->next[node][0]];
        numbers[node] = number_of(&pairs, &pair);
        going = node % STATES_BETWEEN_POLLS != 0 || hex_count_poll(budget, -1);
    }
    hex_count_give_back(budget, level->next);
    level->count = pairs.count;
    level->next = going ? hex_count_take(budget, pairs.count, sizeof *level->next) : NULL;
    for (size_t node = 0; level->next && node < pairs.count; node++) {
        level->next[node][0] = (uint32_t)pairs.keys[node];
        level->next[node][1] = (uint32_t)(pairs.keys[node] >> 32);
    }
    clear_keys(&pairs);
    hex_count_give_back(budget, *merged);
    *merged = numbers;
    return level->next != NULL;
}

static bool reduce(hex_decision_diagram *diagram, hex_count_budget *budget)
{
    uint32_t *merged = hex_count_take(budget, HEX_TERMINAL_NODES, sizeof *merged);
    bool going = merged != NULL;
    if (going) {
        merged[HEX_NODE_CROSSED] = HEX_NODE_CROSSED;
    }
    for (size_t place = diagram->level_count - 1; going && place-- > 0;) {
        going = merge_level(&diagram->levels[place], &merged, budget);
        diagram->nodes += diagram->levels[place].count;
    }
    diagram->root = going ? merged[HEX_TERMINAL_NODES] : HEX_NODE_BLOCKED;
    hex_count_give_back(budget, merged);
    return going;
}

bool hex_decision_diagram_build(hex_decision_diagram *diagram, const hex_count_order *order,
                                int player, double share_of_work, hex_count_budget *budget)
{
    *diagram = (hex_decision_diagram){
        .levels = hex_count_take(budget, order->count + 1, sizeof *diagram->levels),
        .level_count = order->count + 1};
    key_set states = {budget, .words = 1};
    bool going = diagram->levels && reserve_keys(&states, 1);
    if (going) {
        number_of(&states, &(uint64_t){0});
        diagram->levels[order->count].count = HEX_TERMINAL_NODES;
    }
    for (size_t place = 0; going && place < order->count; place++) {
        const hex_count_cell *cell = &order->cells[place];
        key_set after = {.budget = budget};
        going = take_cell(&states, place > 0 ? cell[-1].width : 0, cell, player, &after,
                          &diagram->levels[place]) &&
                hex_count_poll(budget, share_of_work * cell->done);
        clear_keys(&states);
        states = after;
    }
    clear_keys(&states);
    return going && reduce(diagram, budget);
}

void hex_decision_diagram_free(hex_decision_diagram *diagram, hex_count_budget *budget)
{
    for (size_t place = 0; diagram->levels && place < diagram->level_count; place++) {
        hex_count_give_back(budget, diagram->levels[place].next);
    }
    hex_count_give_back(budget, diagram->levels);
    diagram->levels = NULL;
}
