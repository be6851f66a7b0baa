#include "core/experiments/fill/sliced/isa.h"

#if defined(__x86_64__)
#include <cpuid.h>

/* Older compilers' __builtin_cpu_supports does not know this one. */
static bool has_vaes(void)
{
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && ecx & bit_VAES;
}
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

const hex_isa *hex_isa_at(size_t index)
{
    const hex_isa *usable[5];
    size_t count = 0;
#if defined(__x86_64__)
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("aes") &&
                __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    bool avx512 = avx2 && __builtin_cpu_supports("avx512f");
    bool vaes = avx2 && has_vaes();
    if (avx512 && vaes) {
        usable[count++] = &hex_isa_vaes512;
    }
    if (avx512) {
        usable[count++] = &hex_isa_avx512;
    }
    if (vaes) {
        usable[count++] = &hex_isa_vaes256;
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
