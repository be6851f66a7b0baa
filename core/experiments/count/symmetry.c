#include "core/experiments/count/symmetry.h"

#include <string.h>

/* That is every order of up to six axes. */
enum { MOST_ORDERS = 720, STATES_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    const hex_decision_diagram *diagrams;
    int players;
    size_t taken;
    hex_count_budget *budget;
    size_t count; /* Of the symmetries that keep the cells taken. */
    const int *images[HEX_MAX_SYMMETRIES];
    uint32_t *sources; /* For each of them, the place of the cell that comes to each place. */
    uint32_t *maps[HEX_MAX_PLAYERS]; /* For each node, its image under each. */
} state_fold;

hex_count_symmetries hex_count_symmetries_of(const hex_board *board, int players,
                                             const uint64_t *weights)
{
    int dimensions = hex_board_dimensions(board);
    int kinds[HEX_MAX_DIMENSIONS] = {0}; /* The first axis that each is alike to. */
    for (int axis = 0; axis < dimensions; axis++) {
        int *first = &kinds[axis];
        while (*first < axis &&
               !((axis < players ? weights[axis] == weights[*first] : *first >= players) &&
                 hex_board_axes_alike(board, *first, axis))) {
            ++*first;
        }
    }
    hex_count_symmetries found = {board, .players = players};
    for (int number = 1; number < MOST_ORDERS && found.count < HEX_MAX_SYMMETRIES; number++) {
        int *images = found.images[found.count];
        int digits = number;
        for (int axis = 0; axis < dimensions; digits /= ++axis) {
            int other = axis - digits % (axis + 1);
            images[axis] = images[other];
            images[other] = axis;
        }
        bool alike = digits == 0;
        for (int axis = 0; axis < dimensions; axis++) {
            alike &= kinds[images[axis]] == kinds[axis];
        }
        found.count += alike;
    }
    return found;
}

static void find_sources(state_fold *fold, const hex_count_symmetries *symmetries,
                         const hex_count_order *order)
{
    for (size_t i = 0; i < symmetries->count; i++) {
        uint32_t *sources = &fold->sources[fold->count * fold->taken];
        bool kept = true;
        for (size_t place = fold->taken; kept && place-- > 0;) {
            int at[HEX_MAX_DIMENSIONS] = {0};
            int from[HEX_MAX_DIMENSIONS] = {0};
            hex_board_coordinates(symmetries->board, order->cells[place].cell, at);
            for (int axis = 0; axis < hex_board_dimensions(symmetries->board); axis++) {
                from[axis] = at[symmetries->images[i][axis]];
            }
            hex_cell source = hex_board_cell_at(symmetries->board, from);
            for (sources[place] = 0;
                 sources[place] < fold->taken && order->cells[sources[place]].cell != source;) {
                sources[place]++;
            }
            kept = sources[place] < fold->taken;
        }
        fold->images[fold->count] = symmetries->images[i];
        fold->count += kept;
    }
}

/* For each node, some stones that lead to it: a byte for each place. They mean nothing once the
 * budget is spent. */
static uint8_t *find_examples(const state_fold *fold, const hex_decision_diagram *diagram)
{
    size_t nodes = diagram->levels[fold->taken].count;
    uint8_t *stones = hex_count_take(fold->budget, nodes, fold->taken);
    uint32_t *ways = hex_count_take(fold->budget, nodes, sizeof *ways);
    for (size_t node = 0; ways && node < nodes; node++) {
        ways[node] = (uint32_t)node;
    }
    bool going = stones && ways;
    for (size_t place = fold->taken; going && place-- > 0;) {
        const hex_decision_level *level = &diagram->levels[place];
        uint32_t *parents = hex_count_take(fold->budget, level[1].count, sizeof *parents);
        going = parents != NULL;
        for (uint32_t i = 0; going && i < 2 * level->count; i++) {
            parents[level->next[i / 2][i % 2]] = i;
        }
        for (size_t node = 0; going && node < nodes; node++) {
            stones[node * fold->taken + place] = parents[ways[node]] % 2;
            ways[node] = parents[ways[node]] / 2;
        }
        hex_count_give_back(fold->budget, parents);
    }
    hex_count_give_back(fold->budget, ways);
    return stones;
}

/* The image of a node is where the image of such stones leads the other player. */
static void map_nodes(state_fold *fold, int player)
{
    size_t nodes = fold->diagrams[player].levels[fold->taken].count;
    uint8_t *stones = find_examples(fold, &fold->diagrams[player]);
    uint32_t *map = fold->maps[player] =
        hex_count_take(fold->budget, nodes * fold->count, sizeof *map);
    for (size_t i = 0; stones && map && i < nodes * fold->count; i++) {
        size_t node = i / fold->count;
        const uint32_t *sources = &fold->sources[i % fold->count * fold->taken];
        const hex_decision_diagram *other = &fold->diagrams[fold->images[i % fold->count][player]];
        map[i] = node < HEX_TERMINAL_NODES ? (uint32_t)node : other->root;
        for (size_t place = 0; node >= HEX_TERMINAL_NODES && place < fold->taken; place++) {
            map[i] = other->levels[place].next[map[i]][stones[node * fold->taken + sources[place]]];
        }
    }
    hex_count_give_back(fold->budget, stones);
}

