#include "render/overlay/csv.h"

#include <ndhex/overlay.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    char *at;
    size_t line;
    char delimiter;
} cursor;

static size_t blank_length(const char *text, char delimiter)
{
    if (*text == ' ' || (*text == '\t' && delimiter != '\t')) {
        return 1;
    }
    return text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

static void skip_blanks(cursor *in)
{
    for (size_t length = 1; length > 0; in->at += length) {
        length = blank_length(in->at, in->delimiter);
    }
}

static bool ends_field(const cursor *in)
{
    char c = *in->at;
    return c == '\0' || c == '\n' || c == in->delimiter || (in->delimiter == ' ' && c == '\t');
}

/* Moves a quoted text to *out. False when its closing quote is missing. */
static bool read_quoted(cursor *in, char **out)
{
    for (in->at++; *in->at; in->at++) {
        if (*in->at == '"' && *++in->at != '"') {
            return true;
        }
        in->line += *in->at == '\n';
        *(*out)++ = *in->at;
    }
    return false;
}

/* Ends the field in place, and says whether the row has another. */
static hex_status read_field(cursor *in, const char **field, bool *more, hex_error *err)
{
    skip_blanks(in);
    char *start = in->at;
    char *end = start;
    size_t line = in->line;
    if (*in->at == '"' && !read_quoted(in, &end)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: a quote is never closed", line);
    }
    while (!ends_field(in)) {
        *end++ = *in->at++;
    }
    if (in->delimiter == ' ') {
        skip_blanks(in);
    }
    *more = *in->at != '\0' && *in->at != '\n';
    in->line += *in->at == '\n';
    in->at += *in->at == '\n' || (*more && in->delimiter != ' ');
    while (end > start && hex_is_space(end[-1])) {
        end--;
    }
    end -= end - start >= 2 && blank_length(end - 2, in->delimiter) == 2 ? 2 : 0;
    *end = '\0';
    *field = hex_skip_spaces(start);
    return HEX_OK;
}

static hex_status read_row(cursor *in, hex_csv *table, hex_error *err)
{
    hex_csv_row row = {.first = table->field_count, .line = in->line};
    for (bool more = true; more; row.count++) {
        if (table->field_count == HEX_MAX_HEAT_FIELDS) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "line %zu: a heat map has at most %d fields",
                            in->line, HEX_MAX_HEAT_FIELDS);
        }
        const char **fields =
            hex_grow(table->fields, &table->field_capacity, table->field_count + 1, sizeof *fields);
        if (!fields) {
            return HEX_FAIL_MEMORY(err);
        }
        table->fields = fields;
        HEX_TRY(read_field(in, &fields[table->field_count++], &more, err));
    }
    hex_csv_row *rows =
        hex_grow(table->rows, &table->row_capacity, table->row_count + 1, sizeof row);
    if (!rows) {
        return HEX_FAIL_MEMORY(err);
    }
    table->rows = rows;
    rows[table->row_count++] = row;
    return HEX_OK;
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

hex_status hex_csv_split(const char *text, size_t size, char delimiter, hex_csv *out,
                         hex_error *err)
{
    *out = (hex_csv){.text = strndup(text, size)};
    if (!out->text) {
        return HEX_FAIL_MEMORY(err);
    }
    cursor in = {out->text, 1, delimiter};
    for (skip_blanks(&in); *in.at; skip_blanks(&in)) {
        if (*in.at == '\n' || is_comment(in.at)) {
            in.at += strcspn(in.at, "\n");
            in.at += *in.at == '\n';
            in.line++;
        } else {
            HEX_TRY(read_row(&in, out, err));
        }
    }
    return HEX_OK;
}

void hex_csv_free(hex_csv *table)
{
    free(table->text);
    free(table->fields);
    free(table->rows);
}

const char *hex_csv_field(const hex_csv *table, const hex_csv_row *row, size_t column)
{
    return column < row->count ? table->fields[row->first + column] : "";
}
