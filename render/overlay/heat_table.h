/* A heat map's table, while its values are being found. */
#ifndef RENDER_OVERLAY_HEAT_TABLE_H
#define RENDER_OVERLAY_HEAT_TABLE_H

#include <ndhex/overlay.h>

#include "base/error.h"
#include "render/overlay/csv.h"

/* The field that gives a cell its value. */
typedef struct {
    const char *text; /* NULL when the file has none. */
    size_t line;
} hex_heat_entry;

typedef struct {
    const hex_board *board;
    hex_csv csv;
    char delimiter;
    hex_heat_entry *entries; /* One for every cell. */
    const char *caption;
} hex_heat_table;

/* True for a row that names a cell, as in a list; and for one of values alone, as in a grid. */
bool hex_heat_is_list_row(const hex_heat_table *table, const hex_csv_row *row);
bool hex_heat_is_grid_row(const hex_heat_table *table, const hex_csv_row *row);

/* The row that heads columns of coordinates, or NULL. */
const hex_csv_row *hex_heat_coordinate_heading(const hex_heat_table *table);

/* Refuses a cell that has its field already. */
hex_status hex_heat_set(hex_heat_table *table, hex_cell cell, const char *value,
                        const hex_csv_row *row, hex_error *err);

/* Each fills in the entries and the caption. */
hex_status hex_heat_find_in_list(hex_heat_table *table, hex_error *err);
hex_status hex_heat_find_by_coordinates(hex_heat_table *table, const hex_csv_row *heading,
                                        hex_error *err);
hex_status hex_heat_find_in_grid(hex_heat_table *table, hex_error *err);

#endif
