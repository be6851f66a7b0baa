/* A heat map as a grid: a line of values for each row of the board, slice after slice. Headings put
 * the columns, rows and layers in any order, and may turn the grid so that each line is a column.
 */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/overlay/decimal.h"
#include "render/overlay/heat_table.h"

enum { ROW_AXIS = 0, COLUMN_AXIS = 1, LAYER_AXIS = 2, NO_LABEL = -1 };

typedef struct {
    hex_heat_table *table;
    bool turned;
    int64_t width;  /* Values on a line. */
    int64_t height; /* Lines in a slice. */
    int64_t lines;
    size_t margin;    /* Fields before the values. */
    bool with_blanks; /* Lines of empty fields are lines of the grid. */
    bool layer_last;  /* The margin has the row first, and then the layer. */
    int64_t *places;  /* Where each value of a line belongs, by the latest heading. */
} grid;

static const char *field(const grid *g, const hex_csv_row *row, size_t column)
{
    return hex_csv_field(&g->table->csv, row, column);
}

/* The number of fields up to the last that is not empty. */
static size_t used_width(const grid *g, const hex_csv_row *row)
{
    size_t width = row->count;
    while (width > 0 && !*field(g, row, width - 1)) {
        width--;
    }
    return width;
}

/* Passes over the word before a label, as in "row 3" or "col_b". */
static const char *bare_label(const char *text)
{
    static const char *const words[] = {"row", "column", "col"};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        size_t length = strlen(words[i]);
        if (hex_starts_with(text, words[i]) && (text[length] == ' ' || text[length] == '_')) {
            return text + length + 1;
        }
    }
    return text;
}

static int64_t number_label(const char *text)
{
    double number = 0;
    bool whole = hex_read_decimal(bare_label(text), '.', &number) && number >= 0 &&
                 number <= HEX_MAX_GAME_CELLS && number == floor(number);
    return whole ? (int64_t)number : NO_LABEL;
}

/* Counted from 1, like numbers. Words are not letters of columns. */
static int64_t letter_label(const grid *g, const char *text)
{
    int columns = hex_board_extent(g->table->board, COLUMN_AXIS);
    size_t longest = strlen(hex_column_name(columns - 1).text);
    int64_t number = 0;
    size_t i = 0;
    text = bare_label(text);
    for (; i < longest && hex_is_letter(text[i]); i++) {
        number = number * 26 + hex_to_lower(text[i]) - 'a' + 1;
    }
    return i > 0 && !text[i] ? number : NO_LABEL;
}

static bool names_column(const grid *g, const char *text)
{
    int64_t label = letter_label(g, text);
    return label > 0 && label <= hex_board_extent(g->table->board, COLUMN_AXIS);
}

/* Mostly values, so that a row with one mistyped is reported rather than taken for a title. */
bool hex_heat_is_grid_row(const hex_heat_table *table, const hex_csv_row *row)
{
    size_t values = 0;
    size_t words = 0;
    for (size_t column = 0; column < row->count; column++) {
        const char *text = hex_csv_field(&table->csv, row, column);
        bool value = hex_is_decimal(text) || hex_is_no_value(text);
        values += value && *text;
        words += !value;
    }
    return values > words;
}

/* Where a heading of column letters starts, or SIZE_MAX. */
static size_t find_letters(const grid *g, const hex_csv_row *row)
{
    size_t end = used_width(g, row);
    size_t start = end;
    while (start > 0 && letter_label(g, field(g, row, start - 1)) != NO_LABEL) {
        start--;
    }
    while (start < end && !names_column(g, field(g, row, start))) {
        start++;
    }
    /* A title may end in a letter, as in "Engine a". */
    size_t least = g->table->delimiter == ' ' && g->width > 1 ? 2 : 1;
    return !g->turned && end - start >= least ? start : SIZE_MAX;
}

/* Where a heading of numbers starts, after a corner that is no number, or SIZE_MAX. In any order
 * but the usual one, they are a heading only above labelled lines. */
static size_t find_numbers(const grid *g, const hex_csv_row *row)
{
    size_t end = used_width(g, row);
    size_t start = 0;
    while (start < end && !hex_is_decimal(field(g, row, start))) {
        start++;
    }
    const char *corner = start > 0 ? field(g, row, start - 1) : "";
    if (start == 0 || start == end || names_column(g, corner) || number_label(corner) != NO_LABEL) {
        return SIZE_MAX;
    }
    int64_t first = number_label(field(g, row, start));
    bool usual = first <= 1 && end - start == (size_t)g->width;
    for (size_t i = start; i < end; i++) {
        int64_t label = number_label(field(g, row, i));
        if (label == NO_LABEL) {
            return SIZE_MAX;
        }
        usual &= label == first + (int64_t)(i - start);
    }
    const hex_csv *csv = &g->table->csv;
    bool first_values = row == csv->rows || !hex_heat_is_grid_row(g->table, row - 1);
    const char *below = row + 1 < csv->rows + csv->row_count ? field(g, row + 1, start - 1) : "";
    bool labelled = g->turned ? names_column(g, below) : number_label(below) != NO_LABEL;
    return usual || (first_values && labelled && end - start >= (size_t)g->width) ? start
                                                                                  : SIZE_MAX;
}

