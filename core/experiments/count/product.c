/* A state of the product is one node of each diagram, with the number of fills that lead there.
 * States lie in buckets by the node of the largest diagram. That diagram says which buckets feed a
 * bucket of the next cell, so each is gathered on its own, by any thread, in a table that is small
 * enough for the cache. */
#include "core/experiments/count/product.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "base/threads.h"

enum { MOST_KEY_WORDS = HEX_MAX_PLAYERS / 2, BUCKETS_AT_A_TIME = 16 };
enum { FEWEST_BLOCK_WORDS = 1 << 8, MOST_BLOCK_WORDS = 1 << 17 };
enum { STATES_FOR_A_THREAD = 1 << 13, STATES_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    const hex_product *product;
    int leader; /* The player whose nodes name the buckets. */
    size_t place;
    hex_product_level *before, *after;
    /* Bucket b is fed by feeders[starts[b]] up to feeders[starts[b + 1]]. A feeder is twice an
     * earlier bucket's number, and 1 more if the leader takes the cell. */
    uint32_t *starts, *feeders;
    atomic_size_t taken;
} product_step;

/* One thread's. */
typedef struct {
    mp_limb_t *states;
    uint32_t *table;
    size_t capacity, count, mask;
    mp_limb_t *spare; /* What is left of its last block. */
    size_t spare_words;
    uint64_t work;
} bucket_table;

size_t hex_product_limbs(const hex_product *product, size_t cells)
{
    double total = 0;
    for (int player = 0; player < product->players; player++) {
        total += (double)product->weights[player];
    }
    return (size_t)((double)cells * log2(total) / 64 + 1e-9) + 1;
}

static bool start_level(const product_step *step, size_t place, hex_product_level *level)
{
    const hex_product *product = step->product;
    return hex_product_level_start(level, product->diagrams, product->players, step->leader, place,
                                   hex_product_limbs(product, place), product->budget);
}

/* The count of the state with this key, which starts at 0. */
static inline mp_limb_t *count_of(bucket_table *table, const hex_product_level *level,
                                  const mp_limb_t *key, size_t key_words)
{
    uint64_t hash = key[0];
    for (size_t word = 1; word < key_words; word++) {
        hash = hex_mix(hash) + key[word];
    }
    for (hash = hash * UINT64_C(0x9e3779b97f4a7c15) >> 32;; hash++) {
        uint32_t *slot = &table->table[hash & table->mask];
        mp_limb_t *state = &table->states[(*slot ? *slot - 1 : table->count) * level->words];
        if (!*slot) {
            *slot = (uint32_t)++table->count;
            memcpy(state, key, key_words * sizeof *key);
            state[key_words] = 0;
            for (size_t limb = 1; limb < level->limbs; limb++) {
                state[key_words + limb] = 0;
            }
        }
        if (memcmp(state, key, key_words * sizeof *key) == 0) {
            return state + key_words;
        }
    }
}

static inline void add_fills(const product_step *step, mp_limb_t *sum, const mp_limb_t *count,
                             uint64_t weight)
{
    size_t limbs = step->before->limbs;
    if (step->after->limbs == 1) {
        *sum += *count * weight;
    } else if (step->after->limbs == limbs) {
        mpn_addmul_1(sum, count, (mp_size_t)limbs, weight);
    } else {
        sum[limbs] += mpn_addmul_1(sum, count, (mp_size_t)limbs, weight);
    }
}

/* Gives the cell to the leader, or else to each of the others. It is inlined so that the usual key
 * of one word stays in a register. */