/* Rewrites the key, and returns the bucket where the state now belongs. */
static uint32_t least_image(const state_fold *fold, const hex_product_level *level, size_t bucket,
                            mp_limb_t *key)
{
    uint32_t nodes[HEX_MAX_PLAYERS];
    uint32_t least[HEX_MAX_PLAYERS] = {0};
    for (int player = 0; player < fold->players; player++) {
        nodes[player] = least[player] =
            player == level->leader ? (uint32_t)bucket : hex_key_node(key, level->fields[player]);
    }
    for (size_t i = 0; i < fold->count; i++) {
        uint32_t image[HEX_MAX_PLAYERS] = {0};
        for (int player = 0; player < fold->players; player++) {
            image[fold->images[i][player]] = fold->maps[player][nodes[player] * fold->count + i];
        }
        int differs = 0;
        while (differs + 1 < fold->players && image[differs] == least[differs]) {
            differs++;
        }
        if (image[differs] < least[differs]) {
            memcpy(least, image, sizeof least);
        }
    }
    for (int player = 0; player < fold->players; player++) {
        hex_key_field field = level->fields[player];
        key[field.word] ^= ((nodes[player] ^ least[player]) & field.mask) << field.shift;
    }
    return least[level->leader];
}

/* The first pass finds each state's bucket and counts the buckets, and the second moves them. */
static bool move_states(const state_fold *fold, const hex_product_level *level,
                        hex_product_level *folded, uint32_t *targets, bool moving)
{
    size_t number = 0;
    for (size_t bucket = 0; bucket < level->bucket_count; bucket++) {
        for (size_t i = 0; i < level->buckets[bucket].count; i++, number++) {
            mp_limb_t *state = &level->buckets[bucket].states[i * level->words];
            targets[number] = moving ? targets[number] : least_image(fold, level, bucket, state);
            hex_state_bucket *target = &folded->buckets[targets[number]];
            if (moving) {
                memcpy(&target->states[target->count * level->words], state,
                       level->words * sizeof *state);
            }
            target->count++;
            if (number % STATES_BETWEEN_POLLS == 0 && !hex_count_poll(fold->budget, -1)) {
                return false;
            }
        }
    }
    return true;
}

static void fold_states(const state_fold *fold, hex_product_level *level)
{
    hex_product_level folded;
    bool going = hex_product_level_start(&folded, fold->diagrams, fold->players, level->leader,
                                         fold->taken, level->limbs, fold->budget);
    uint32_t *targets = hex_count_take(fold->budget, level->states, sizeof *targets);
    mp_limb_t *states = hex_product_level_take(&folded, level->states * level->words, fold->budget);
    going = going && targets && states && move_states(fold, level, &folded, targets, false);
    for (size_t bucket = 0; going && bucket < folded.bucket_count; bucket++) {
        size_t count = folded.buckets[bucket].count;
        folded.buckets[bucket] = (hex_state_bucket){states, 0};
        states += count * level->words;
    }
    going = going && move_states(fold, level, &folded, targets, true);
    hex_count_give_back(fold->budget, targets);
    folded.states = level->states;
    hex_product_level_free(going ? level : &folded, fold->budget);
    if (going) {
        *level = folded;
    }
}

void hex_count_fold(const hex_count_symmetries *symmetries, const hex_count_order *order,
                    const hex_decision_diagram *diagrams, size_t taken, hex_product_level *level,
                    hex_count_budget *budget)
{
    /* Mapping a node takes a step for each cell. */
    if (symmetries->count == 0 || level->states < level->bucket_count * taken) {
        return;
    }
    state_fold fold = {diagrams, symmetries->players, taken, .budget = budget};
    fold.sources = hex_count_take(budget, symmetries->count * taken, sizeof *fold.sources);
    if (fold.sources) {
        find_sources(&fold, symmetries, order);
    }
    for (int player = 0; fold.count > 0 && player < fold.players; player++) {
        map_nodes(&fold, player);
    }
    if (fold.count > 0 && hex_count_poll(budget, -1)) {
        fold_states(&fold, level);
    }
    for (int player = 0; player < fold.players; player++) {
        hex_count_give_back(budget, fold.maps[player]);
    }
    hex_count_give_back(budget, fold.sources);
}
