/* Vectors of VECTOR_BYTES, and the few operations on them that differ between machines. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_LANES_H
#define CORE_EXPERIMENTS_FILL_SLICED_LANES_H

#include <stdbool.h>

#include "core/experiments/fill/colours/ars.h"

#if defined(__AES__) || defined(__AVX2__)
#include <immintrin.h>
#elif defined(__ARM_FEATURE_CRYPTO) && defined(__AARCH64EL__)
#include <arm_neon.h>
#define ARM_AES
#endif

#define INLINE static inline __attribute__((always_inline))
/* For loops of a fixed length over arrays that must live in registers. */
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

typedef uint64_t vector __attribute__((vector_size(VECTOR_BYTES)));

enum { LANES = 8 * VECTOR_BYTES, WORDS = LANES / 64, BLOCKS = LANES / 128 };

#define NO_LANES ((vector){0})
#define ALL_LANES (~NO_LANES)

INLINE bool overlap(vector a, vector b)
{
#if VECTOR_BYTES == 64 && defined(__AVX512F__)
    return _mm512_test_epi64_mask((__m512i)a, (__m512i)b) != 0;
#elif VECTOR_BYTES == 32 && defined(__AVX2__)
    return !_mm256_testz_si256((__m256i)a, (__m256i)b);
#else
    vector both = a & b;
    uint64_t bits = 0;
    UNROLLED
    for (int word = 0; word < WORDS; word++) {
        bits |= both[word];
    }
    return bits != 0;
#endif
}

INLINE bool any(vector lanes)
{
    return overlap(lanes, lanes);
}

INLINE vector vector_of(const hex_block *blocks)
{
#if VECTOR_BYTES == 16
    return blocks[0];
#elif VECTOR_BYTES == 32
    return __builtin_shufflevector(blocks[0], blocks[1], 0, 1, 2, 3);
#else
    return __builtin_shufflevector(__builtin_shufflevector(blocks[0], blocks[1], 0, 1, 2, 3),
                                   __builtin_shufflevector(blocks[2], blocks[3], 0, 1, 2, 3), 0, 1,
                                   2, 3, 4, 5, 6, 7);
#endif
}

/* A copy of the keys, which the compiler can keep in registers while planes are written. */
typedef struct {
    const hex_ars *ars;
    hex_block keys[HEX_ARS_ROUNDS + 1];
} generator;

INLINE generator generator_of(const hex_ars *ars)
{
    generator made = {.ars = ars};
    UNROLLED
    for (int round = 0; round <= HEX_ARS_ROUNDS; round++) {
        made.keys[round] = ars->keys[round];
    }
    return made;
}

INLINE hex_block first_round(const generator *from, hex_block counter)
{
#if defined(__AES__)
    return (hex_block)_mm_aesenc_si128((__m128i)(counter ^ from->keys[0]), (__m128i)from->keys[1]);
#elif defined(ARM_AES)
    return (hex_block)vaesmcq_u8(vaeseq_u8((uint8x16_t)counter, (uint8x16_t)from->keys[0])) ^
           from->keys[1];
#else
    return hex_ars_first_round(from->ars, counter);
#endif
}

INLINE hex_block later_rounds(const generator *from, hex_block state)
{
#if defined(__AES__)
    __m128i value = (__m128i)state;
    UNROLLED
    for (int round = 2; round < HEX_ARS_ROUNDS; round++) {
        value = _mm_aesenc_si128(value, (__m128i)from->keys[round]);
    }
    return (hex_block)_mm_aesenclast_si128(value, (__m128i)from->keys[HEX_ARS_ROUNDS]);
#elif defined(ARM_AES)
    /* ARM adds a key before a round, where x86 adds it after. */
    uint8x16_t value = vaeseq_u8((uint8x16_t)state, vdupq_n_u8(0));
    UNROLLED
    for (int round = 2; round < HEX_ARS_ROUNDS; round++) {
        value = vaeseq_u8(vaesmcq_u8(value), (uint8x16_t)from->keys[round]);
    }
    return (hex_block)value ^ from->keys[HEX_ARS_ROUNDS];
#else
    return hex_ars_later_rounds(from->ars, state);
#endif
}

#endif
