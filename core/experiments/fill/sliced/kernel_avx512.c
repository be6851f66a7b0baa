#include "core/experiments/fill/sliced/isa.h"

#ifdef __x86_64__
#define VECTOR_BYTES 64
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_avx512 = KERNEL_NAMED("avx512");
#endif