static size_t find_heading(const grid *g, const hex_csv_row *row)
{
    size_t start = find_letters(g, row);
    return start != SIZE_MAX ? start : find_numbers(g, row);
}

static bool holds_values(const grid *g, const hex_csv_row *row)
{
    return hex_heat_is_grid_row(g->table, row) && find_heading(g, row) == SIZE_MAX;
}

static hex_name place_name(bool is_column, int64_t place)
{
    hex_name name;
    if (is_column) {
        snprintf(name.text, sizeof name.text, "column %.20s", hex_column_name((int)place).text);
    } else {
        snprintf(name.text, sizeof name.text, "row %" PRId64, place + 1);
    }
    return name;
}

static hex_status read_heading(grid *g, const hex_csv_row *row, size_t start, hex_error *err)
{
    size_t count = used_width(g, row) - start;
    bool letters = find_letters(g, row) != SIZE_MAX;
    int64_t base = 1;
    for (size_t i = 0; i < count; i++) {
        base = number_label(field(g, row, start + i)) == 0 ? 0 : base;
    }
    int64_t *seen = g->places + g->width;
    memset(seen, 0, (size_t)g->width * sizeof *seen);
    for (size_t i = 0; i < count; i++) {
        const char *text = field(g, row, start + i);
        int64_t place = (letters ? letter_label(g, text) : number_label(text)) - base;
        if (place >= g->width || seen[place]) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: the heading '%.20s' %s", row->line,
                            text, place >= g->width ? "is off the board" : "is given twice");
        }
        seen[place] = 1;
        g->places[i] = place;
    }
    for (int64_t place = 0; place < g->width; place++) {
        if (!seen[place]) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: %s of the %s board is missing",
                            row->line, place_name(!g->turned, place).text,
                            hex_size_name(g->table->board).text);
        }
    }
    g->layer_last = start == 2 && hex_same_word(field(g, row, 0), "row");
    return HEX_OK;
}

/* The number in a title such as "Layer 2", on a board of three dimensions. */
static int64_t layer_title(const grid *g, const hex_csv_row *row)
{
    const char *text = field(g, row, 0);
    if (hex_board_dimensions(g->table->board) != LAYER_AXIS + 1 ||
        !(hex_starts_with(text, "layer") || hex_starts_with(text, "slice"))) {
        return NO_LABEL;
    }
    text += strlen("layer");
    text += strspn(text, " =:");
    text = *text ? text : field(g, row, 1);
    uint64_t number = 0;
    return hex_read_number(&text, &number) && number <= HEX_MAX_GAME_CELLS ? (int64_t)number
                                                                           : NO_LABEL;
}

typedef struct {
    const hex_csv_row *row;
    int64_t line; /* Labels, as the file counts. */
    int64_t layer;
} labelled_line;

/* Fields before the values may be empty, or label the line and its layer. */
static hex_status read_margin(const grid *g, labelled_line *at, hex_error *err)
{
    bool fits = at->row->count >= g->margin + (size_t)g->width;
    for (size_t i = 0; fits && i < g->margin; i++) {
        const char *text = field(g, at->row, g->layer_last ? i : g->margin - 1 - i);
        bool of_line = at->line == NO_LABEL;
        int64_t label = of_line && g->turned ? letter_label(g, text) : number_label(text);
        fits = !*text || label != NO_LABEL;
        if (label != NO_LABEL) {
            *(of_line ? &at->line : &at->layer) = label;
        }
    }
    if (!fits) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "line %zu: every row of the grid needs %" PRId64
                        " value%s, one for each %s",
                        at->row->line, g->width, hex_plural((uint64_t)g->width),
                        g->turned ? "row of the board" : "column");
    }
    return HEX_OK;
}

/* How the file's labels count. */
typedef struct {
    int64_t first_line;
    int64_t first_layer;
    bool running; /* Lines are numbered through all the slices. */
} numbering;

