#include "render/overlay/csv.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/overlay.h>

#include "base/text.h"

/* What libcsv's callbacks share. */
typedef struct {
    hex_csv *table;
    bool by_blanks;
    hex_csv_row row; /* Open while its line is not 0. */
    hex_status status;
} splitter;

static void add_field(void *text, size_t size, void *untyped)
{
    splitter *s = untyped;
    hex_csv *table = s->table;
    if (s->status != HEX_OK || (!text && s->by_blanks)) {
        return;
    }
    if (table->field_count == HEX_MAX_HEAT_FIELDS) {
        s->status = HEX_ERR_TOO_LARGE;
        return;
    }
    const char *start = text ? text : "";
    while (size > 0 && hex_is_space(start[size - 1])) {
        size--;
    }
    for (; size > 0 && hex_is_space(*start); size--) {
        start++;
    }
    size_t *fields =
        hex_grow(table->fields, &table->field_capacity, table->field_count + 1, sizeof *fields);
    if (fields) {
        table->fields = fields;
        fields[table->field_count++] = table->text.size;
        s->row.count++;
    }
    hex_buffer_add(&table->text, start, size);
    hex_buffer_add(&table->text, "", 1);
    s->status = fields && !table->text.failed ? HEX_OK : HEX_ERR_MEMORY;
}

static void end_row(int terminator, void *untyped)
{
    (void)terminator;
    splitter *s = untyped;
    hex_csv *table = s->table;
    if (s->status != HEX_OK) {
        return;
    }
    hex_csv_row *rows =
        hex_grow(table->rows, &table->row_capacity, table->row_count + 1, sizeof *rows);
    if (!rows) {
        s->status = HEX_ERR_MEMORY;
        return;
    }
    table->rows = rows;
    rows[table->row_count++] = s->row;
    s->row = (hex_csv_row){.first = table->field_count};
}

/* A spreadsheet's #N/A or #DIV/0! is a field, not a comment. */
static bool is_comment(const char *line)
{
    if (*line != '#') {
        return false;
    }
    size_t word = 1 + strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return word == 1 || (line[word] != '/' && line[word] != '!' && line[word] != '?');
}

/* A line at a time, since libcsv knows neither comments nor line numbers. */
static void feed(struct csv_parser *parser, const char *text, splitter *s)
{
    for (size_t number = 1; *text && s->status == HEX_OK; number++) {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        const char *first = text + strspn(text, csv_get_delim(parser) == '\t' ? " " : " \t");
        if (s->row.line > 0 || (*first && *first != '\n' && !is_comment(first))) {
            s->row.line = s->row.line > 0 ? s->row.line : number;
            if (csv_parse(parser, text, length, add_field, end_row, s) != length) {
                s->status = HEX_ERR_MEMORY;
            }
        }
        text += length;
    }
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
    if (s->status == HEX_OK && csv_fini(parser, add_field, end_row, s) != 0) {
        s->status = HEX_ERR_FORMAT;
    }
}

hex_status hex_csv_split(const char *text, size_t size, char delimiter, hex_csv *out,
                         hex_error *err)
{
    *out = (hex_csv){0};
    out->rows = hex_grow(NULL, &out->row_capacity, 1, sizeof *out->rows);
    char *copy = out->rows ? strndup(text, size) : NULL;
    if (!copy) {
        return HEX_FAIL_MEMORY(err);
    }
    splitter s = {.table = out, .by_blanks = delimiter == ' '};
    for (char *tab = copy; s.by_blanks && (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    struct csv_parser parser;
    csv_init(&parser, CSV_EMPTY_IS_NULL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, strlen(copy) + 1); /* It grows its buffer in steps of this size. */
    feed(&parser, copy, &s);
    csv_free(&parser);
    free(copy);
    if (s.status == HEX_ERR_TOO_LARGE) {
        return HEX_FAIL(err, s.status, "line %zu: a heat map has at most %d fields", s.row.line,
                        HEX_MAX_HEAT_FIELDS);
    }
    if (s.status == HEX_ERR_FORMAT) {
        return HEX_FAIL(err, s.status, "line %zu: a quote is never closed", s.row.line);
    }
    return s.status == HEX_OK ? HEX_OK : HEX_FAIL_MEMORY(err);
}

void hex_csv_free(hex_csv *table)
{
    hex_buffer_free(&table->text);
    free(table->fields);
    free(table->rows);
}

const char *hex_csv_field(const hex_csv *table, const hex_csv_row *row, size_t column)
{
    return column < row->count ? table->text.data + table->fields[row->first + column] : "";
}
