/* A heat map as a list: each row names a cell and gives its value. */
#include <string.h>

#include "base/text.h"
#include "render/overlay/decimal.h"
#include "render/overlay/heat_table.h"

#define NO_COLUMN SIZE_MAX

/* Letters and then numbers, whether or not this board has such a cell. */
static bool looks_like_cell(const char *text)
{
    size_t letters = 0;
    while (hex_is_letter(text[letters])) {
        letters++;
    }
    text += letters;
    return letters > 0 && letters <= 5 && hex_is_digit(*text) && !text[strspn(text, "0123456789.")];
}

static size_t find_field(const hex_heat_table *table, const hex_csv_row *row, size_t from,
                         bool (*wanted)(const char *))
{
    for (size_t column = from; column < row->count; column++) {
        if (wanted(hex_csv_field(&table->csv, row, column))) {
            return column;
        }
    }
    return NO_COLUMN;
}

/* Headings such as "col1,col2" look like cells too, but stand beside no number. */
bool hex_heat_is_list_row(const hex_heat_table *table, const hex_csv_row *row)
{
    size_t column = find_field(table, row, 0, looks_like_cell);
    if (column == NO_COLUMN || row->count < 2) {
        return false;
    }
    hex_cell cell;
    return find_field(table, row, 0, hex_is_decimal) != NO_COLUMN ||
           (hex_cell_parse(table->board, hex_csv_field(&table->csv, row, column), &cell, NULL) ==
                HEX_OK &&
            find_field(table, row, column + 1, looks_like_cell) == NO_COLUMN);
}

static bool says_value(const char *text)
{
    return hex_same_word(text, "value");
}

static bool says_something(const char *text)
{
    return *text != '\0';
}

static bool says_total(const char *text)
{
    return hex_same_word(text, "total") || hex_same_word(text, "sum");
}

/* The column headed "value"; else the first with numbers after the cells, or the last before. */
static size_t value_column(const hex_heat_table *table, size_t first_row,
                           const hex_csv_row *heading, size_t cells)
{
    size_t after = heading ? find_field(table, heading, 0, says_value) : NO_COLUMN;
    if (after != NO_COLUMN && after != cells) {
        return after;
    }
    after = NO_COLUMN;
    bool before = false;
    for (size_t i = first_row; i < table->csv.row_count; i++) {
        const hex_csv_row *row = &table->csv.rows[i];
        size_t column = find_field(table, row, cells + 1, hex_is_decimal);
        after = column < after ? column : after;
        before =
            before || (cells > 0 && hex_is_decimal(hex_csv_field(&table->csv, row, cells - 1)));
    }
    return after != NO_COLUMN ? after : before ? cells - 1 : cells + 1;
}

static bool is_whole(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

hex_status hex_heat_set(hex_heat_table *table, hex_cell cell, const char *value,
                        const hex_csv_row *row, hex_error *err)
{
    if (table->entries[cell].text) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "%s has a value on line %zu already",
                        hex_cell_name(table->board, cell).text, table->entries[cell].line);
    }
    table->entries[cell] = (hex_heat_entry){value, row->line};
    return HEX_OK;
}

static hex_status read_row(hex_heat_table *table, const hex_csv_row *row,
                           const hex_csv_row *heading, size_t cells, size_t values, hex_error *err)
{
    const char *name = hex_csv_field(&table->csv, row, cells);
    const char *value = hex_csv_field(&table->csv, row, values);
    const char *next = hex_csv_field(&table->csv, row, values + 1);
    bool words_alone = !looks_like_cell(name) &&
                       find_field(table, row, 0, hex_is_decimal) == NO_COLUMN &&
                       (row->count > 1 || !strpbrk(name, "0123456789"));
    if (words_alone || says_total(name)) {
        return HEX_OK;
    }
    hex_cell cell;
    if (hex_cell_parse(table->board, name, &cell, err) != HEX_OK) {
        return HEX_ERR_FORMAT;
    }
    bool headed = heading && *hex_csv_field(&table->csv, heading, values + 1);
    if (table->delimiter == ',' && !headed && is_whole(value + (*value == '-')) &&
        hex_is_digit(*next)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "'%s,%s' may be one number or two; put it in quotes, or give each column "
                        "a heading",
                        value, next);
    }
    return hex_heat_set(table, cell, value, row, err);
}

/* True when a row goes on with another cell and its value, and no heading calls them something
 * else. */
static bool has_pairs(const hex_heat_table *table, size_t first, const hex_csv_row *heading,
                      size_t cells)
{
    const hex_csv *csv = &table->csv;
    const char *second = heading ? hex_csv_field(csv, heading, cells + 2) : "";
    if (*second && heading->count == csv->rows[first].count &&
        !hex_same_word(second, hex_csv_field(csv, heading, cells))) {
        return false;
    }
    for (const hex_csv_row *row = csv->rows + first; row < csv->rows + csv->row_count; row++) {
        size_t column = find_field(table, row, 0, looks_like_cell);
        if (column != NO_COLUMN && looks_like_cell(hex_csv_field(csv, row, column + 2)) &&
            column + 3 < row->count) {
            return true;
        }
    }
    return false;
}

/* As in an engine's reply: "= a1 10 b1 20". */
static hex_status read_pairs(hex_heat_table *table, const hex_csv_row *row, hex_error *err)
{
    for (size_t i = find_field(table, row, 0, looks_like_cell); i < row->count; i += 2) {
        const char *name = hex_csv_field(&table->csv, row, i);
        const char *value = hex_csv_field(&table->csv, row, i + 1);
        hex_cell cell;
        if (!*name && !*value) {
            continue;
        }
        if (hex_cell_parse(table->board, name, &cell, err) != HEX_OK) {
            return HEX_ERR_FORMAT;
        }
        HEX_TRY(hex_heat_set(table, cell, value, row, err));
    }
    return HEX_OK;
}

hex_status hex_heat_find_in_list(hex_heat_table *table, hex_error *err)
{
    const hex_csv_row *rows = table->csv.rows;
    const hex_csv_row *heading = NULL;
    size_t first = 0;
    for (; !hex_heat_is_list_row(table, &rows[first]); first++) {
        heading = find_field(table, &rows[first], 0, says_something) != NO_COLUMN ? &rows[first]
                                                                                  : heading;
    }
    size_t cells = find_field(table, &rows[first], 0, looks_like_cell);
    size_t values = value_column(table, first, heading, cells);
    /* A heading holds no number, so this is a first row with a fault in its cell. */
    if (heading && hex_is_decimal(hex_csv_field(&table->csv, heading, values)) &&
        !hex_same_word(hex_csv_field(&table->csv, heading, cells), "cell") &&
        *hex_csv_field(&table->csv, heading, cells)) {
        first = (size_t)(heading - rows);
        heading = NULL;
    }
    table->caption = heading ? hex_csv_field(&table->csv, heading, values) : "";
    bool pairs = has_pairs(table, first, heading, cells);
    for (size_t i = first; i < table->csv.row_count; i++) {
        hex_status status = pairs ? read_pairs(table, &rows[i], err)
                                  : read_row(table, &rows[i], heading, cells, values, err);
        if (status != HEX_OK) {
            hex_error_prefix(err, "line %zu", rows[i].line);
            return status;
        }
    }
    return HEX_OK;
}
