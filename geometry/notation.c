#include <ndhex/notation.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "geometry/steps.h"

enum { LETTERS = 26 };

static void HEX_PRINTF(2, 3) append(hex_name *name, const char *format, ...)
{
    size_t used = strlen(name->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name->text + used, sizeof name->text - used, format, arguments);
    va_end(arguments);
}

int hex_notation_axis(int place)
{
    return place < 2 ? 1 - place : place;
}

hex_name hex_column_name(int column)
{
    size_t length = 0;
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
        length++;
    }
    hex_name name = {""};
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
        name.text[--length] = (char)('a' + rest % LETTERS);
    }
    return name;
}

hex_name hex_cell_name(const hex_board *board, hex_cell cell)
{
    if (cell >= hex_board_cells(board)) {
        return (hex_name){"none"};
    }
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    hex_name name = hex_column_name(at[1]);
    append(&name, "%d", at[0] + 1);
    for (int axis = 2; axis < hex_board_dimensions(board); axis++) {
        append(&name, ".%d", at[axis] + 1);
    }
    return name;
}

hex_name hex_size_name(const hex_board *board)
{
    hex_name name = {""};
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        append(&name, "%s%d", place ? "x" : "", hex_board_extent(board, hex_notation_axis(place)));
    }
    return name;
}

hex_name hex_step_name(const hex_board *board, hex_step step)
{
    hex_name name = {""};
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        append(&name, "%s%d", place ? "," : "", hex_step_along(step, hex_notation_axis(place)));
    }
    return name;
}

hex_name hex_axis_name(int axis)
{
    static const char *const named[] = {"row", "column", "layer"};
    hex_name name = {""};
    if (axis >= 0 && axis < 3) {
        append(&name, "%s", named[axis]);
    } else {
        append(&name, "axis %d", axis + 1);
    }
    return name;
}

hex_name hex_goal_faces_name(const hex_board *board, int axis)
{
    int extent = hex_board_extent(board, axis);
    hex_name name = hex_axis_name(axis);
    if (axis == 1) {
        append(&name, " a to column %s", hex_column_name(extent - 1).text);
    } else if (axis < 3) {
        append(&name, " 1 to %s %d", hex_axis_name(axis).text, extent);
    } else {
        append(&name, " from 1 to %d", extent);
    }
    return name;
}

/* Reads the numbers of a cell in written order, and returns how many, or 0 if it is no cell. */
static int read_cell(const char *text, uint64_t *numbers)
{
    int count = 0;
    text = hex_skip_spaces(text);
    bool lettered = hex_is_letter(*text);
    if (lettered) {
        uint64_t column = 0;
        for (; hex_is_letter(*text); text++) {
            uint64_t letter = (uint64_t)hex_to_lower(*text) - 'a' + 1;
            column = column > HEX_MAX_SIDE ? column : column * LETTERS + letter;
        }
        numbers[count++] = column;
    }
    while (count <= HEX_MAX_DIMENSIONS && hex_read_number(&text, &numbers[count])) {
        count++;
        text = hex_skip_spaces(text);
        if (*text != (lettered ? '.' : ',')) {
            return *text == '\0' && count > 1 ? count : 0;
        }
        text = hex_skip_spaces(text + 1);
    }
    return 0;
}

hex_status hex_cell_parse(const hex_board *board, const char *text, hex_cell *out, hex_error *err)
{
    *out = HEX_NO_CELL;
    uint64_t numbers[HEX_MAX_DIMENSIONS + 1];
    int dimensions = hex_board_dimensions(board);
    int count = read_cell(text, numbers);
    if (count != dimensions) {
        hex_name first = hex_cell_name(board, 0);
        hex_name last = hex_cell_name(board, hex_board_cells(board) - 1);
        if (count == 0) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "'%.40s' is not a cell; cells run from %s to %s",
                            text, first.text, last.text);
        }
        return HEX_FAIL(
            err, HEX_ERR_ARGUMENT,
            "'%.40s' has %d coordinates, but this board has %d; cells run from %s to %s", text,
            count, dimensions, first.text, last.text);
    }
    int at[HEX_MAX_DIMENSIONS];
    for (int place = 0; place < dimensions; place++) {
        int axis = hex_notation_axis(place);
        if (numbers[place] < 1 || numbers[place] > (uint64_t)hex_board_extent(board, axis)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%.40s is off the board, which has %s", text,
                            hex_goal_faces_name(board, axis).text);
        }
        at[axis] = (int)numbers[place] - 1;
    }
    *out = hex_board_cell_at(board, at);
    return HEX_OK;
}

static bool skip_times_sign(const char **text)
{
    static const char *const signs[] = {"x", "\xc3\x97", "*"};
    for (size_t i = 0; i < sizeof signs / sizeof signs[0]; i++) {
        if (hex_starts_with(*text, signs[i])) {
            *text += strlen(signs[i]);
            return true;
        }
    }
    return false;
}

static hex_status read_sides(const char *text, int *sides, int *count, hex_error *err)
{
    const char *rest = text;
    bool well_formed = true;
    do {
        uint64_t side = 0;
        rest = hex_skip_spaces(rest);
        well_formed = hex_read_number(&rest, &side);
        rest = hex_skip_spaces(rest);
        if (*count == HEX_MAX_DIMENSIONS) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "size '%.60s' has more than %d dimensions",
                            text, HEX_MAX_DIMENSIONS);
        }
        if (well_formed && (side < 1 || side > HEX_MAX_SIDE)) {
            return HEX_FAIL(err, side < 1 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                            "size '%.60s': each side needs 1 to %d cells", text, HEX_MAX_SIDE);
        }
        sides[(*count)++] = (int)side;
    } while (well_formed && skip_times_sign(&rest));
    if (!well_formed || *rest) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "'%.60s' is not a size; write it like 11 or 7x5x3",
                        text);
    }
    return HEX_OK;
}

hex_status hex_size_parse(const char *text, int dimensions, hex_board_options *options,
                          hex_error *err)
{
    int sides[HEX_MAX_DIMENSIONS];
    int count = 0;
    HEX_TRY(read_sides(text, sides, &count, err));
    if (dimensions == 0) {
        dimensions = count > 1 ? count : 2;
    }
    if (dimensions < HEX_MIN_DIMENSIONS || dimensions > HEX_MAX_DIMENSIONS) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a board has %d to %d dimensions, not %d",
                        HEX_MIN_DIMENSIONS, HEX_MAX_DIMENSIONS, dimensions);
    }
    if (count > 1 && count != dimensions) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "size '%.60s' has %d dimensions, not %d", text,
                        count, dimensions);
    }
    options->dimensions = dimensions;
    for (int place = 0; place < dimensions; place++) {
        options->extents[hex_notation_axis(place)] = sides[count > 1 ? place : 0];
    }
    return HEX_OK;
}
