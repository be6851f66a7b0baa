#define KERNEL hex_search_kernel_portable
#include "core/search/engine/evaluation/kernel.inc"

const hex_search_kernel *hex_search_kernel_best(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return &hex_search_kernel_avx2;
    }
#endif
    return &hex_search_kernel_portable;
}
