#include "core/experiments/fill/sliced/isa.h"

#define VECTOR_BYTES 16
#include "core/experiments/fill/sliced/kernel.inc"

const hex_isa hex_isa_portable = KERNEL_NAMED("portable");
