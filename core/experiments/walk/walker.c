#include "core/experiments/walk/walker.h"

#include <math.h>

/* A point just inside the one outer facet that holds every colour. Each coordinate is far nearer to
 * 0 than the next, and the last is nearer still to -1. All sums of them are exact. */
static void entrance(int axes, double *point)
{
    for (int axis = 0; axis < axes; axis++) {
        point[axis] = axis + 1 < axes ? -pow(0.25, axes - 1 - axis) : pow(0.25, axes) - 1;
    }
}

hex_walker hex_walker_start(const hex_triangulation *cut, const int *extents)
{
    hex_walker walker = {.axes = cut->axes};
    double point[HEX_MAX_DIMENSIONS] = {0};
    entrance(cut->axes, point);
    hex_triangulation_locate(cut, point, walker.corners);
    for (int axis = 0; axis < cut->axes; axis++) {
        walker.extents[axis] = extents[axis];
    }
    int inner = 0;
    for (walker.newest = 0; walker.newest <= cut->axes; walker.newest++) {
        bool far = false;
        int colour = hex_walker_padding(&walker, &far);
        bool on_door = walker.corners[walker.newest][cut->axes - 1] < 0;
        *(!on_door ? &inner : &walker.holders[colour]) = walker.newest;
    }
    walker.newest = inner;
    return walker;
}
