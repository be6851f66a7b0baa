/* The instruction sets of this processor. A file named *_avx2.c or *_avx512.c is compiled for that
 * set, and may be called only when its bit is set here. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

enum {
    HEX_CPU_AVX2 = 1, /* With BMI and BMI2. */
    HEX_CPU_AVX512 = 2,
    HEX_CPU_AES = 4, /* On x86-64 or ARM. */
    HEX_CPU_VAES = 8
};

/* Takes microseconds, so ask when a job is set up and not in its loop. */
unsigned hex_cpu_features(void);

#endif