static hex_status place_line(const grid *g, labelled_line at, int64_t index, numbering counts,
                             hex_error *err)
{
    int64_t line = at.line == NO_LABEL ? index % g->height : at.line - counts.first_line;
    int64_t slice = at.layer == NO_LABEL ? index / g->height : at.layer - counts.first_layer;
    if (counts.running && at.line != NO_LABEL) {
        slice = line / g->height;
        line %= g->height;
    }
    if (line >= g->height || slice >= g->lines / g->height) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "line %zu: every row of the grid needs %" PRId64 " value%s, after a label "
                        "that is on the %s board, if any",
                        at.row->line, g->width, hex_plural((uint64_t)g->width),
                        hex_size_name(g->table->board).text);
    }
    for (int64_t i = 0; i < g->width; i++) {
        int64_t cell = g->turned ? (slice * g->height + line) * g->width + g->places[i]
                                 : (slice * g->width + g->places[i]) * g->height + line;
        hex_heat_entry *entry = &g->table->entries[cell];
        if (entry->text) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: %s was given on line %zu already",
                            at.row->line, place_name(g->turned, line).text, entry->line);
        }
        *entry = (hex_heat_entry){field(g, at.row, g->margin + (size_t)i), at.row->line};
    }
    return HEX_OK;
}

/* Runs twice: to learn the numbering, and then to place the lines. */
static hex_status read_lines(grid *g, numbering *counts, bool placing, hex_error *err)
{
    for (int64_t i = 0; i < g->width; i++) {
        g->places[i] = i;
    }
    int64_t index = 0;
    int64_t layer = NO_LABEL;
    const hex_csv *csv = &g->table->csv;
    for (const hex_csv_row *row = csv->rows; row < csv->rows + csv->row_count; row++) {
        size_t heading = find_heading(g, row);
        bool values = holds_values(g, row) || (g->with_blanks && used_width(g, row) == 0);
        HEX_TRY(heading != SIZE_MAX ? read_heading(g, row, heading, err) : HEX_OK);
        if (!values) {
            layer = layer_title(g, row) != NO_LABEL ? layer_title(g, row) : layer;
            continue;
        }
        labelled_line at = {row, NO_LABEL, layer};
        HEX_TRY(read_margin(g, &at, err));
        HEX_TRY(placing ? place_line(g, at, index, *counts, err) : HEX_OK);
        counts->first_line &= at.line != 0;
        counts->first_layer &= at.layer != 0;
        counts->running |= at.line > g->height && g->lines > g->height && !g->turned;
        layer = ++index % g->height == 0 ? NO_LABEL : layer;
    }
    return HEX_OK;
}

static bool is_turned(const grid *g)
{
    const hex_csv *csv = &g->table->csv;
    size_t lettered = 0;
    size_t others = 0;
    for (const hex_csv_row *row = csv->rows; row < csv->rows + csv->row_count; row++) {
        if (hex_heat_is_grid_row(g->table, row)) {
            *(names_column(g, field(g, row, 0)) ? &lettered : &others) += 1;
        }
    }
    return lettered > 0 && lettered >= others;
}

/* Finds the margin, and checks that there are as many lines as the board needs. */
static hex_status measure(grid *g, hex_error *err)
{
    int64_t filled = 0;
    int64_t blank = 0;
    size_t widest = (size_t)g->width;
    const hex_csv *csv = &g->table->csv;
    for (const hex_csv_row *row = csv->rows; row < csv->rows + csv->row_count; row++) {
        size_t width = used_width(g, row);
        size_t heading = find_heading(g, row);
        bool values = holds_values(g, row);
        HEX_TRY(heading != SIZE_MAX ? read_heading(g, row, heading, err) : HEX_OK);
        filled += values;
        blank += width == 0;
        /* A heading shows where the values start, even if the last column has none. */
        widest = (values || heading != SIZE_MAX) && width > widest ? width : widest;
    }
    hex_name first = hex_cell_name(g->table->board, 0);
    if (filled == 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "no values found; write rows such as '%s,0.5', or a grid of numbers",
                        first.text);
    }
    /* Rows of empty fields part the slices, unless the board needs them as rows. */
    if (filled != g->lines && filled + blank != g->lines) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the grid has %" PRId64 " row%s, and a %s board needs %" PRId64
                        "; or write rows such as '%s,0.5'",
                        filled, hex_plural((uint64_t)filled), hex_size_name(g->table->board).text,
                        g->lines, first.text);
    }
    g->margin = widest - (size_t)g->width;
    g->with_blanks = filled != g->lines;
    return HEX_OK;
}

hex_status hex_heat_find_in_grid(hex_heat_table *table, hex_error *err)
{
    grid g = {.table = table};
    g.turned = is_turned(&g);
    g.width = hex_board_extent(table->board, g.turned ? ROW_AXIS : COLUMN_AXIS);
    g.height = hex_board_extent(table->board, g.turned ? COLUMN_AXIS : ROW_AXIS);
    g.lines = (int64_t)hex_board_cells(table->board) / g.width;
    g.places = malloc(2 * (size_t)g.width * sizeof *g.places); /* The second half is scratch. */
    numbering counts = {1, 1, false};
    hex_status status = g.places ? measure(&g, err) : HEX_FAIL_MEMORY(err);
    status = status == HEX_OK ? read_lines(&g, &counts, false, err) : status;
    status = status == HEX_OK ? read_lines(&g, &counts, true, err) : status;
    free(g.places);
    table->caption = "";
    return status;
}
