#include "core/search/solver/table.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { WAYS = 12 };

/* One cache line that tells where to look. Nodes are handed out from one array in order of arrival,
 * so a small search touches little memory however large the table may grow. */
typedef struct {
    atomic_bool locked;
    uint8_t count;
    uint8_t tags[WAYS];
    uint32_t nodes[WAYS];
} bucket;

struct hex_table {
    size_t node_bytes;
    size_t bucket_count;
    atomic_uint_least32_t used;
    bucket *buckets;
    unsigned char *nodes;
};

hex_table *hex_table_create(size_t node_bytes, uint64_t most_bytes, uint64_t most_nodes)
{
    uint64_t buckets = most_bytes / (sizeof(bucket) + WAYS * node_bytes);
    uint64_t needed = most_nodes / (WAYS / 3); /* Leaves few buckets full. */
    uint64_t possible = UINT32_MAX / WAYS;
    buckets = buckets < needed ? buckets : needed;
    buckets = buckets < possible ? buckets : possible;
    hex_table *table = calloc(1, sizeof *table);
    if (!table) {
        return NULL;
    }
    table->node_bytes = node_bytes;
    table->bucket_count = buckets > 0 ? (size_t)buckets : 1;
    table->buckets = calloc(table->bucket_count, sizeof(bucket));
    table->nodes = calloc(table->bucket_count, WAYS * node_bytes);
    if (!table->buckets || !table->nodes) {
        hex_table_free(table);
        return NULL;
    }
    return table;
}

void hex_table_free(hex_table *table)
{
    if (table) {
        free(table->buckets);
        free(table->nodes);
        free(table);
    }
}

static bucket *bucket_of(const hex_table *table, hex_position_key key)
{
    return &table->buckets[(key.first >> 32) * table->bucket_count >> 32];
}

static bucket *lock_bucket(const hex_table *table, hex_position_key key)
{
    bucket *b = bucket_of(table, key);
    while (atomic_exchange_explicit(&b->locked, true, memory_order_acquire)) {
        sched_yield();
    }
    return b;
}

static void unlock_bucket(bucket *b)
{
    atomic_store_explicit(&b->locked, false, memory_order_release);
}

static hex_proof_node *node_at(const hex_table *table, const bucket *b, size_t way)
{
    return (hex_proof_node *)(void *)(table->nodes + b->nodes[way] * table->node_bytes);
}

static hex_proof_node *find(const hex_table *table, const bucket *b, hex_position_key key)
{
    for (size_t way = 0; way < b->count; way++) {
        if (b->tags[way] == (uint8_t)key.second) {
            hex_proof_node *node = node_at(table, b, way);
            if (node->key.first == key.first && node->key.second == key.second) {
                return node;
            }
        }
    }
    return NULL;
}

bool hex_table_read(hex_table *table, hex_position_key key, hex_proof_node *out)
{
    bucket *b = lock_bucket(table, key);
    const hex_proof_node *node = find(table, b, key);
    if (node) {
        memcpy(out, node, table->node_bytes);
    }
    unlock_bucket(b);
    return node != NULL;
}

bool hex_table_is_settled(hex_table *table, hex_position_key key)
{
    bucket *b = lock_bucket(table, key);
    const hex_proof_node *node = find(table, b, key);
    bool settled = node && node->winner != HEX_NO_SIDE;
    unlock_bucket(b);
    return settled;
}

static size_t make_room(hex_table *table, bucket *b)
{
    if (b->count < WAYS) {
        b->nodes[b->count] = atomic_fetch_add_explicit(&table->used, 1, memory_order_relaxed);
        return b->count++;
    }
    size_t cheapest = 0;
    for (size_t way = 1; way < WAYS; way++) {
        if (node_at(table, b, way)->work < node_at(table, b, cheapest)->work) {
            cheapest = way;
        }
    }
    return cheapest;
}

hex_proof_node *hex_table_lock(hex_table *table, const hex_proof_node *copy)
{
    bucket *b = lock_bucket(table, copy->key);
    hex_proof_node *node = find(table, b, copy->key);
    if (!node) {
        size_t way = make_room(table, b);
        b->tags[way] = (uint8_t)copy->key.second;
        node = node_at(table, b, way);
        memcpy(node, copy, table->node_bytes);
    }
    return node;
}

void hex_table_unlock(hex_table *table, const hex_proof_node *node, hex_proof_node *copy)
{
    memcpy(copy, node, table->node_bytes);
    unlock_bucket(bucket_of(table, copy->key));
}
