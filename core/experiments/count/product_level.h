/* The states of the product before one cell is taken. */
#ifndef CORE_EXPERIMENTS_COUNT_PRODUCT_LEVEL_H
#define CORE_EXPERIMENTS_COUNT_PRODUCT_LEVEL_H

#include <gmp.h>

#include "core/experiments/count/diagram.h"

_Static_assert(GMP_NUMB_BITS == 64, "keys and weights take a limb");

/* A state is a key, which holds the nodes of the other players, and then a count. */
typedef struct {
    mp_limb_t *states;
    size_t count;
} hex_state_bucket;

typedef struct {
    size_t word;
    unsigned shift;
    uint64_t mask;
} hex_key_field;

typedef union hex_state_block {
    union hex_state_block *earlier;
    mp_limb_t word;
} hex_state_block;

typedef struct {
    int leader; /* The player whose nodes name the buckets. */
    hex_key_field fields[HEX_MAX_PLAYERS];
    size_t key_words, limbs, words;
    hex_state_bucket *buckets;
    size_t bucket_count;
    _Atomic(hex_state_block *) blocks; /* They hold the states. */
    _Atomic uint64_t states;
} hex_product_level;

static inline uint32_t hex_key_node(const mp_limb_t *key, hex_key_field field)
{
    return (uint32_t)(key[field.word] >> field.shift & field.mask);
}

/* Makes an empty level, with counts of so many limbs. False when the budget stops it. */
bool hex_product_level_start(hex_product_level *level, const hex_decision_diagram *diagrams,
                             int players, int leader, size_t place, size_t limbs,
                             hex_count_budget *budget);
void hex_product_level_free(hex_product_level *level, hex_count_budget *budget);

/* Memory that lasts as long as the level, or NULL. Any thread may ask. */
mp_limb_t *hex_product_level_take(hex_product_level *level, size_t words, hex_count_budget *budget);

#endif
