#include "core/experiments/fill/sliced/isa.h"

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

const hex_isa *hex_isa_at(size_t index)
{
    const hex_isa *usable[3];
    size_t count = 0;
#if defined(__x86_64__)
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("aes") &&
                __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    if (avx2 && __builtin_cpu_supports("avx512f")) {
        usable[count++] = &hex_isa_avx512;
    }
    if (avx2) {
        usable[count++] = &hex_isa_avx2;
    }
#elif defined(__aarch64__) && defined(__linux__) && defined(__AARCH64EL__)
    if (getauxval(AT_HWCAP) & HWCAP_AES) {
        usable[count++] = &hex_isa_neon;
    }
#elif defined(__aarch64__) && defined(__APPLE__)
    usable[count++] = &hex_isa_neon;
#endif
    usable[count++] = &hex_isa_portable;
    return index < count ? usable[index] : NULL;
}