__attribute__((always_inline)) static inline void feed(const product_step *step,
                                                       bucket_table *table, const mp_limb_t *state,
                                                       bool to_leader, size_t key_words)
{
    const hex_product *product = step->product;
    const hex_key_field *fields = step->after->fields;
    mp_limb_t key[MOST_KEY_WORDS] = {0};
    uint64_t changes[HEX_MAX_PLAYERS];
    for (int player = 0; player < product->players; player++) {
        if (player != step->leader) {
            uint32_t node = hex_key_node(state, step->before->fields[player]);
            const uint32_t *next = product->diagrams[player].levels[step->place].next[node];
            key[key_words > 1 ? fields[player].word : 0] |= (uint64_t)next[0]
                                                            << fields[player].shift;
            changes[player] = (uint64_t)(next[0] ^ next[1]) << fields[player].shift;
        }
    }
    const mp_limb_t *count = state + step->before->key_words;
    uint64_t unchanged = to_leader ? product->weights[step->leader] : 0;
    for (int player = 0; !to_leader && player < product->players; player++) {
        if (player != step->leader && changes[player] == 0) {
            unchanged += product->weights[player];
        } else if (player != step->leader && product->weights[player] > 0) {
            size_t word = key_words > 1 ? fields[player].word : 0;
            key[word] ^= changes[player];
            add_fills(step, count_of(table, step->after, key, key_words), count,
                      product->weights[player]);
            key[word] ^= changes[player];
        }
    }
    if (unchanged > 0) {
        add_fills(step, count_of(table, step->after, key, key_words), count, unchanged);
    }
}

/* Makes the table empty, with room for all that can come. */
static bool prepare_table(const product_step *step, bucket_table *table, size_t bucket)
{
    hex_count_budget *budget = step->product->budget;
    size_t most = 0;
    for (uint32_t i = step->starts[bucket]; i < step->starts[bucket + 1]; i++) {
        size_t ways = step->feeders[i] % 2 ? 1 : (size_t)step->product->players - 1;
        most += ways * step->before->buckets[step->feeders[i] / 2].count;
    }
    size_t slots = 4;
    while (slots < most + most / 2) {
        slots *= 2;
    }
    if (slots > UINT32_MAX) {
        budget->state = HEX_COUNT_PAST_MEMORY;
        return false;
    }
    if (slots > table->capacity) {
        hex_count_give_back(budget, table->states);
        hex_count_give_back(budget, table->table);
        table->states = hex_count_take(budget, slots * step->after->words, sizeof *table->states);
        table->table = hex_count_take(budget, slots, sizeof *table->table);
        table->capacity = slots;
    }
    if (!table->states || !table->table) {
        return false;
    }
    memset(table->table, 0, slots * sizeof *table->table);
    table->mask = slots - 1;
    table->count = 0;
    return true;
}

static bool keep_bucket(const product_step *step, bucket_table *table, size_t bucket)
{
    hex_product_level *level = step->after;
    size_t words = table->count * level->words;
    if (words > table->spare_words) {
        size_t usual = step->before->states * level->words / 16 + FEWEST_BLOCK_WORDS;
        usual = usual < MOST_BLOCK_WORDS ? usual : MOST_BLOCK_WORDS;
        table->spare_words = words > usual / 4 ? words : usual;
        table->spare = hex_product_level_take(level, table->spare_words, step->product->budget);
        if (!table->spare) {
            return false;
        }
    }
    if (words > 0) {
        level->buckets[bucket] = (hex_state_bucket){table->spare, table->count};
        memcpy(table->spare, table->states, words * sizeof *table->spare);
        table->spare += words;
        table->spare_words -= words;
    }
    return true;
}

static bool gather_bucket(const product_step *step, bucket_table *table, size_t bucket)
{
    if (!prepare_table(step, table, bucket)) {
        return false;
    }
    size_t key_words = step->after->key_words;
    for (uint32_t i = step->starts[bucket]; i < step->starts[bucket + 1]; i++) {
        hex_state_bucket from = step->before->buckets[step->feeders[i] / 2];
        for (size_t j = 0; j < from.count; j++) {
            const mp_limb_t *state = &from.states[j * step->before->words];
            if (key_words == 1) {
                feed(step, table, state, step->feeders[i] % 2, 1);
            } else {
                feed(step, table, state, step->feeders[i] % 2, key_words);
            }
            if (++table->work % STATES_BETWEEN_POLLS == 0 &&
                !hex_count_poll(step->product->budget, -1)) {
                return false;
            }
        }
    }
    return keep_bucket(step, table, bucket);
}

static void gather_buckets(void *context, int thread)
{
    (void)thread;
    product_step *step = context;
    bucket_table table = {0};
    uint64_t states = 0;
    bool going = true;
    for (size_t bucket = 0, end = 0; going; bucket++) {
        if (bucket == end) {
            bucket = atomic_fetch_add(&step->taken, BUCKETS_AT_A_TIME);
            end = bucket + BUCKETS_AT_A_TIME;
        }
        going = bucket < step->after->bucket_count && gather_bucket(step, &table, bucket);
        states += going ? table.count : 0;
    }
    step->after->states += states;
    hex_count_give_back(step->product->budget, table.states);
    hex_count_give_back(step->product->budget, table.table);
}

