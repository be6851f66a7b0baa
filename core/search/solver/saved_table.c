/* A checkpoint holds the analysers' keys and the numbers of the vertices. A change to either needs
 * a new version of the format. */
#include "core/search/solver/saved_table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/solve.h>

#include "base/random.h"
#include "core/records/checkpoint.h"
#include "core/search/connections/bitset.h"
#include "core/search/solver/node.h"

/* The numbers on a node's line. Its sets follow them, and then a line for each branch. A cost is
 * the bits of a float. */
enum { ROOT, KEY_FIRST, KEY_SECOND, WINNER, BEST, WORK, HARDEST_WORK, SPARE_LOSS, BRANCHES, SETS };
enum { VERTEX, WIN, LOSS, SCORE, BRANCH_NUMBERS };

enum {
    MOST_WORDS = HEX_MAX_SOLVE_CELLS / 64,
    MOST_NUMBERS = SETS + HEX_NODE_SETS * MOST_WORDS,
    NUMBER_BYTES = 21, /* As text, at most. */
    BRANCH_BYTES = 48
};

typedef struct {
    uint64_t numbers[SETS];
    uint32_t branches[HEX_NODE_BRANCHES][BRANCH_NUMBERS];
    uint64_t sets[];
} saved_node;

struct hex_saved_table {
    const hex_game *game;
    size_t words; /* Of a set: enough for every position of the call. */
    size_t node_bytes;
    unsigned char *nodes;
    size_t count, capacity;
    uint64_t least_work;
    hex_proof_node *scratch;

    hex_table *table; /* Or NULL. */
    const hex_reduced_graph *reduced;
    uint64_t root;
};

hex_saved_table *hex_saved_table_create(const hex_game *game)
{
    hex_saved_table *saved = malloc(sizeof *saved);
    if (!saved) {
        return NULL;
    }
    size_t words = (hex_game_empty_count(game) + 63) / 64;
    words = words < MOST_WORDS ? words : MOST_WORDS;
    size_t text_bytes =
        (SETS + HEX_NODE_SETS * words) * NUMBER_BYTES + (size_t)HEX_NODE_BRANCHES * BRANCH_BYTES;
    *saved = (hex_saved_table){
        .game = game,
        .words = words,
        .node_bytes = sizeof(saved_node) + HEX_NODE_SETS * words * sizeof(uint64_t),
        .capacity = HEX_MAX_FILE_BYTES / text_bytes,
        .scratch = malloc(hex_proof_node_bytes(words)),
    };
    saved->nodes = malloc(saved->capacity * saved->node_bytes);
    if (!saved->nodes || !saved->scratch) {
        hex_saved_table_free(saved);
        return NULL;
    }
    return saved;
}

void hex_saved_table_free(hex_saved_table *saved)
{
    if (saved) {
        free(saved->nodes);
        free(saved->scratch);
        free(saved);
    }
}

size_t hex_saved_table_count(const hex_saved_table *saved)
{
    return saved->count;
}

static saved_node *node_at(const hex_saved_table *saved, size_t index)
{
    return (saved_node *)(void *)(saved->nodes + index * saved->node_bytes);
}

typedef union {
    float cost;
    uint32_t bits;
} cost_bits;

static uint32_t bits_of(float cost)
{
    return (cost_bits){.cost = cost}.bits;
}

static float cost_of(uint64_t bits)
{
    return (cost_bits){.bits = (uint32_t)bits}.cost;
}

/* Drops the nodes that took too little work, and with `all_attached` those of the attached table.
 */
static void drop_nodes(hex_saved_table *saved, bool all_attached)
{
    size_t kept = 0;
    for (size_t index = 0; index < saved->count; index++) {
        const saved_node *node = node_at(saved, index);
        if (node->numbers[WORK] >= saved->least_work &&
            !(all_attached && node->numbers[ROOT] == saved->root)) {
            memmove(node_at(saved, kept++), node, saved->node_bytes);
        }
    }
    saved->count = kept;
}

