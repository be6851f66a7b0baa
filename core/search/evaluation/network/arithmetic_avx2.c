#include "core/search/evaluation/network/arithmetic.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef __m256i lanes;
enum { BLOCK = 2 };
#define OP(name) _mm256_##name
#define ARITHMETIC hex_net_arithmetic_avx2
#include "core/search/evaluation/network/arithmetic.inc"
#endif
