/* Sets of steps in {-1,0,1}^d. A step's code is its digits in base 3, with axis 0 lowest, so that
 * opposite steps have codes that sum to the last code. */
#ifndef GEOMETRY_STEPS_H
#define GEOMETRY_STEPS_H

#include "geometry/kinds.h"

size_t hex_step_codes(int dimensions);
size_t hex_step_code(int dimensions, unsigned up, unsigned down);

/* The step of a code, with its offset on `board`. */
hex_step hex_step_decode(const hex_board *board, size_t code);

bool hex_step_obeys(hex_step_rule rule, unsigned up, unsigned down);

/* The step's change to one coordinate: -1, 0 or 1. */
static inline int hex_step_along(hex_step step, int axis)
{
    return (step.up >> axis & 1) - (step.down >> axis & 1);
}

/* Sets present[code] for each step listed in `text`, and for its opposite. */
hex_status hex_steps_parse(const char *text, int dimensions, bool *present, hex_error *err);

#endif
