#include "core/experiments/odds/sides.h"

#include <stdlib.h>

#include "geometry/steps.h"

static unsigned low_value(int player)
{
    return 2 + 2 * (unsigned)player;
}

/* Steps along an axis of one cell lead nowhere, and that axis has no padding. */
static size_t list_offsets(const hex_board *board, const int32_t *strides, int player, int heading,
                           int32_t *offsets)
{
    size_t count = 0;
    for (int along = -1; along <= 1; along++) {
        for (size_t i = 0; i < hex_board_step_count(board); i++) {
            hex_step step = hex_board_steps(board)[i];
            bool wanted = hex_step_along(step, player) * heading == along;
            int32_t offset = 0;
            for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
                offset += hex_step_along(step, axis) * strides[axis];
                wanted &= hex_step_along(step, axis) == 0 || hex_board_extent(board, axis) > 1;
            }
            if (wanted) {
                offsets[count++] = offset;
            }
        }
    }
    return count;
}

bool hex_sides_init(hex_sides *sides, const hex_board *board, int players)
{
    int32_t strides[HEX_MAX_DIMENSIONS] = {0};
    int32_t size = 1;
    int32_t margin = 0;
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        int extent = hex_board_extent(board, axis);
        strides[axis] = extent > 1 ? size : 0;
        margin += strides[axis];
        size *= extent + (extent > 1);
    }
    size_t cells = hex_board_cells(board);
    size_t sites = (size_t)size + (size_t)margin;
    size_t offsets = (hex_board_step_count(board) + 1) * low_value(players);
    *sides = (hex_sides){.cells = cells,
                         .sites = sites,
                         .site_of = calloc(cells, sizeof *sides->site_of),
                         .faces = calloc(sites, sizeof *sides->faces),
                         .offsets = calloc(offsets, sizeof *sides->offsets),
                         .stack = calloc(cells + 1, sizeof *sides->stack),
                         .moved = calloc(cells + 1, sizeof *sides->moved)};
    if (!sides->site_of || !sides->faces || !sides->offsets || !sides->stack || !sides->moved) {
        return false;
    }
    sides->steps = list_offsets(board, strides, 0, 1, sides->offsets);
    for (unsigned value = low_value(0); value < low_value(players); value++) {
        list_offsets(board, strides, hex_sides_owner((uint8_t)value), value % 2 ? 1 : -1,
                     &sides->offsets[value * sides->steps]);
    }
    for (hex_cell cell = 0; cell < cells; cell++) {
        int at[HEX_MAX_DIMENSIONS] = {0};
        hex_board_coordinates(board, cell, at);
        int32_t site = margin;
        for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
            site += at[axis] * strides[axis];
        }
        sides->site_of[cell] = (uint32_t)site;
        hex_faces faces = hex_board_faces(board, cell);
        for (int player = 0; player < players; player++) {
            unsigned both = (faces.low >> player & 1U) | (faces.high >> player & 1U) << 1;
            sides->faces[site] |= both << low_value(player);
        }
    }
    return true;
}

void hex_sides_free(hex_sides *sides)
{
    free(sides->site_of);
    free(sides->faces);
    free(sides->offsets);
    free(sides->stack);
    free(sides->moved);
}

/* Moves the groups of this value around the site to the other side, unless one reaches its face.
 * The search heads for that face, so in a dense board it gets there in about a straight line. */
static bool change_side(const hex_sides *sides, uint8_t *board, uint32_t site, unsigned value)
{
    const int32_t *offsets = &sides->offsets[value * sides->steps];
    const uint32_t *faces = sides->faces;
    uint32_t *stack = sides->stack;
    uint32_t *moved = sides->moved;
    size_t steps = sides->steps;
    size_t count = 0;
    stack[0] = site;
    for (size_t depth = 1; depth > 0;) {
        uint32_t here = stack[--depth];
        if (faces[here] >> value & 1) {
            while (count > 0) {
                board[moved[--count]] = (uint8_t)value;
            }
            return false;
        }
        /* Every neighbour is written and only some are kept, since a branch would be a guess. */
        size_t first = depth;
        for (size_t step = 0; step < steps; step++) {
            stack[depth] = here + (uint32_t)offsets[step];
            depth += board[stack[depth]] == value;
        }
        for (size_t i = first; i < depth; i++) {
            board[moved[count++] = stack[i]] = (uint8_t)(value ^ 1);
        }
    }
    return true;
}

bool hex_sides_place(const hex_sides *sides, uint8_t *board, uint32_t site, int player)
{
    uint32_t around = sides->faces[site];
    const uint8_t *centre = board + site;
    for (size_t step = 0; step < sides->steps; step++) {
        around |= 1U << centre[sides->offsets[step]];
    }
    unsigned low = low_value(player);
    bool high = around >> (low + 1) & 1;
    if (high && around >> low & 1 && !change_side(sides, board, site, low)) {
        if (!change_side(sides, board, site, low + 1)) {
            return false;
        }
        high = false;
    }
    board[site] = (uint8_t)(low + high);
    return true;
}
