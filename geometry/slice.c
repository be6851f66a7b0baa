#include <ndhex/slice.h>

#include <stdio.h>

#include <ndhex/notation.h>

static bool is_shown(hex_slicing slicing, int axis)
{
    return axis == slicing.across || axis == slicing.down;
}

hex_slicing hex_slicing_usual(void)
{
    return (hex_slicing){.across = 1, .down = 0};
}

uint64_t hex_slice_count(const hex_board *board, hex_slicing slicing)
{
    return hex_slice_of(board, slicing, hex_board_cells(board) - 1) + 1;
}

uint64_t hex_slice_of(const hex_board *board, hex_slicing slicing, hex_cell cell)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    uint64_t slice = 0;
    for (int axis = hex_board_dimensions(board) - 1; axis >= 0; axis--) {
        if (!is_shown(slicing, axis)) {
            slice = slice * (uint64_t)hex_board_extent(board, axis) + (uint64_t)at[axis];
        }
    }
    return slice;
}

/* Sets the coordinates that a slice fixes. False when there is no such slice. */
static bool place_slice(const hex_board *board, hex_slicing slicing, uint64_t slice, int *at)
{
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        if (!is_shown(slicing, axis)) {
            at[axis] = (int)(slice % (uint64_t)hex_board_extent(board, axis));
            slice /= (uint64_t)hex_board_extent(board, axis);
        }
    }
    return slice == 0;
}

hex_cell hex_slice_cell(const hex_board *board, hex_slicing slicing, uint64_t slice, int across,
                        int down)
{
    int at[HEX_MAX_DIMENSIONS] = {0};
    at[slicing.across] = across;
    at[slicing.down] = down;
    return place_slice(board, slicing, slice, at) ? hex_board_cell_at(board, at) : HEX_NO_CELL;
}

int hex_slice_skew(const hex_board *board, hex_slicing slicing)
{
    unsigned across = 1U << slicing.across;
    unsigned down = 1U << slicing.down;
    if (!hex_board_has_step(board, across, 0) || !hex_board_has_step(board, down, 0)) {
        return 0;
    }
    return hex_board_has_step(board, down, across) - hex_board_has_step(board, down | across, 0);
}

size_t hex_slice_label(const hex_board *board, hex_slicing slicing, uint64_t slice, char *text,
                       size_t capacity)
{
    int at[HEX_MAX_DIMENSIONS] = {0};
    place_slice(board, slicing, slice, at);
    char label[32 * HEX_MAX_DIMENSIONS] = "";
    size_t used = 0;
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        int axis = hex_notation_axis(place);
        if (is_shown(slicing, axis)) {
            continue;
        }
        hex_name value = hex_column_name(at[axis]);
        if (axis != 1) {
            snprintf(value.text, sizeof value.text, "%s%d", axis > 2 ? "= " : "", at[axis] + 1);
        }
        used += (size_t)snprintf(label + used, sizeof label - used, "%s%s %s", used ? ", " : "",
                                 hex_axis_name(axis).text, value.text);
    }
    return (size_t)snprintf(text, capacity, "%s", label);
}
