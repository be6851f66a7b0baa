#define KERNEL hex_search_kernel_avx2
#include "core/search/evaluation/kernel.inc"
