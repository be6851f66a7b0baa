#include "core/experiments/fill/sliced/isa.h"

#include "base/cpu.h"

enum { AVX2_AES = HEX_CPU_AVX2 | HEX_CPU_AES };

static const struct {
    const hex_isa *isa;
    unsigned needs;
} kernels[] = {
#if defined(__x86_64__)
    {&hex_isa_vaes512, AVX2_AES | HEX_CPU_AVX512 | HEX_CPU_VAES},
    {&hex_isa_avx512, AVX2_AES | HEX_CPU_AVX512},
    {&hex_isa_vaes256, AVX2_AES | HEX_CPU_VAES},
    {&hex_isa_avx2, AVX2_AES},
#elif defined(__aarch64__) && defined(__AARCH64EL__)
    {&hex_isa_neon, HEX_CPU_AES},
#endif
    {&hex_isa_portable, 0},
};

const hex_isa *hex_isa_at(size_t index)
{
    unsigned features = hex_cpu_features();
    for (size_t i = 0; i < sizeof kernels / sizeof kernels[0]; i++) {
        if ((kernels[i].needs & ~features) == 0 && index-- == 0) {
            return kernels[i].isa;
        }
    }
    return NULL;
}
