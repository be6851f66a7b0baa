/* Colours a square of tiles on a Hex board, for hulls.c. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_PATCH_INC
#define CORE_EXPERIMENTS_FILL_SLICED_PATCH_INC

#include <string.h>

#include "core/experiments/fill/sliced/isa.h"
#include "core/experiments/fill/sliced/lanes.inc"

static void generate_patch(const hex_shares *shares, uint64_t index, uint64_t first, uint64_t row,
                           int player, hex_patch *out)
{
    const generator with = generator_of(&shares->ars);
    const uint64_t flip = player == 0 ? UINT64_MAX : 0;
    for (uint64_t x = 0; x < HEX_PATCH_TILES; x++) {
        hex_block counter = {index, first + x};
        UNROLLED
        for (int y = 0; y < HEX_PATCH_TILES; y += 2) {
            hex_block even = rounds(&with, counter, 0, HEX_ARS_ROUNDS);
            counter += (hex_block){0, row};
            hex_block odd = rounds(&with, counter, 0, HEX_ARS_ROUNDS);
            counter += (hex_block){0, row};
            hex_block both = (hex_block){even[0], odd[0]} ^ flip;
            memcpy(&out->tiles[x][y], &both, sizeof both);
        }
    }
}

static void spread_patch(const hex_patch *patch, uint8_t *out, size_t pitch)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    for (size_t x = 0; x < HEX_PATCH_TILES; x++) {
        for (size_t y = 0; y < HEX_PATCH_TILES; y += WORDS) {
            vector own;
            vector next;
            memcpy(&own, &patch->tiles[x][y], sizeof own);
            memcpy(&next, &patch->tiles[(x + 1) % HEX_PATCH_TILES][y], sizeof next);
            const vector across = (own >> 4 & 0x0f * ones) | (next << 4 & 0xf0 * ones);
            UNROLLED
            for (size_t bit = 0; bit < 8; bit++) {
                vector four = (bit < 4 ? own : across) >> bit % 4 & 0x0f * ones;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
                for (int word = 0; word < WORDS; word++) {
                    four[word] = __builtin_bswap64(four[word]);
                }
#endif
                memcpy(out + (8 * x + bit) * pitch + 8 * y, &four, sizeof four);
            }
        }
    }
}

#endif
