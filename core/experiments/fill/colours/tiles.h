/* A board cut into boxes of 64 cells, so that a word holds one bit for each cell of a box.
 * Tiles, and the bits of a tile, are numbered with axis 0 running fastest. The shape is part of the
 * definition of a large board's colours, so it may never change. */
#ifndef CORE_EXPERIMENTS_FILL_COLOURS_TILES_H
#define CORE_EXPERIMENTS_FILL_COLOURS_TILES_H

#include <ndhex/board.h>

enum { HEX_TILE_BITS = 64 };

typedef struct {
    int side[HEX_MAX_DIMENSIONS]; /* Cells along each axis of a tile: a power of two. */
    int bit_stride[HEX_MAX_DIMENSIONS];
    int cells;                      /* Below 64 only on a board that is smaller still. */
    int across[HEX_MAX_DIMENSIONS]; /* Tiles along each axis. The last may overhang the board. */
    uint64_t stride[HEX_MAX_DIMENSIONS];
    uint64_t count;
} hex_tiles;

hex_tiles hex_tiles_of(const hex_board *board);

/* Where a bit lies along one axis of its tile. */
static inline int hex_tile_coordinate(const hex_tiles *tiles, int bit, int axis)
{
    return bit / tiles->bit_stride[axis] % tiles->side[axis];
}

/* Writes the cell of each of the 64 bits, or HEX_NO_CELL. */
void hex_tile_cells(const hex_tiles *tiles, const hex_board *board, uint64_t tile, hex_cell *cells);

#endif
