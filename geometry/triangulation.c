#include "geometry/triangulation.h"

#include <math.h>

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

static unsigned roomy_axes(const hex_board *board, int axes)
{
    unsigned roomy = 0;
    for (int axis = 0; axis < axes; axis++) {
        roomy |= (unsigned)(hex_board_extent(board, axis) > 1) << axis;
    }
    return roomy;
}

/* Counts them as far as `enough`, and gives the last that it met. */
static int missing_edges(const hex_board *board, const hex_triangulation *cut, unsigned roomy,
                         int enough, hex_step *last)
{
    int missing = 0;
    for (unsigned moving = roomy; moving != 0 && missing < enough; moving = (moving - 1) & roomy) {
        unsigned down = (falling_axes(cut, moving) ^ cut->mirrored) & moving;
        if (!hex_board_has_step(board, moving & ~down, down)) {
            *last = (hex_step){.up = (uint16_t)(moving & ~down), .down = (uint16_t)down};
            missing++;
        }
    }
    return missing;
}

hex_step hex_triangulation_missing_edge(const hex_board *board, const hex_triangulation *cut)
{
    hex_step edge = {0};
    missing_edges(board, cut, roomy_axes(board, cut->axes), 1, &edge);
    return edge;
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

hex_triangulation hex_gale_triangulation(int axes)
{
    hex_triangulation cut = {.kind = HEX_SIMPLICES_GALE, .axes = axes};
    choose_order(&cut, 0);
    return cut;
}

bool hex_triangulation_find(const hex_board *board, int axes, hex_triangulation *found)
{
    unsigned roomy = roomy_axes(board, axes);
    hex_triangulation cut = *found = hex_gale_triangulation(axes);
    int fewest = 1 << axes;
    /* Number -1 stands for Gale's, whose axes have no order. */
    for (int number = -1; number < MOST_ORDERS && fewest > 0; number++) {
        cut.kind = number < 0 ? HEX_SIMPLICES_GALE : HEX_SIMPLICES_ALCOVES;
        if (number >= 0 && !choose_order(&cut, number)) {
            break;
        }
        for (cut.mirrored = 0; cut.mirrored >> axes == 0 && fewest > 0; cut.mirrored += 2) {
            hex_step edge;
            /* The many later orders count only if they lack nothing, which is quick to see. */
            int enough = number > 0 ? 1 : fewest;
            int missing = missing_edges(board, &cut, roomy, enough, &edge);
            if (missing < enough) {
                fewest = missing;
                *found = cut;
            }
        }
    }
    return fewest == 0;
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

void hex_triangulation_locate(const hex_triangulation *cut, const double *point,
                              int corners[][HEX_MAX_DIMENSIONS])
{
    double fractions[HEX_MAX_DIMENSIONS] = {0};
    double sum = 0;
    for (int place = 0; place < cut->axes; place++) {
        int axis = cut->order[place];
        sum = point[axis] + (cut->kind == HEX_SIMPLICES_ALCOVES ? sum : 0);
        fractions[axis] = sum - floor(sum);
    }
    int ranks[HEX_MAX_DIMENSIONS] = {0};
    for (int axis = 0; axis < cut->axes; axis++) {
        for (int other = 0; other < cut->axes; other++) {
            ranks[axis] += fractions[other] > fractions[axis];
        }
    }
    for (int corner = 0; corner <= cut->axes; corner++) {
        hex_triangulation_corner(cut, cut->axes, ranks, corner, corners[corner]);
        for (int axis = 0; axis < cut->axes; axis++) {
            corners[corner][axis] += (int)floor(point[axis]);
        }
    }
}