static void take_node(void *context, const hex_proof_node *node)
{
    hex_saved_table *saved = context;
    while (saved->count == saved->capacity) {
        saved->least_work += 1 + saved->least_work / 2;
        drop_nodes(saved, false);
    }
    if (node->work < saved->least_work) {
        return;
    }
    const size_t words = saved->reduced->words;
    const size_t branches = node->winner == HEX_NO_SIDE ? node->count : 0;
    const uint64_t numbers[SETS] = {
        saved->root, node->key.first, node->key.second,   (uint64_t)(node->winner + 1),
        node->best,  node->work,      node->hardest_work, bits_of(node->spare_loss),
        branches};
    saved_node *out = memset(node_at(saved, saved->count++), 0, saved->node_bytes);
    memcpy(out->numbers, numbers, sizeof numbers);
    for (size_t set = 0; set < HEX_NODE_SETS; set++) {
        hex_bitset_copy(out->sets + set * saved->words, node->sets + set * words, words);
    }
    for (size_t index = 0; index < branches; index++) {
        const hex_branch *branch = &node->branches[index];
        const uint32_t own[BRANCH_NUMBERS] = {branch->vertex, bits_of(branch->win),
                                              bits_of(branch->loss), bits_of(branch->score)};
        memcpy(out->branches[index], own, sizeof own);
    }
}

static void take_table(hex_saved_table *saved)
{
    if (saved->table) {
        saved->least_work = 0;
        drop_nodes(saved, true);
        hex_table_each(saved->table, take_node, saved);
    }
}

static bool is_cost(float cost)
{
    return cost > 0 && cost <= HEX_MAX_COST;
}

/* False for a node that the search could not use. */
static bool restore_node(const hex_saved_table *saved, const saved_node *from, hex_proof_node *out)
{
    const size_t words = saved->reduced->words;
    const size_t vertices = saved->reduced->count;
    const uint64_t *numbers = from->numbers;
    *out = (hex_proof_node){.key = {numbers[KEY_FIRST], numbers[KEY_SECOND]},
                            .work = (uint32_t)numbers[WORK],
                            .hardest_work = (uint32_t)numbers[HARDEST_WORK],
                            .best = numbers[BEST] < vertices ? (hex_vertex)numbers[BEST]
                                                             : HEX_NO_VERTEX,
                            .winner = (int8_t)((int)numbers[WINNER] - 1),
                            .count = (uint8_t)numbers[BRANCHES],
                            .spare_loss = cost_of(numbers[SPARE_LOSS])};
    for (size_t set = 0; set < HEX_NODE_SETS; set++) {
        hex_bitset_copy(out->sets + set * words, from->sets + set * saved->words, words);
    }
    if (out->winner != HEX_NO_SIDE) {
        return true;
    }
    const uint64_t *live = hex_proof_node_vertices(out, HEX_NODE_LIVE, words);
    bool usable =
        is_cost(out->spare_loss) && hex_bitset_count(live, words) >= (out->count ? out->count : 1);
    HEX_EACH_BIT (vertex, live, words) {
        usable = usable && vertex < vertices;
    }
    for (size_t index = 0; usable && index < out->count; index++) {
        const uint32_t *own = from->branches[index];
        hex_branch *branch = &out->branches[index];
        *branch = (hex_branch){cost_of(own[WIN]), cost_of(own[LOSS]), cost_of(own[SCORE]),
                               .vertex = (hex_vertex)own[VERTEX]};
        usable = branch->vertex < vertices && hex_bitset_has(live, branch->vertex) &&
                 is_cost(branch->win) && is_cost(branch->loss) && is_cost(branch->score);
    }
    return usable;
}

static uint64_t digest_of(const hex_reduced_graph *reduced)
{
    uint64_t digest = 0;
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        digest = hex_mix(digest + reduced->cells[vertex] * 16 + (uint64_t)reduced->movers[vertex]);
    }
    for (int player = 0; player < reduced->players; player++) {
        const uint64_t *near = reduced->graphs[player].near;
        for (size_t at = 0; near && at < (reduced->count + HEX_FIRST_GROUP) * reduced->words;
             at++) {
            digest = hex_mix(digest + near[at]);
        }
    }
    return digest;
}

void hex_saved_table_attach(hex_saved_table *saved, const hex_reduced_graph *reduced,
                            hex_table *table)
{
    saved->table = table;
    saved->reduced = reduced;
    saved->root = digest_of(reduced);
    for (size_t index = 0; index < saved->count; index++) {
        const saved_node *node = node_at(saved, index);
        if (node->numbers[ROOT] == saved->root && restore_node(saved, node, saved->scratch)) {
            hex_table_unlock(table, hex_table_lock(table, saved->scratch), saved->scratch);
        }
    }
}

void hex_saved_table_detach(hex_saved_table *saved)
{
    take_table(saved);
    saved->table = NULL;
}

