/* The part of the fast methods that is compiled once for each instruction set, from kernel.inc.
 * A vector holds one cell of many fills: lane i is fill first + i. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_ISA_H
#define CORE_EXPERIMENTS_FILL_SLICED_ISA_H

#include "core/experiments/fill/colours/colours.h"
#include "core/experiments/fill/sliced/padded_layout.h"

enum { HEX_MAX_LANES = 512, HEX_MAX_WORDS = HEX_MAX_LANES / 64, HEX_SMOOTHING_STEPS = 4 };

/* Where one player's stones go: a vector for each cell of a layout. */
typedef struct {
    const hex_padded_layout *layout;
    void *stones;
    /* What the generator keeps of each cell from one vector to the next, and for which fills. It is
     * for none at first. */
    hex_block *cell_parts;
    uint64_t cell_parts_key;
} hex_plane;

/* Scratch for a flood. */
typedef struct {
    void *reach;     /* A plane whose padding and last layer are clear. */
    uint64_t *marks; /* A word for each cell. */
    int *blindness;  /* What floods of this layout have learned, for the next. 0 at first. */
} hex_flood_space;

/* Some lanes of a vector, and how far to the left each word of them is to be turned. */
typedef struct {
    uint64_t lanes[HEX_MAX_WORDS];
    uint64_t turns[HEX_MAX_WORDS];
} hex_turned_lanes;

enum { HEX_PATCH_TILES = 8 };

/* One player's stones in a square of tiles of a Hex board, by axis 0 and then axis 1. */
typedef struct {
    _Alignas(64) uint64_t tiles[HEX_PATCH_TILES][HEX_PATCH_TILES];
} hex_patch;

typedef struct {
    const char *name;
    size_t lanes;

    /* Colours planes[from] .. planes[to - 1], whose layouts list the same cells. `first` is a
     * multiple of `lanes`. */
    void (*generate)(const hex_colours *colours, uint64_t first, hex_plane *planes, int from,
                     int to);

    /* Sets in `won` the lanes in which the stones join the ends of the layout. It spends no time on
     * lanes that were set already. It stops once at most `few` lanes are left that might still
     * cross, writes those to `open`, and returns whether there are any. */
    bool (*flood)(const hex_plane *plane, const hex_flood_space *space, int few, uint64_t *won,
                  uint64_t *open);

    /* For a flat layout: see smooth.inc. `scratch` has HEX_SMOOTHING_STEPS vectors for each cell of
     * a row. */
    void (*smooth)(const hex_plane *plane, void *scratch);

    /* Adds these lanes of the stones to another plane of the same layout, or else copies them over
     * it, unturned. */
    void (*copy_lanes)(const hex_plane *plane, const hex_turned_lanes *lanes, bool adds,
                       void *stones);

    uint64_t (*count_lanes)(const uint64_t *words, size_t count);

    /* hex_colours_of_tile, for a board that is coloured by tile. */
    uint64_t (*generate_tile)(const hex_colours *colours, uint64_t index, uint64_t tile,
                              int player);

    /* The same for two even shares, and the tiles first + x + y * row. */
    void (*generate_patch)(const hex_shares *shares, uint64_t index, uint64_t first, uint64_t row,
                           int player, hex_patch *out);

    /* Writes at out[x * pitch + y] the cells (x, y) to (x + 3, y), in the low bits. */
    void (*spread_patch)(const hex_patch *patch, uint8_t *out, size_t pitch);
} hex_isa;

extern const hex_isa hex_isa_vaes512;
extern const hex_isa hex_isa_avx512;
extern const hex_isa hex_isa_vaes256;
extern const hex_isa hex_isa_avx2;
extern const hex_isa hex_isa_neon;
extern const hex_isa hex_isa_portable;

/* The instruction sets that run on this machine, fastest first; NULL past the last. */
const hex_isa *hex_isa_at(size_t index);

#endif
