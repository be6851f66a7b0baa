/* CaDiCaL's C interface lets std::bad_alloc through, which would end the program. */
#ifndef CORE_EXPERIMENTS_PROVE_GUARD_H
#define CORE_EXPERIMENTS_PROVE_GUARD_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls `work`, and returns false if it threw. The C code that an exception passes through needs
 * -fexceptions, and must own nothing. */
bool hex_guarded(void (*work)(void *), void *argument);

#ifdef __cplusplus
}
#endif

#endif
