/* A heat map with a column for each coordinate, under headings such as "column,row,value". */
#include <string.h>

#include "base/text.h"
#include "render/overlay/heat_table.h"

enum { NAMED_AXES = 3, NO_AXIS = -1 };

static int axis_named(const char *heading)
{
    static const char *const names[NAMED_AXES][3] = {
        {"row", "y"}, {"column", "col", "x"}, {"layer", "z"}};
    for (int axis = 0; axis < NAMED_AXES; axis++) {
        for (size_t i = 0; i < 3 && names[axis][i]; i++) {
            if (hex_same_word(heading, names[axis][i])) {
                return axis;
            }
        }
    }
    return NO_AXIS;
}

typedef struct {
    size_t axes[NAMED_AXES];
    size_t values;
} columns;

/* The values are headed "value", or else stand in the first other column with a heading. */
static bool find_columns(const hex_heat_table *table, const hex_csv_row *row, columns *out)
{
    unsigned found = 0;
    out->values = SIZE_MAX;
    for (size_t i = 0; i < row->count; i++) {
        const char *heading = hex_csv_field(&table->csv, row, i);
        int axis = axis_named(heading);
        if (axis != NO_AXIS && !(found >> axis & 1)) {
            out->axes[axis] = i;
            found |= 1U << axis;
        } else if (hex_same_word(heading, "value") || (*heading && out->values == SIZE_MAX)) {
            out->values = i;
        }
    }
    /* A wide board's grid has columns x, y and z too, after a, b and c. */
    return found == (1U << hex_board_dimensions(table->board)) - 1 && out->values != SIZE_MAX &&
           row->count < 20;
}

const hex_csv_row *hex_heat_coordinate_heading(const hex_heat_table *table)
{
    const hex_csv *csv = &table->csv;
    for (const hex_csv_row *row = csv->rows; row < csv->rows + csv->row_count; row++) {
        columns unused;
        if (find_columns(table, row, &unused)) {
            return row;
        }
    }
    return NULL;
}

/* A number, or a column's letters counted from `first`; or -1. */
static int64_t read_coordinate(const char *text, int first)
{
    uint64_t number = 0;
    if (hex_is_letter(*text) && strlen(text) <= 4) {
        for (; hex_is_letter(*text); text++) {
            number = number * 26 + (uint64_t)(hex_to_lower(*text) - 'a' + 1);
        }
        return *text ? -1 : (int64_t)number - 1;
    }
    return hex_read_number(&text, &number) && !*text && number <= HEX_MAX_SIDE
               ? (int64_t)number - first
               : -1;
}

static hex_status read_row(hex_heat_table *table, const hex_csv_row *row, const columns *at,
                           int first, hex_error *err)
{
    int coordinates[HEX_MAX_DIMENSIONS];
    for (int axis = 0; axis < hex_board_dimensions(table->board); axis++) {
        const char *text = hex_csv_field(&table->csv, row, at->axes[axis]);
        int64_t coordinate = read_coordinate(text, first);
        if (coordinate < 0 || coordinate >= hex_board_extent(table->board, axis)) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: the %s board has no %s '%.20s'",
                            row->line, hex_size_name(table->board).text, hex_axis_name(axis).text,
                            text);
        }
        coordinates[axis] = (int)coordinate;
    }
    hex_status status = hex_heat_set(table, hex_board_cell_at(table->board, coordinates),
                                     hex_csv_field(&table->csv, row, at->values), row, err);
    if (status != HEX_OK) {
        hex_error_prefix(err, "line %zu", row->line);
    }
    return status;
}

hex_status hex_heat_find_by_coordinates(hex_heat_table *table, const hex_csv_row *heading,
                                        hex_error *err)
{
    columns at = {0};
    find_columns(table, heading, &at);
    table->caption = hex_csv_field(&table->csv, heading, at.values);
    const hex_csv_row *end = table->csv.rows + table->csv.row_count;
    int first = 1; /* Coordinates count from 0 when one of them is 0. */
    for (const hex_csv_row *row = heading + 1; row < end; row++) {
        for (int axis = 0; axis < hex_board_dimensions(table->board); axis++) {
            first &= strcmp(hex_csv_field(&table->csv, row, at.axes[axis]), "0") != 0;
        }
    }
    for (const hex_csv_row *row = heading + 1; row < end; row++) {
        bool empty = !*hex_csv_field(&table->csv, row, at.axes[0]) &&
                     !*hex_csv_field(&table->csv, row, at.values);
        HEX_TRY(empty ? HEX_OK : read_row(table, row, &at, first, err));
    }
    return HEX_OK;
}
