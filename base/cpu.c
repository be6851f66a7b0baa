#include "base/cpu.h"

#include <stdbool.h>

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

unsigned hex_cpu_features(void)
{
    unsigned features = 0;
#if defined(__x86_64__)
    features |= __builtin_cpu_supports("aes") ? HEX_CPU_AES : 0;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        features |= HEX_CPU_AVX2;
        features |= __builtin_cpu_supports("avx512f") ? HEX_CPU_AVX512 : 0;
        features |= has_vaes() ? HEX_CPU_VAES : 0;
    }
#elif defined(__aarch64__) && defined(__linux__) && defined(__AARCH64EL__)
    features |= getauxval(AT_HWCAP) & HWCAP_AES ? HEX_CPU_AES : 0;
#elif defined(__aarch64__) && defined(__APPLE__)
    features |= HEX_CPU_AES;
#endif
    return features;
}
