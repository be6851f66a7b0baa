/* Smooths a player's stones on a Hex board, so that the flood has fewer bends to follow.
 *
 * Each cell takes the majority of itself and the two neighbours that make a triangle with it, one
 * in its row and one in the next layer. Past the last layer all is the player's, and past the end of
 * a row nothing is. That is a step of Schensted's reduction of the game of Y, of which Hex is a
 * position, so it neither makes nor breaks the player's crossing. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_SMOOTH_INC
#define CORE_EXPERIMENTS_FILL_SLICED_SMOOTH_INC

#include "core/experiments/fill/sliced/isa.h"
#include "core/experiments/fill/sliced/lanes.inc"

/* Takes this row, and with `rows` 2 the one before it, through all the steps. `below` holds what
 * each step met in the next layer. */
INLINE void smooth_rows(vector *cell, const hex_padded_layout *layout, vector *below, int rows)
{
    const ptrdiff_t stride = (ptrdiff_t)layout->row_size;
    const ptrdiff_t length = layout->length;
    vector beside[2][HEX_SMOOTHING_STEPS] = {0};
    cell += length - 1;
    for (ptrdiff_t x = 0; x < length; x++, cell--, below += HEX_SMOOTHING_STEPS) {
        vector now[2] = {cell[0], cell[-stride * (rows - 1)]};
        UNROLLED
        for (int step = 0; step < HEX_SMOOTHING_STEPS; step++) {
            vector under = below[step];
            UNROLLED
            for (int row = 0; row < rows; row++) {
                vector side = beside[row][step];
                vector majority = (now[row] & (side | under)) | (side & under);
                under = beside[row][step] = now[row];
                now[row] = majority;
            }
            below[step] = under;
        }
        cell[0] = now[0];
        cell[-stride * (rows - 1)] = now[rows - 1];
    }
}

static void smooth(const hex_plane *plane, void *scratch)
{
    const hex_padded_layout *layout = plane->layout;
    vector *first = (vector *)plane->stones + 1;
    vector *below = scratch;
    for (size_t at = 0; at < layout->row_size * HEX_SMOOTHING_STEPS; at++) {
        below[at] = ALL_LANES;
    }
    size_t layers = (size_t)layout->layers;
    for (; layers >= 2; layers -= 2) {
        smooth_rows(first + (layers - 1) * layout->row_size, layout, below, 2);
    }
    if (layers > 0) {
        smooth_rows(first, layout, below, 1);
    }
}

#endif