static bool list_feeders(product_step *step)
{
    hex_count_budget *budget = step->product->budget;
    const hex_decision_level *level = &step->product->diagrams[step->leader].levels[step->place];
    step->starts = hex_count_take(budget, step->after->bucket_count + 2, sizeof *step->starts);
    step->feeders = hex_count_take(budget, 2 * level->count, sizeof *step->feeders);
    if (!step->starts || !step->feeders) {
        return false;
    }
    for (size_t i = 0; i < 2 * level->count; i++) {
        step->starts[level->next[i / 2][i % 2] + 2]++;
    }
    for (size_t bucket = 0; bucket < step->after->bucket_count; bucket++) {
        step->starts[bucket + 2] += step->starts[bucket + 1];
    }
    for (size_t i = 0; i < 2 * level->count; i++) {
        step->feeders[step->starts[level->next[i / 2][i % 2] + 1]++] = (uint32_t)i;
    }
    return true;
}

static hex_status take_cell(product_step *step, hex_error *err)
{
    hex_count_budget *budget = step->product->budget;
    hex_status status = HEX_OK;
    step->starts = step->feeders = NULL;
    step->taken = 0;
    if (start_level(step, step->place + 1, step->after) && list_feeders(step)) {
        uint64_t useful = step->before->states / STATES_FOR_A_THREAD + 1;
        int threads = (int)fmin((double)useful, step->product->threads);
        status = hex_threads_run(threads, gather_buckets, step, budget->deadline, err);
        hex_count_spend(budget, step->after->states);
    }
    hex_count_give_back(budget, step->starts);
    hex_count_give_back(budget, step->feeders);
    return status;
}

static void add_up(const product_step *step, const hex_product_level *last, mp_limb_t *by_winners)
{
    for (size_t bucket = 0; bucket < last->bucket_count; bucket++) {
        for (size_t i = 0; i < last->buckets[bucket].count; i++) {
            const mp_limb_t *state = &last->buckets[bucket].states[i * last->words];
            size_t winners = bucket;
            for (int player = 0; player < step->product->players; player++) {
                winners += hex_key_node(state, last->fields[player]);
            }
            mp_limb_t *sum = &by_winners[winners * last->limbs];
            mpn_add_n(sum, sum, state + last->key_words, (mp_size_t)last->limbs);
        }
    }
}

hex_status hex_product_count(const hex_product *product, mp_limb_t *by_winners, hex_error *err)
{
    const hex_decision_diagram *diagrams = product->diagrams;
    hex_product_level levels[2] = {0};
    product_step step = {.product = product};
    for (int player = 0; player < product->players; player++) {
        step.leader = diagrams[player].nodes > diagrams[step.leader].nodes ? player : step.leader;
    }
    mp_limb_t start[2] = {0, 1};
    bool going = start_level(&step, 0, &levels[0]);
    for (int player = 0; going && player < product->players; player++) {
        hex_key_field field = levels[0].fields[player];
        start[0] |= (diagrams[player].root & field.mask) << field.shift;
        levels[0].buckets[diagrams[step.leader].root] = (hex_state_bucket){start, 1};
    }
    hex_status status = HEX_OK;
    for (; going && step.place < product->order->count; step.place++) {
        step.before = &levels[step.place % 2];
        step.after = &levels[1 - step.place % 2];
        status = take_cell(&step, err);
        hex_product_level_free(step.before, product->budget);
        if (status == HEX_OK && hex_count_poll(product->budget, -1)) {
            hex_count_fold(product->symmetries, product->order, diagrams, step.place + 1,
                           step.after, product->budget);
        }
        double done = product->done + (1 - product->done) * product->order->cells[step.place].done;
        going = status == HEX_OK && hex_count_poll(product->budget, done);
    }
    if (going) {
        add_up(&step, &levels[step.place % 2], by_winners);
    }
    hex_product_level_free(&levels[0], product->budget);
    hex_product_level_free(&levels[1], product->budget);
    return status;
}
