/* Vectors of VECTOR_BYTES, and the few operations on them that differ between machines. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_LANES_INC
#define CORE_EXPERIMENTS_FILL_SLICED_LANES_INC

#include <stdbool.h>

#include "core/experiments/fill/colours/ars.h"

#if defined(__AES__) || defined(__AVX2__)
#include <immintrin.h>
#elif defined(__ARM_FEATURE_CRYPTO) && defined(__AARCH64EL__)
#include <arm_neon.h>
#define ARM_AES
#endif

/* UNROLLED is for loops of a fixed length over arrays that must live in registers. COMPACT_KERNEL
 * gives that up for a quick compile, where only the logic is being checked. */
#if defined(COMPACT_KERNEL)
#define INLINE static inline
#define UNROLLED
#else
#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif
#endif

#define UNROLLED_BY_FOUR _Pragma("GCC unroll 4")

/* These emit nothing. They keep the compiler from holding more vectors than there are registers:
 * the first from keeping what it loaded through a pointer, the second from regrouping a sum. */
#define LOAD_AFRESH(pointer) __asm__("" : "+r"(pointer))
#if VECTOR_BYTES == 32 && defined(__AVX2__) || VECTOR_BYTES == 16 && defined(__SSE2__)
#define SETTLE(value) __asm__("" : "+x"(value))
#else
#define SETTLE(value) (void)(value)
#endif

typedef uint64_t vector __attribute__((vector_size(VECTOR_BYTES)));

enum { LANES = 8 * VECTOR_BYTES, WORDS = LANES / 64, BLOCKS = LANES / 128 };

#if defined(__AVX512F__) || defined(__aarch64__)
enum { REGISTERS = 32 };
#else
enum { REGISTERS = 16 };
#endif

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

/* Whether more than `few` lanes are set. */
INLINE bool many(vector lanes, int few)
{
    if (few == 0) {
        return any(lanes);
    }
    int count = 0;
    UNROLLED
    for (int word = 0; word < WORDS; word++) {
        count += __builtin_popcountll(lanes[word]);
    }
    return count > few;
}

INLINE vector vector_of(const hex_block *blocks)
{
#if VECTOR_BYTES == 16
    return blocks[0];
#elif VECTOR_BYTES == 32 && defined(__AVX2__)
    return (vector)_mm256_set_m128i((__m128i)blocks[1], (__m128i)blocks[0]);
#elif VECTOR_BYTES == 64 && defined(__AVX512F__)
    __m256i low = _mm256_set_m128i((__m128i)blocks[1], (__m128i)blocks[0]);
    __m256i high = _mm256_set_m128i((__m128i)blocks[3], (__m128i)blocks[2]);
    return (vector)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
#else
    vector lanes = NO_LANES;
    for (int word = 0; word < WORDS; word++) {
        lanes[word] = blocks[word / 2][word % 2];
    }
    return lanes;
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

/* hex_ars_rounds, in the processor's AES instructions where it has them. */
INLINE hex_block rounds(const generator *with, hex_block state, int from, int to)
{
#if defined(__AES__) || defined(ARM_AES)
    state = from == 0 ? state ^ with->keys[0] : state;
    const int first = from == 0 ? 1 : from;
    UNROLLED
    for (int round = first; round <= to; round++) {
        hex_block key = with->keys[round];
        bool last = round == HEX_ARS_ROUNDS;
#ifdef ARM_AES
        uint8x16_t bytes = vaeseq_u8((uint8x16_t)state, vdupq_n_u8(0));
        state = (hex_block)(last ? bytes : vaesmcq_u8(bytes)) ^ key;
#else
        state = (hex_block)(last ? _mm_aesenclast_si128((__m128i)state, (__m128i)key)
                                 : _mm_aesenc_si128((__m128i)state, (__m128i)key));
#endif
    }
    return state;
#else
    return hex_ars_rounds(with->ars, state, from, to);
#endif
}

#if defined(__VAES__) && VECTOR_BYTES == 64
typedef __m512i vaes_vector;
#define VAES_LOAD _mm512_loadu_si512
#define VAES_REPEAT _mm512_broadcast_i32x4
#define VAES_ROUND _mm512_aesenc_epi128
#define VAES_LAST_ROUND _mm512_aesenclast_epi128
#elif defined(__VAES__) && VECTOR_BYTES == 32
typedef __m256i vaes_vector;
#define VAES_LOAD _mm256_loadu_si256
#define VAES_REPEAT _mm256_broadcastsi128_si256
#define VAES_ROUND _mm256_aesenc_epi128
#define VAES_LAST_ROUND _mm256_aesenclast_epi128
#endif

/* The rounds from `from` on, which is not 0, for a vector of blocks: each is `shared` plus its own
 * part. With VAES, one instruction takes them all. */
INLINE vector last_rounds(const generator *with, hex_block shared, const hex_block *parts, int from)
{
#ifdef VAES_ROUND
    vaes_vector state = VAES_REPEAT((__m128i)shared) ^ VAES_LOAD((const void *)parts);
    UNROLLED
    for (int round = from; round <= HEX_ARS_ROUNDS; round++) {
        vaes_vector key = VAES_REPEAT((__m128i)with->keys[round]);
        state = round == HEX_ARS_ROUNDS ? VAES_LAST_ROUND(state, key) : VAES_ROUND(state, key);
    }
    return (vector)state;
#else
    hex_block blocks[BLOCKS];
    UNROLLED
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i] = rounds(with, shared ^ parts[i], from, HEX_ARS_ROUNDS);
    }
    return vector_of(blocks);
#endif
}

#endif
