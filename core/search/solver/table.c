#include "core/search/solver/table.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { WAYS = 12, CHUNK_NODES = 1024 };

/* One cache line that tells where to look. Nodes are handed out in order of arrival, from chunks
 * that are allocated as they are needed. */
typedef struct {
    atomic_bool locked;
    uint8_t count;
    uint8_t tags[WAYS];
    uint32_t nodes[WAYS];
} bucket;

struct hex_table {
    size_t node_bytes;
    size_t bucket_count;
    bucket *buckets;
    unsigned char **chunks;
    atomic_bool growing; /* Guards the rest. */
    uint32_t used;
    bool out_of_memory;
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
    table->chunks = calloc(table->bucket_count * WAYS / CHUNK_NODES + 1, sizeof *table->chunks);
    if (!table->buckets || !table->chunks) {
        hex_table_free(table);
        return NULL;
    }
    return table;
}

void hex_table_free(hex_table *table)
{
    if (table) {
        for (size_t first = 0; first < table->used; first += CHUNK_NODES) {
            free(table->chunks[first / CHUNK_NODES]);
        }
        free(table->buckets);
        free(table->chunks);
        free(table);
    }
}

static bucket *bucket_of(const hex_table *table, hex_position_key key)
{
    return &table->buckets[(key.first >> 32) * table->bucket_count >> 32];
}

static void lock(atomic_bool *locked)
{
    while (atomic_exchange_explicit(locked, true, memory_order_acquire)) {
        sched_yield();
    }
}

static void unlock(atomic_bool *locked)
{
    atomic_store_explicit(locked, false, memory_order_release);
}

static bucket *lock_bucket(const hex_table *table, hex_position_key key)
{
    bucket *b = bucket_of(table, key);
    lock(&b->locked);
    return b;
}

static hex_proof_node *node_at(const hex_table *table, const bucket *b, size_t way)
{
    unsigned char *chunk = table->chunks[b->nodes[way] / CHUNK_NODES];
    return (hex_proof_node *)(void *)(chunk + b->nodes[way] % CHUNK_NODES * table->node_bytes);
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
    unlock(&b->locked);
    return node != NULL;
}

bool hex_table_is_settled(hex_table *table, hex_position_key key)
{
    bucket *b = lock_bucket(table, key);
    const hex_proof_node *node = find(table, b, key);
    bool settled = node && node->winner != HEX_NO_SIDE;
    unlock(&b->locked);
    return settled;
}

void hex_table_each(hex_table *table, void (*show)(void *context, const hex_proof_node *node),
                    void *context)
{
    for (bucket *b = table->buckets; b < table->buckets + table->bucket_count; b++) {
        lock(&b->locked);
        for (size_t way = 0; way < b->count; way++) {
            show(context, node_at(table, b, way));
        }
        unlock(&b->locked);
    }
}

/* Once memory has run out, the table counts as full. */
static bool add_node(hex_table *table, uint32_t *index)
{
    lock(&table->growing);
    if (table->used % CHUNK_NODES == 0 && !table->out_of_memory) {
        size_t left = table->bucket_count * WAYS - table->used;
        unsigned char *chunk =
            malloc((left < CHUNK_NODES ? left : CHUNK_NODES) * table->node_bytes);
        table->chunks[table->used / CHUNK_NODES] = chunk;
        table->out_of_memory = !chunk;
    }
    bool added = !table->out_of_memory;
    *index = table->used;
    table->used += added;
    unlock(&table->growing);
    return added;
}

/* Gives b->count when the bucket has no node and can get none. */
static size_t make_room(hex_table *table, bucket *b)
{
    if (b->count < WAYS && add_node(table, &b->nodes[b->count])) {
        return b->count++;
    }
    size_t cheapest = 0;
    for (size_t way = 1; way < b->count; way++) {
        if (node_at(table, b, way)->work < node_at(table, b, cheapest)->work) {
            cheapest = way;
        }
    }
    return cheapest;
}

hex_proof_node *hex_table_lock(hex_table *table, hex_proof_node *copy)
{
    bucket *b = lock_bucket(table, copy->key);
    hex_proof_node *node = find(table, b, copy->key);
    if (!node) {
        size_t way = make_room(table, b);
        if (way == b->count) {
            return copy;
        }
        b->tags[way] = (uint8_t)copy->key.second;
        node = node_at(table, b, way);
        memcpy(node, copy, table->node_bytes);
    }
    return node;
}

void hex_table_unlock(hex_table *table, const hex_proof_node *node, hex_proof_node *copy)
{
    memmove(copy, node, table->node_bytes);
    unlock(&bucket_of(table, copy->key)->locked);
}