static void write_settings(hex_buffer *text, const void *job)
{
    const hex_game *game = ((const hex_saved_table *)job)->game;
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    hex_buffer_printf(text, "size %s\n", hex_size_name(board).text);
    hex_checkpoint_write_board(text, board, rules->players);
    hex_buffer_printf(text, "goal %s\nturns", rules->goal == HEX_GOAL_WALL ? "wall" : "axis");
    for (size_t turn = 0; turn < rules->turn_count; turn++) {
        hex_buffer_printf(text, " %d", rules->turns[turn] + 1);
    }
    uint64_t digest = hex_mix(hex_game_turn_index(game) << 16 | hex_game_resigned(game));
    const int8_t *stones = hex_game_stones(game);
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        digest = hex_mix(digest + (uint64_t)(stones[cell] + 2));
    }
    hex_buffer_printf(text, "\nposition %016" PRIx64 "\n", digest);
}

static int numbers_on_a_line(const hex_saved_table *saved)
{
    return SETS + HEX_NODE_SETS * (int)saved->words;
}

static void write_state(hex_buffer *text, const void *job)
{
    const hex_saved_table *saved = job;
    hex_checkpoint_write_numbers(text, "nodes", &(uint64_t){saved->count}, 1);
    for (size_t index = 0; index < saved->count; index++) {
        const saved_node *node = node_at(saved, index);
        uint64_t numbers[MOST_NUMBERS];
        memcpy(numbers, node->numbers, sizeof node->numbers);
        hex_bitset_copy(numbers + SETS, node->sets, HEX_NODE_SETS * saved->words);
        hex_checkpoint_write_numbers(text, "node", numbers, numbers_on_a_line(saved));
        for (size_t branch = 0; branch < node->numbers[BRANCHES]; branch++) {
            for (int number = 0; number < BRANCH_NUMBERS; number++) {
                numbers[number] = node->branches[branch][number];
            }
            hex_checkpoint_write_numbers(text, "move", numbers, BRANCH_NUMBERS);
        }
    }
}

static hex_status refuse_line(const hex_checkpoint_reader *in, hex_error *err)
{
    return HEX_FAIL(err, HEX_ERR_FORMAT,
                    "the checkpoint is damaged: line %d has too large a number", in->line - 1);
}

static hex_status read_node(hex_checkpoint_reader *in, const hex_saved_table *saved,
                            saved_node *node, hex_error *err)
{
    uint64_t numbers[MOST_NUMBERS] = {0};
    HEX_TRY(hex_checkpoint_read_numbers(in, "node", numbers, numbers_on_a_line(saved), err));
    if (numbers[WINNER] > 2 || numbers[WORK] > UINT32_MAX ||
        numbers[BRANCHES] > HEX_NODE_BRANCHES) {
        return refuse_line(in, err);
    }
    memcpy(node->numbers, numbers, sizeof node->numbers);
    hex_bitset_copy(node->sets, numbers + SETS, HEX_NODE_SETS * saved->words);
    for (size_t branch = 0; branch < node->numbers[BRANCHES]; branch++) {
        HEX_TRY(hex_checkpoint_read_numbers(in, "move", numbers, BRANCH_NUMBERS, err));
        for (int number = 0; number < BRANCH_NUMBERS; number++) {
            node->branches[branch][number] = (uint32_t)numbers[number];
        }
    }
    return HEX_OK;
}

static hex_status read_state(hex_checkpoint_reader *in, void *job, hex_error *err)
{
    hex_saved_table *saved = job;
    uint64_t count = 0;
    HEX_TRY(hex_checkpoint_read_numbers(in, "nodes", &count, 1, err));
    if (count > saved->capacity) {
        return refuse_line(in, err);
    }
    for (saved->count = 0; saved->count < count; saved->count++) {
        HEX_TRY(read_node(in, saved, node_at(saved, saved->count), err));
    }
    return HEX_OK;
}

static const hex_checkpoint_format format = {"solve", 1, write_settings, write_state, read_state};

hex_status hex_saved_table_write(void *saved, hex_bytes *out, hex_error *err)
{
    take_table(saved);
    return hex_checkpoint_write(&format, saved, out, err);
}

hex_status hex_saved_table_read(void *saved, const hex_bytes *text, hex_error *err)
{
    return hex_checkpoint_read(&format, saved, text->data, text->size, err);
}
