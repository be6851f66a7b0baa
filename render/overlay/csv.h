/* Text cut into rows and fields, by libcsv, with any delimiter. */
#ifndef RENDER_OVERLAY_CSV_H
#define RENDER_OVERLAY_CSV_H

#include "base/buffer.h"

typedef struct {
    size_t first, count; /* Its fields. */
    size_t line;         /* Where it starts, counted from 1. */
} hex_csv_row;

typedef struct {
    hex_buffer text; /* The fields, without their quotes or the spaces around them. */
    size_t *fields;  /* Where each starts in it. */
    size_t field_count, field_capacity;
    hex_csv_row *rows;
    size_t row_count, row_capacity;
} hex_csv;

/* Leaves out empty lines and comments, which start with '#'. A space as the delimiter stands for
 * any run of blanks. Free the table in either case. */
hex_status hex_csv_split(const char *text, size_t size, char delimiter, hex_csv *out,
                         hex_error *err);
void hex_csv_free(hex_csv *table);

/* "" past the end of the row. */
const char *hex_csv_field(const hex_csv *table, const hex_csv_row *row, size_t column);

#endif
