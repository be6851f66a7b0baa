/* Sets of spots whose width is known only at run time. */
#ifndef CORE_SEARCH_CONNECTIONS_SPOTS_H
#define CORE_SEARCH_CONNECTIONS_SPOTS_H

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

static inline bool hex_spots_has(const uint64_t *set, size_t spot)
{
    return set[spot / 64] >> spot % 64 & 1;
}

static inline void hex_spots_add(uint64_t *set, size_t spot)
{
    set[spot / 64] |= UINT64_C(1) << spot % 64;
}

static inline void hex_spots_remove(uint64_t *set, size_t spot)
{
    set[spot / 64] &= ~(UINT64_C(1) << spot % 64);
}

static inline void hex_spots_fill(uint64_t *set, uint64_t word, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] = word;
    }
}

static inline void hex_spots_copy(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] = other[i];
    }
}

static inline void hex_spots_unite(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] |= other[i];
    }
}

static inline void hex_spots_intersect(uint64_t *set, const uint64_t *other, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        set[i] &= other[i];
    }
}

static inline bool hex_spots_meet(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < words; i++) {
        shared |= a[i] & b[i];
    }
    return shared != 0;
}

static inline bool hex_spots_within(const uint64_t *part, const uint64_t *whole, size_t words)
{
    uint64_t outside = 0;
    for (size_t i = 0; i < words; i++) {
        outside |= part[i] & ~whole[i];
    }
    return outside == 0;
}

static inline size_t hex_spots_count(const uint64_t *set, size_t words)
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
} hex_spot_walk;

static inline bool hex_spots_next(hex_spot_walk *walk, size_t *spot)
{
    while (walk->left == 0) {
        if (++walk->index >= walk->words) {
            return false;
        }
        walk->left = walk->set[walk->index];
    }
    *spot = walk->index * 64 + (size_t)__builtin_ctzll(walk->left);
    walk->left &= walk->left - 1;
    return true;
}

/* Declares `spot`, and runs the next statement for each member. `break` and `continue` work. */
#define HEX_EACH_SPOT(spot, set, words)                              \
    for (size_t spot, spot##_once = 1; spot##_once; spot##_once = 0) \
        for (hex_spot_walk spot##_walk = {set, words, 0, (set)[0]};  \
             hex_spots_next(&spot##_walk, &(spot));)

#endif
