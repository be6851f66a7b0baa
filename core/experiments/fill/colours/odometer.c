#include "core/experiments/fill/colours/odometer.h"

#include <string.h>

#include <ndhex/fill.h>

uint64_t hex_odometer_start(hex_odometer *odometer, int players, uint64_t cells)
{
    *odometer = (hex_odometer){.base = (uint64_t)players};
    uint64_t run = 1;
    for (uint64_t cell = 0; cell < cells; cell++, run *= odometer->base) {
        if (run > HEX_MAX_FILLS / odometer->base) {
            return 0;
        }
        odometer->run[cell] = run;
        for (uint64_t i = 0; run < 64 && i < 64 * HEX_ODOMETER_PATTERN; i++) {
            odometer->zeros[cell][i / 64] |= (uint64_t)(i / run % odometer->base == 0) << i % 64;
        }
    }
    return run;
}

static void generate_from_pattern(const hex_odometer *odometer, uint64_t first, size_t cell,
                                  size_t words, uint64_t *stones)
{
    uint64_t period = odometer->run[cell] * odometer->base;
    uint64_t start = first % period + period;
    for (uint64_t player = 0; player < odometer->base; player++, start -= odometer->run[cell]) {
        const uint64_t *from = &odometer->zeros[cell][start / 64];
        for (size_t word = 0; word < words; word++) {
            *stones++ = from[word] >> start % 64 | from[word + 1] << 1 << (63 - start % 64);
        }
    }
}

void hex_odometer_generate(const hex_odometer *odometer, uint64_t first, size_t cell, size_t words,
                           uint64_t *stones)
{
    uint64_t run = odometer->run[cell];
    if (run < 64) {
        generate_from_pattern(odometer, first, cell, words, stones);
        return;
    }
    memset(stones, 0, odometer->base * words * sizeof *stones);
    uint64_t player = first / run % odometer->base;
    uint64_t left = run - first % run;
    for (size_t word = 0; word < words; word++, left -= 64) {
        uint64_t before = left < 64 ? (UINT64_C(1) << left) - 1 : UINT64_MAX;
        stones[player * words + word] = before;
        if (left < 64) {
            player = player + 1 < odometer->base ? player + 1 : 0;
            stones[player * words + word] = ~before;
            left += run;
        }
    }
}
