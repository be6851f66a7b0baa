#include "core/experiments/triangulation.h"

/* The axes along which the edge that moves along `moving` goes down, before any is mirrored. */
static unsigned falling_axes(hex_simplices kind, unsigned moving)
{
    unsigned falling = 0;
    bool falls = false;
    for (unsigned rest = moving; kind == HEX_SIMPLICES_ALCOVES && rest; rest &= rest - 1) {
        falling |= falls ? rest & -rest : 0;
        falls = !falls;
    }
    return falling;
}

static bool has_every_edge(const hex_board *board, int axes, hex_simplices kind, unsigned mirrored)
{
    unsigned roomy = 0;
    for (int axis = 0; axis < axes; axis++) {
        roomy |= (unsigned)(hex_board_extent(board, axis) > 1) << axis;
    }
    for (unsigned moving = roomy; moving != 0; moving = (moving - 1) & roomy) {
        unsigned down = (falling_axes(kind, moving) ^ mirrored) & moving;
        if (!hex_board_has_step(board, moving & ~down, down)) {
            return false;
        }
    }
    return true;
}

bool hex_find_triangulation(const hex_board *board, int axes, hex_simplices kind,
                            unsigned *mirrored)
{
    for (*mirrored = 0; *mirrored < 1U << axes; *mirrored += 2) {
        if (has_every_edge(board, axes, kind, *mirrored)) {
            return true;
        }
    }
    return false;
}
