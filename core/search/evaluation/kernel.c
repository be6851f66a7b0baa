#define KERNEL hex_search_kernel_portable
#include "core/search/evaluation/kernel.inc"

#include "base/cpu.h"

const hex_search_kernel *hex_search_kernel_best(void)
{
    return hex_cpu_features() & HEX_CPU_AVX2 ? &hex_search_kernel_avx2
                                             : &hex_search_kernel_portable;
}
