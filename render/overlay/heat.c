/* Reads a heat map: finds the delimiter, then the field of each cell, then the decimal mark. */
#include <math.h>
#include <ndhex/file.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/overlay/decimal.h"
#include "render/overlay/heat_table.h"
#include "render/overlay/overlay.h"

enum { SAMPLE_BYTES = 1 << 16 };

/* The delimiter that gives most rows of data in the first lines; the earliest in a tie. */
static hex_status find_delimiter(hex_heat_table *table, const char *text, hex_error *err)
{
    size_t least_fields = hex_board_extent(table->board, hex_notation_axis(0)) > 1 ? 2 : 1;
    size_t most = 0;
    table->delimiter = ',';
    for (const char *delimiter = "\t;|, "; *delimiter; delimiter++) {
        hex_heat_table sample = {.board = table->board};
        hex_status status = hex_csv_split(text, SAMPLE_BYTES, *delimiter, &sample.csv, NULL);
        size_t score = 0;
        for (size_t i = 0; i < sample.csv.row_count; i++) {
            const hex_csv_row *row = &sample.csv.rows[i];
            score += hex_heat_is_list_row(&sample, row) ||
                     (row->count >= least_fields && hex_heat_is_grid_row(&sample, row));
        }
        score += sample.csv.rows && hex_heat_coordinate_heading(&sample) ? sample.csv.row_count : 0;
        hex_csv_free(&sample.csv);
        if (status == HEX_ERR_MEMORY) {
            return HEX_FAIL_MEMORY(err);
        }
        if (score > most) {
            most = score;
            table->delimiter = *delimiter;
        }
    }
    return HEX_OK;
}

/* The decimal mark that the values show, for those like 1,234 that could have either; or 0. */
static char find_mark(const hex_heat_table *table)
{
    bool points = false;
    bool commas = false;
    for (hex_cell cell = 0; cell < hex_board_cells(table->board); cell++) {
        const char *text = table->entries[cell].text;
        double value;
        if (text && strpbrk(text, ".,")) {
            bool point = hex_read_decimal(text, '.', &value);
            bool comma = hex_read_decimal(text, ',', &value);
            points |= point && !comma;
            commas |= comma && !point;
        }
    }
    return (char)(points == commas ? '\0' : points ? '.' : ',');
}

static hex_status read_value(const hex_heat_table *table, hex_heat_entry entry, char mark,
                             double *out, hex_error *err)
{
    *out = NAN;
    if (!entry.text || hex_is_no_value(entry.text)) {
        return HEX_OK;
    }
    double with_point = NAN;
    double with_comma = NAN;
    bool point = hex_read_decimal(entry.text, '.', &with_point);
    bool comma = hex_read_decimal(entry.text, ',', &with_comma);
    if (!point && !comma) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: '%.40s' is not a number", entry.line,
                        entry.text);
    }
    if (point && comma && with_point != with_comma && !mark) {
        /* Semicolons go with decimal commas, and other delimiters with decimal points. */
        mark = table->delimiter == ';' ? ',' : '.';
        if (!strchr(entry.text, mark)) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "line %zu: '%.40s' may hold thousands or decimals; leave out marks "
                            "between thousands, and write decimals with '%c'",
                            entry.line, entry.text, mark);
        }
    }
    *out = point && (!comma || mark != ',') ? with_point : with_comma;
    return HEX_OK;
}

static hex_status read_table(hex_heat_table *table, const hex_bytes *text, double *values,
                             hex_error *err)
{
    HEX_TRY(find_delimiter(table, text->data, err));
    HEX_TRY(hex_csv_split(text->data, text->size, table->delimiter, &table->csv, err));
    bool list = false;
    for (size_t i = 0; i < table->csv.row_count && !list; i++) {
        list = hex_heat_is_list_row(table, &table->csv.rows[i]);
    }
    const hex_csv_row *heading = list ? NULL : hex_heat_coordinate_heading(table);
    HEX_TRY(heading ? hex_heat_find_by_coordinates(table, heading, err)
            : list  ? hex_heat_find_in_list(table, err)
                    : hex_heat_find_in_grid(table, err));
    char mark = find_mark(table);
    bool any = false;
    for (hex_cell cell = 0; cell < hex_board_cells(table->board); cell++) {
        HEX_TRY(read_value(table, table->entries[cell], mark, &values[cell], err));
        any = any || !isnan(values[cell]);
    }
    if (!any) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "no cell has a value");
    }
    return HEX_OK;
}

hex_status hex_heat_parse(const hex_board *board, const void *data, size_t size, double *values,
                          hex_name *caption, hex_error *err)
{
    if (hex_board_cells(board) > HEX_MAX_GAME_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a heat map has at most %d cells",
                        HEX_MAX_GAME_CELLS);
    }
    hex_bytes text;
    HEX_TRY(hex_text_decode(data, size, &text, err));
    hex_heat_table table = {
        .board = board, .entries = calloc((size_t)hex_board_cells(board), sizeof *table.entries)};
    hex_status status = HEX_OK;
    if (table.entries) {
        status = read_table(&table, &text, values, err);
    } else {
        status = HEX_FAIL_MEMORY(err);
    }
    if (status == HEX_OK && caption) {
        hex_copy_shortened(caption->text, sizeof caption->text, table.caption);
    }
    hex_csv_free(&table.csv);
    free(table.entries);
    hex_bytes_free(&text);
    return status;
}
