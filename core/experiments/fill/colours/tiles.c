#include "core/experiments/fill/colours/tiles.h"

hex_tiles hex_tiles_of(const hex_board *board)
{
    int dimensions = hex_board_dimensions(board);
    hex_tiles tiles = {.cells = 1, .count = 1};
    for (int axis = 0; axis < dimensions; axis++) {
        tiles.side[axis] = 1;
    }
    /* The axes take turns to double the tile, each until it spans the board. */
    for (int turn = 0; turn < 6 * dimensions && tiles.cells < HEX_TILE_BITS; turn++) {
        int axis = turn % dimensions;
        if (tiles.side[axis] < hex_board_extent(board, axis)) {
            tiles.side[axis] *= 2;
            tiles.cells *= 2;
        }
    }
    for (int axis = 0, bits = 1; axis < dimensions; bits *= tiles.side[axis++]) {
        tiles.bit_stride[axis] = bits;
        tiles.across[axis] = (hex_board_extent(board, axis) - 1) / tiles.side[axis] + 1;
        tiles.stride[axis] = tiles.count;
        tiles.count *= (uint64_t)tiles.across[axis];
    }
    return tiles;
}

void hex_tile_cells(const hex_tiles *tiles, const hex_board *board, uint64_t tile, hex_cell *cells)
{
    for (int bit = 0; bit < HEX_TILE_BITS; bit++) {
        cells[bit] = bit == 0 ? 0 : HEX_NO_CELL;
    }
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        int corner = (int)(tile % (uint64_t)tiles->across[axis]) * tiles->side[axis];
        tile /= (uint64_t)tiles->across[axis];
        int inside = hex_board_extent(board, axis) - corner;
        uint64_t stride = hex_board_stride(board, axis);
        int known = tiles->bit_stride[axis];
        /* Downwards, so that the bits for the earlier axes are copied before they move. */
        for (int x = (inside < tiles->side[axis] ? inside : tiles->side[axis]) - 1; x >= 0; x--) {
            for (int bit = 0; bit < known; bit++) {
                if (cells[bit] != HEX_NO_CELL) {
                    cells[x * known + bit] = cells[bit] + (uint64_t)(corner + x) * stride;
                }
            }
        }
    }
}
