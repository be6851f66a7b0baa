/* One player's way across a box of cells, laid out for flooding.
 *
 * The box is a stack of layers along the player's axis. A layer is a list of rows along one other
 * axis, and a row is cut into strips that fit in registers. One clear vector lies between rows, so
 * no step needs a bounds check. Every layer is alike, so one layer's list of strips serves all. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_PADDED_LAYOUT_H
#define CORE_EXPERIMENTS_FILL_SLICED_PADDED_LAYOUT_H

#include <ndhex/board.h>

enum { HEX_MAX_STRIP = 12, HEX_MIN_CUT_STRIP = HEX_MAX_STRIP / 2 + 1 };

/* Offsets and places count vectors. */
typedef struct {
    int32_t place;          /* Of its first cell, from the start of the layer. */
    uint16_t pairs;         /* Offsets o for which cell x has the neighbours x + o and x + o + 1. */
    uint16_t singles;       /* Offsets o for which it has x + o alone. */
    bool follows;           /* The last pair is the strip before this one. */
    bool shifted;           /* If so, that pair starts a cell to the left of it. */
    const int32_t *offsets; /* The pairs, then the singles. */
} hex_strip;

/* The strips of a layer in one direction, each with its neighbours in the rows before it. */
typedef struct {
    hex_strip *strips;
    int32_t *offsets;
} hex_strip_order;

typedef struct {
    int length;    /* Cells in each row. */
    int width;     /* Cells in each strip. */
    bool cut_rows; /* A row has several strips. */
    /* A Hex board: each layer is one row, whose cell x touches x and x + 1 in the layer before. Its
     * strips are not used. */
    bool flat;
    int layers;
    size_t row_size;
    size_t layer_size;
    size_t size;        /* Of a plane. Its first layer starts at place 1. */
    size_t strip_count; /* In a layer. */
    hex_strip_order forward, backward;
    size_t cell_count;
    uint32_t *cells;  /* The board's cells that lie in the box, in rising order. */
    uint32_t *places; /* Where each lies in a plane. */
} hex_padded_layout;

/* The box spans the board along the player's axis, and has at most `thickness` cells along every
 * other. hex_padded_layout_cost bounds the offsets in its lists. */
uint64_t hex_padded_layout_cells(const hex_board *board, int player, int thickness);
uint64_t hex_padded_layout_cost(const hex_board *board, int player);

/* False when memory runs out. Either way, release it with hex_padded_layout_clear. */
bool hex_padded_layout_build(hex_padded_layout *layout, const hex_board *board, int player,
                             int thickness);
void hex_padded_layout_clear(hex_padded_layout *layout);

/* Whether the planes of the two have their padding in the same places. */
bool hex_padded_layouts_pad_alike(const hex_padded_layout *one, const hex_padded_layout *other);

/* Whether either may be flooded in the other's stead. */
bool hex_padded_layouts_flood_alike(const hex_padded_layout *one, const hex_padded_layout *other);

#endif
