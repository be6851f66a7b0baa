#include "core/experiments/count/product_level.h"

bool hex_product_level_start(hex_product_level *level, const hex_decision_diagram *diagrams,
                             int players, int leader, size_t place, size_t limbs,
                             hex_count_budget *budget)
{
    *level = (hex_product_level){.leader = leader, .key_words = 1, .limbs = limbs};
    unsigned used = 0;
    for (int player = 0; player < players; player++) {
        size_t nodes = diagrams[player].levels[place].count;
        unsigned bits = 64 - (unsigned)__builtin_clzll(nodes - 1);
        if (player == leader) {
            level->bucket_count = nodes;
            continue;
        }
        level->key_words += used + bits > 64;
        used = used + bits > 64 ? 0 : used;
        level->fields[player] =
            (hex_key_field){level->key_words - 1, used, (UINT64_C(1) << bits) - 1};
        used += bits;
    }
    level->words = level->key_words + level->limbs;
    level->buckets = hex_count_take(budget, level->bucket_count, sizeof *level->buckets);
    return level->buckets != NULL;
}

void hex_product_level_free(hex_product_level *level, hex_count_budget *budget)
{
    for (hex_state_block *block = level->blocks; block;) {
        hex_state_block *earlier = block->earlier;
        hex_count_give_back(budget, block);
        block = earlier;
    }
    hex_count_give_back(budget, level->buckets);
    *level = (hex_product_level){0};
}

mp_limb_t *hex_product_level_take(hex_product_level *level, size_t words, hex_count_budget *budget)
{
    hex_state_block *block = hex_count_take(budget, words + 1, sizeof *block);
    if (!block) {
        return NULL;
    }
    block->earlier = atomic_exchange(&level->blocks, block);
    return &block[1].word;
}
