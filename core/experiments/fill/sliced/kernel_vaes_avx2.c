#include "core/experiments/fill/sliced/isa.h"

#ifdef __x86_64__
#define VECTOR_BYTES 32
#define FLOOD_OF hex_isa_avx2
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_vaes256 = KERNEL_NAMED("vaes256");
#endif
