#include "core/experiments/fill/sliced/isa.h"

#ifdef __x86_64__
#define VECTOR_BYTES 64
#define FLOOD_OF hex_isa_avx512
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_vaes512 = KERNEL_NAMED("vaes512");
#endif
