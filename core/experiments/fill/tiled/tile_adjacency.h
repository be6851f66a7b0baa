/* How the board's steps move bits within a tile and between tiles. */
#ifndef CORE_EXPERIMENTS_FILL_TILED_TILE_ADJACENCY_H
#define CORE_EXPERIMENTS_FILL_TILED_TILE_ADJACENCY_H

#include "core/experiments/fill/colours/tiles.h"

/* The cells in `from` have neighbours this many bits further on, round the end of the word. */
typedef struct {
    uint64_t from;
    uint64_t turn;
} hex_shift;

/* The steps from a tile into one other. */
typedef struct {
    hex_step step;       /* Between the tiles. Its offset is to the tile's number. */
    uint64_t place_step; /* What it adds to the tile's place, modulo 2^64. */
    const hex_shift *shifts;
    size_t shift_count;
} hex_border;

/* A tile's place is its coordinates in one word, each in a field of its own. */
typedef struct {
    int field_start;
    uint64_t field_mask;
    uint64_t last;      /* The coordinate of the last tile. */
    uint64_t low_face;  /* Bits of a first tile. */
    uint64_t high_face; /* Bits of a last tile. */
    uint64_t inside;    /* The bits of a last tile that do not overhang. */
} hex_tile_axis;

typedef struct {
    int dimensions;
    hex_tile_axis axes[HEX_MAX_DIMENSIONS];
    uint64_t (*within)[256]; /* The neighbours, in the same tile, of the cells in each byte. */
    hex_border *borders;
    size_t border_count;
    hex_shift *shifts;
} hex_tile_adjacency;

/* False when memory runs out. Either way, release it with hex_tile_adjacency_clear. */
bool hex_tile_adjacency_build(hex_tile_adjacency *adjacency, const hex_board *board,
                              const hex_tiles *tiles);
void hex_tile_adjacency_clear(hex_tile_adjacency *adjacency);

/* The cells that these steps lead to. */
static inline uint64_t hex_border_cross(const hex_border *border, uint64_t cells)
{
    uint64_t reached = 0;
    for (size_t i = 0; i < border->shift_count; i++) {
        uint64_t from = cells & border->shifts[i].from;
        uint64_t turn = border->shifts[i].turn;
        reached |= from << (turn & 63) | from >> (-turn & 63);
    }
    return reached;
}

/* The neighbours that these cells have in their own tile. */
static inline uint64_t hex_tile_neighbours(const hex_tile_adjacency *adjacency, uint64_t cells)
{
    uint64_t reached = 0;
#pragma GCC unroll 8
    for (int byte = 0; byte < HEX_TILE_BITS / 8; byte++) {
        reached |= adjacency->within[byte][cells >> 8 * byte & 255];
    }
    return reached;
}

#endif
