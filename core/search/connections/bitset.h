/* Sets of small numbers whose width is known only at run time. */
#ifndef CORE_SEARCH_CONNECTIONS_BITSET_H
#define CORE_SEARCH_CONNECTIONS_BITSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The builtin is a library call unless the build may assume the instruction. */
static inline int hex_count_bits(uint64_t word)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(word * UINT64_C(0x0101010101010101) >> 56);
#else
    return __builtin_popcountll(word);
#endif
}

static inline bool hex_bitset_has(const uint64_t *set, size_t bit)
{
    return set[bit / 64] >> bit % 64 & 1;
}

static inline void hex_bitset_add(uint64_t *set, size_t bit)
{
    set[bit / 64] |= UINT64_C(1) << bit % 64;
}

static inline void hex_bitset_remove(uint64_t *set, size_t bit)
{
    set[bit / 64] &= ~(UINT64_C(1) << bit % 64);
}

static inline void hex_bitset_fill(uint64_t *set, uint64_t word, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] = word;
    }
}

static inline void hex_bitset_copy(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] = other[i];
    }
}

static inline void hex_bitset_unite(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] |= other[i];
    }
}

static inline void hex_bitset_intersect(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] &= other[i];
    }
}

static inline bool hex_bitset_meet(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < words; i++) {
        shared |= a[i] & b[i];
    }
    return shared != 0;
}

static inline bool hex_bitset_within(const uint64_t *part, const uint64_t *whole, size_t words)
{
    uint64_t outside = 0;
    for (size_t i = 0; i < words; i++) {
        outside |= part[i] & ~whole[i];
    }
    return outside == 0;
}

static inline size_t hex_bitset_count(const uint64_t *set, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += (size_t)hex_count_bits(set[i]);
    }
    return count;
}

/* A walk over a set in rising order. Each word is read when the walk reaches it. */
typedef struct {
    const uint64_t *set;
    size_t words, index;
    uint64_t left;
} hex_bitset_walk;

static inline bool hex_bitset_next(hex_bitset_walk *walk, size_t *bit)
{
    while (walk->left == 0) {
        if (++walk->index >= walk->words) {
            return false;
        }
        walk->left = walk->set[walk->index];
    }
    *bit = walk->index * 64 + (size_t)__builtin_ctzll(walk->left);
    walk->left &= walk->left - 1;
    return true;
}

/* Declares `bit`, and runs the next statement for each member. `break` and `continue` work. */
#define HEX_EACH_BIT(bit, set, words)                                \
    for (size_t bit, bit##_once = 1; bit##_once; bit##_once = 0)     \
        for (hex_bitset_walk bit##_walk = {set, words, 0, (set)[0]}; \
             hex_bitset_next(&bit##_walk, &(bit));)

#endif
