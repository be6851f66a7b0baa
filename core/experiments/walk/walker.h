/* The pivot rule of Gale's walk, on a box of any colouring.
 *
 * A simplex is a ring of axes + 1 corners, in the order of hex_triangulation_corner. Both
 * triangulations are linear images of one, so they share the rule. Coordinates run from -1 to the
 * extent: the outermost layers are the padding. */
#ifndef CORE_EXPERIMENTS_WALK_WALKER_H
#define CORE_EXPERIMENTS_WALK_WALKER_H

#include <ndhex/game.h>

#include "geometry/triangulation.h"

typedef struct {
    int axes;
    int extents[HEX_MAX_DIMENSIONS];
    int corners[HEX_MAX_DIMENSIONS + 1][HEX_MAX_DIMENSIONS];
    int holders[HEX_MAX_DIMENSIONS]; /* The corner of each colour, on the facet just crossed. */
    int newest;                      /* The corner opposite that facet. */
} hex_walker;

/* Only one facet on the outside of the low padding holds every colour: the walk enters there. */
hex_walker hex_walker_start(const hex_triangulation *cut, const int *extents);

/* The colour of the newest corner if it lies in the padding, else HEX_NO_PLAYER. *far says whether
 * it is that player's high padding, where the walk ends. */
static inline int hex_walker_padding(const hex_walker *walker, bool *far)
{
    const int *at = walker->corners[walker->newest];
    int high = HEX_NO_PLAYER;
    *far = false;
    for (int axis = 0; axis < walker->axes; axis++) {
        if (at[axis] < 0) {
            return axis;
        }
        if (at[axis] == walker->extents[axis] && high == HEX_NO_PLAYER) {
            high = axis;
        }
    }
    *far = high != HEX_NO_PLAYER;
    return high;
}

/* The newest corner has this colour, so the other corner of that colour leaves: it is reflected
 * through the middle of its two neighbours on the ring. */
static inline void hex_walker_pivot(hex_walker *walker, int colour)
{
    int leaving = walker->holders[colour];
    const int *before = walker->corners[leaving == 0 ? walker->axes : leaving - 1];
    const int *after = walker->corners[leaving == walker->axes ? 0 : leaving + 1];
    int *moved = walker->corners[leaving];
    for (int axis = 0; axis < walker->axes; axis++) {
        moved[axis] = before[axis] - moved[axis] + after[axis];
    }
    walker->holders[colour] = walker->newest;
    walker->newest = leaving;
}

#endif
