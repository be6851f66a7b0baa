/* Which boards the no-draw theorem covers: those whose graph contains a triangulation of the box
 * that the players' axes span. */
#include "geometry/steps.h"

/* Whether the board has every step of a rule within `axes`, once those in `mirrored` are reversed.
 */
static bool contains(const hex_board *board, hex_step_rule rule, unsigned axes, unsigned mirrored)
{
    for (unsigned moved = axes; moved != 0; moved = (moved - 1) & axes) {
        unsigned up = 0;
        do {
            unsigned turned = moved & mirrored;
            if (hex_step_obeys(rule, up, moved ^ up) &&
                !hex_board_has_step(board, up ^ turned, moved ^ up ^ turned)) {
                return false;
            }
            up = (up - moved) & moved;
        } while (up != 0);
    }
    return true;
}

bool hex_board_never_drawn(const hex_board *board, int players)
{
    /* A player whose axis is one cell long wins with any stone, so a draw has none of theirs. */
    unsigned axes = 0;
    for (int axis = 0; axis < players && axis < hex_board_dimensions(board); axis++) {
        axes |= (unsigned)(hex_board_extent(board, axis) > 1) << axis;
    }
    unsigned mirrored = 0;
    do {
        if (contains(board, hex_gale_adjacent, axes, mirrored) ||
            contains(board, hex_cubes_touch, axes, mirrored)) {
            return true;
        }
        mirrored = (mirrored - axes) & axes;
    } while (mirrored != 0);
    return false;
}
