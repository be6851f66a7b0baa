/* A heat map as a grid: a row of values for each row of the board, slice after slice. */
#include <inttypes.h>

#include "base/text.h"
#include "render/overlay/decimal.h"
#include "render/overlay/heat_table.h"

enum { ROW_AXIS = 0, COLUMN_AXIS = 1 };

/* The number of fields up to the last that is not empty. */
static size_t used_width(const hex_heat_table *table, const hex_csv_row *row)
{
    size_t width = row->count;
    while (width > 0 && !*hex_csv_field(&table->csv, row, width - 1)) {
        width--;
    }
    return width;
}

static bool is_count(const char *text, uint64_t count)
{
    uint64_t number = 0;
    return hex_read_number(&text, &number) && !*text && number == count;
}

/* Columns headed 1, 2, 3 or 0, 1, 2, after a corner that is no number. */
static bool numbers_the_columns(const hex_heat_table *table, const hex_csv_row *row)
{
    size_t columns = (size_t)hex_board_extent(table->board, COLUMN_AXIS);
    if (used_width(table, row) != columns + 1 ||
        hex_is_decimal(hex_csv_field(&table->csv, row, 0))) {
        return false;
    }
    uint64_t start = is_count(hex_csv_field(&table->csv, row, 1), 1);
    for (size_t i = 0; i < columns; i++) {
        if (!is_count(hex_csv_field(&table->csv, row, i + 1), start + i)) {
            return false;
        }
    }
    return true;
}

/* Mostly values, so that a row with one mistyped is reported rather than taken for a title. */
bool hex_heat_is_grid_row(const hex_heat_table *table, const hex_csv_row *row)
{
    size_t values = 0;
    size_t words = 0;
    for (size_t column = 0; column < row->count; column++) {
        const char *field = hex_csv_field(&table->csv, row, column);
        bool value = hex_is_decimal(field) || hex_is_no_value(field);
        values += value && *field;
        words += !value;
    }
    return values > words && !numbers_the_columns(table, row);
}

/* Fields before the values may be empty, or number the rows. */
static hex_status check_margin(const hex_heat_table *table, const hex_csv_row *row, size_t margin,
                               uint64_t index, hex_error *err)
{
    int columns = hex_board_extent(table->board, COLUMN_AXIS);
    uint64_t number = index % (uint64_t)hex_board_extent(table->board, ROW_AXIS);
    bool fits = row->count >= margin + (size_t)columns;
    for (size_t i = 0; fits && i < margin; i++) {
        const char *field = hex_csv_field(&table->csv, row, i);
        fits = !*field || is_count(field, number) || is_count(field, number + 1) ||
               is_count(field, index);
    }
    if (!fits) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "line %zu: every row of the grid needs %d value%s, one for each column",
                        row->line, columns, hex_plural((uint64_t)columns));
    }
    return HEX_OK;
}

static hex_status read_rows(hex_heat_table *table, size_t margin, bool with_blanks, hex_error *err)
{
    uint64_t rows = (uint64_t)hex_board_extent(table->board, ROW_AXIS);
    uint64_t columns = (uint64_t)hex_board_extent(table->board, COLUMN_AXIS);
    uint64_t index = 0;
    for (size_t i = 0; i < table->csv.row_count; i++) {
        const hex_csv_row *row = &table->csv.rows[i];
        if (hex_heat_is_grid_row(table, row) || (with_blanks && used_width(table, row) == 0)) {
            HEX_TRY(check_margin(table, row, margin, index, err));
            for (uint64_t column = 0; column < columns; column++) {
                hex_cell cell = (index / rows * columns + column) * rows + index % rows;
                table->entries[cell] = (hex_heat_entry){
                    hex_csv_field(&table->csv, row, margin + (size_t)column), row->line};
            }
            index++;
        }
    }
    return HEX_OK;
}

hex_status hex_heat_find_in_grid(hex_heat_table *table, hex_error *err)
{
    size_t columns = (size_t)hex_board_extent(table->board, COLUMN_AXIS);
    uint64_t needed = hex_board_cells(table->board) / columns;
    uint64_t filled = 0;
    uint64_t blank = 0;
    size_t widest = columns;
    for (size_t i = 0; i < table->csv.row_count; i++) {
        const hex_csv_row *row = &table->csv.rows[i];
        size_t width = used_width(table, row);
        bool values = hex_heat_is_grid_row(table, row);
        /* A heading shows where the values start, even if the last column has none. */
        bool heading = width > 1 && hex_same_word(hex_csv_field(&table->csv, row, width - 1),
                                                  hex_column_name((int)columns - 1).text);
        heading = heading || numbers_the_columns(table, row);
        filled += values;
        blank += width == 0;
        widest = (values || heading) && width > widest ? width : widest;
    }
    if (filled == 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "no values found; write rows such as '%s,0.5', or a grid of numbers",
                        hex_cell_name(table->board, 0).text);
    }
    /* Rows of empty fields part the slices, unless the board needs them as rows. */
    if (filled != needed && filled + blank != needed) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the grid has %" PRIu64 " row%s, and a %s board needs %" PRIu64
                        "; or write rows such as '%s,0.5'",
                        filled, hex_plural(filled), hex_size_name(table->board).text, needed,
                        hex_cell_name(table->board, 0).text);
    }
    table->caption = "";
    return read_rows(table, widest - columns, filled != needed, err);
}
