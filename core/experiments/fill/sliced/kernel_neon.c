#include "core/experiments/fill/sliced/isa.h"

#ifdef __aarch64__
#define VECTOR_BYTES 16
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_neon = KERNEL_NAMED("neon");
#endif
