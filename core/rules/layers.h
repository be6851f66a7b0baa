/* The layers of a game's board along one axis. The first and the last are a player's faces. */
#ifndef CORE_RULES_LAYERS_H
#define CORE_RULES_LAYERS_H

#include <ndhex/board.h>

typedef struct {
    uint32_t stride;
    uint32_t count;
    uint32_t size; /* Cells in each. */
} hex_layers;

static inline hex_layers hex_layers_along(const hex_board *board, int axis)
{
    uint32_t count = (uint32_t)hex_board_extent(board, axis);
    return (hex_layers){(uint32_t)hex_board_stride(board, axis), count,
                        (uint32_t)hex_board_cells(board) / count};
}

static inline uint32_t hex_layer_of(hex_layers layers, uint32_t cell)
{
    return cell / layers.stride % layers.count;
}

/* Cell `index` of a layer, in rising order. */
static inline uint32_t hex_layer_cell(hex_layers layers, uint32_t layer, uint32_t index)
{
    return (index / layers.stride * layers.count + layer) * layers.stride + index % layers.stride;
}

#endif
