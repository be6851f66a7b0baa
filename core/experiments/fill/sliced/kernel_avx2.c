#include "core/experiments/fill/sliced/isa.h"

#ifdef __x86_64__
#define VECTOR_BYTES 32
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_avx2 = KERNEL_NAMED("avx2");
#endif
