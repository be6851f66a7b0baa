/* ARS-5, the counter-based generator of Salmon, Moraes, Dror and Shaw (Random123): five rounds of
 * AES under a simple key schedule. This is its portable form; sliced/lanes.inc has the fast one. */
#ifndef CORE_EXPERIMENTS_FILL_COLOURS_ARS_H
#define CORE_EXPERIMENTS_FILL_COLOURS_ARS_H

#include <stdint.h>

enum { HEX_ARS_ROUNDS = 5 };

/* 128 bits. The low byte of the first word is the first byte of an AES state. */
typedef uint64_t hex_block __attribute__((vector_size(16)));

typedef struct {
    hex_block keys[HEX_ARS_ROUNDS + 1];
    uint32_t mixed[4][256]; /* SubBytes and MixColumns of one byte, for each row that it is in. */
    uint8_t substitute[256];
} hex_ars;

void hex_ars_start(hex_ars *ars, hex_block key);

/* Applies rounds `from` to `to`; round 0 only adds its key. All of them, applied to a counter, are
 * the generator. */
hex_block hex_ars_rounds(const hex_ars *ars, hex_block state, int from, int to);

#endif
