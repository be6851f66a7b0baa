/* What a board allows, worked out from its steps and never from its name. */
#include "geometry/triangulation.h"

hex_classic hex_board_classic(const hex_board *board)
{
    for (int axis = 2; axis < hex_board_dimensions(board); axis++) {
        if (hex_board_extent(board, axis) > 1) {
            return HEX_CLASSIC_NOT;
        }
    }
    bool usual = hex_board_has_step(board, 1, 2);
    if (!hex_board_has_step(board, 1, 0) || !hex_board_has_step(board, 2, 0) ||
        usual == hex_board_has_step(board, 3, 0)) {
        return HEX_CLASSIC_NOT;
    }
    return usual ? HEX_CLASSIC_USUAL : HEX_CLASSIC_MIRRORED;
}

static unsigned exchange_bits(unsigned bits, int a, int b)
{
    unsigned differ = (bits >> a ^ bits >> b) & 1;
    return bits ^ (differ << a | differ << b);
}

bool hex_board_axes_alike(const hex_board *board, int a, int b)
{
    const hex_step *steps = hex_board_steps(board);
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        if (!hex_board_has_step(board, exchange_bits(steps[i].up, a, b),
                                exchange_bits(steps[i].down, a, b))) {
            return false;
        }
    }
    return hex_board_extent(board, a) == hex_board_extent(board, b);
}

bool hex_board_never_drawn(const hex_board *board, int players)
{
    int axes = players < hex_board_dimensions(board) ? players : hex_board_dimensions(board);
    hex_triangulation found;
    return hex_triangulation_find(board, axes, &found);
}
