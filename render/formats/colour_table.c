#include "render/formats/colour_table.h"

#include <stdlib.h>
#include <string.h>

enum { BITS = 6, BINS = 1 << 3 * BITS, FURTHEST = 3 * 255 * 255 + 1 };

typedef struct {
    uint64_t pixels;
    int64_t lead;      /* Of `colour` over the bin's others, in a running vote. */
    uint8_t colour[3]; /* That of most of its pixels, so that flat areas stay exact. */
    uint8_t entry;
    uint32_t error; /* The squared distance to its entry. */
} colour_bin;

struct hex_colour_table {
    colour_bin bins[BINS];
    uint32_t used[BINS];
    size_t used_count;
};

static uint32_t bin_of(const uint8_t *pixel)
{
    uint32_t bin = 0;
    for (int i = 0; i < 3; i++) {
        bin = bin << BITS | (uint32_t)pixel[i] >> (8 - BITS);
    }
    return bin;
}

hex_colour_table *hex_colour_table_create(void)
{
    return calloc(1, sizeof(hex_colour_table));
}

void hex_colour_table_count(hex_colour_table *table, const uint8_t *pixels, size_t count)
{
    for (const uint8_t *pixel = pixels; pixel < pixels + 3 * count; pixel += 3) {
        colour_bin *bin = &table->bins[bin_of(pixel)];
        if (bin->pixels++ == 0) {
            table->used[table->used_count++] = bin_of(pixel);
            bin->error = FURTHEST;
        }
        if (bin->lead == 0) {
            memcpy(bin->colour, pixel, 3);
        }
        bin->lead += memcmp(bin->colour, pixel, 3) == 0 ? 1 : -1;
    }
}

/* Each entry is the colour whose pixels are, all together, furthest from the entries before it. */
void hex_colour_table_choose(hex_colour_table *table, uint8_t colours[HEX_TABLE_COLOURS][3])
{
    memset(colours, 0, HEX_TABLE_COLOURS * sizeof *colours);
    for (int entry = 0; entry < HEX_TABLE_COLOURS; entry++) {
        uint64_t most = 0;
        for (size_t i = 0; i < table->used_count; i++) {
            const colour_bin *bin = &table->bins[table->used[i]];
            if (bin->pixels * bin->error > most) {
                most = bin->pixels * bin->error;
                memcpy(colours[entry], bin->colour, 3);
            }
        }
        for (size_t i = 0; i < table->used_count; i++) {
            colour_bin *bin = &table->bins[table->used[i]];
            uint32_t error = 0;
            for (int part = 0; part < 3; part++) {
                int difference = bin->colour[part] - colours[entry][part];
                error += (uint32_t)(difference * difference);
            }
            if (error < bin->error) {
                bin->error = error;
                bin->entry = (uint8_t)entry;
            }
        }
    }
}

uint8_t hex_colour_table_index(const hex_colour_table *table, const uint8_t *pixel)
{
    return table->bins[bin_of(pixel)].entry;
}
