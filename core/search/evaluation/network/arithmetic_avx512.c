#include "core/search/evaluation/network/arithmetic.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef __m512i lanes;
enum { BLOCK = 4 };
#define OP(name) _mm512_##name
#define ARITHMETIC hex_net_arithmetic_avx512
#include "core/search/evaluation/network/arithmetic.inc"
#endif
