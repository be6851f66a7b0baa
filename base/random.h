/* A small seeded generator (SplitMix64) for searches and experiments. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} hex_random;

/* A bijection that spreads every bit of the input over the output. */
static inline uint64_t hex_mix(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static inline uint64_t hex_random_next(hex_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return hex_mix(random->state);
}

/* One stream for each job, so that a result does not depend on which thread ran it. */
static inline hex_random hex_random_stream(uint64_t seed, uint64_t stream)
{
    hex_random of_seed = {seed};
    return (hex_random){hex_mix(hex_random_next(&of_seed) ^ hex_mix(stream))};
}

/* Exactly uniform below `bound`, which is at least 1. */
static inline uint32_t hex_random_below(hex_random *random, uint32_t bound)
{
    uint64_t product = (hex_random_next(random) >> 32) * bound;
    if ((uint32_t)product < bound) {
        uint32_t uneven = (0U - bound) % bound;
        while ((uint32_t)product < uneven) {
            product = (hex_random_next(random) >> 32) * bound;
        }
    }
    return (uint32_t)(product >> 32);
}

/* Uniform in [0, 1). */
static inline double hex_random_unit(hex_random *random)
{
    return (double)(hex_random_next(random) >> 11) * 0x1p-53;
}

#endif
