#include "geometry/triangulation.h"

/* That is every order of up to six axes. */
enum { MOST_ORDERS = 720 };

/* The axes along which the edge that moves along `moving` goes down, before any is mirrored. */
static unsigned falling_axes(const hex_triangulation *cut, unsigned moving)
{
    unsigned falling = 0;
    bool falls = false;
    for (int place = 0; cut->kind == HEX_SIMPLICES_ALCOVES && place < cut->axes; place++) {
        if (moving >> cut->order[place] & 1) {
            falling |= (unsigned)falls << cut->order[place];
            falls = !falls;
        }
    }
    return falling;
}

static bool has_every_edge(const hex_board *board, const hex_triangulation *cut, unsigned roomy)
{
    for (unsigned moving = roomy; moving != 0; moving = (moving - 1) & roomy) {
        unsigned down = (falling_axes(cut, moving) ^ cut->mirrored) & moving;
        if (!hex_board_has_step(board, moving & ~down, down)) {
            return false;
        }
    }
    return true;
}

/* Shuffles the axes by the digits of `number` in the factorial base. False past the last order. */
static bool choose_order(hex_triangulation *cut, int number)
{
    for (int place = 0; place < cut->axes; place++) {
        int other = place - number % (place + 1);
        number /= place + 1;
        cut->order[place] = cut->order[other];
        cut->order[other] = place;
    }
    return number == 0;
}

bool hex_find_triangulation(const hex_board *board, int axes, hex_simplices kind,
                            hex_triangulation *found)
{
    unsigned roomy = 0;
    for (int axis = 0; axis < axes; axis++) {
        roomy |= (unsigned)(hex_board_extent(board, axis) > 1) << axis;
    }
    *found = (hex_triangulation){.kind = kind, .axes = axes};
    int orders = kind == HEX_SIMPLICES_ALCOVES ? MOST_ORDERS : 1;
    for (int number = 0; number < orders && choose_order(found, number); number++) {
        for (found->mirrored = 0; found->mirrored >> axes == 0; found->mirrored += 2) {
            if (has_every_edge(board, found, roomy)) {
                return true;
            }
        }
    }
    return false;
}

/* Gale's simplex steps up the axes by rank. An alcove does the same in the partial sums of the
 * coordinates, modulo 1. */
void hex_triangulation_corner(const hex_triangulation *cut, int dimension, const int *ranks,
                              int corner, int *coordinates)
{
    int earlier_rank = dimension;
    for (int place = 0; place < cut->axes; place++) {
        int axis = cut->order[place];
        if (axis < dimension) {
            coordinates[axis] = ranks[axis] < corner;
            if (cut->kind == HEX_SIMPLICES_ALCOVES) {
                coordinates[axis] += (earlier_rank < ranks[axis]) - (earlier_rank < corner);
            }
            earlier_rank = ranks[axis];
        }
    }
}
