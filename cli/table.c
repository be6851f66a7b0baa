#include "cli/table.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/tex.h"
#include "base/text.h"
#include "cli/command_line.h"
#include "cli/message.h"
#include "cli/outputs.h"

/* Below this, a chance is written with a power of ten. */
#define SMALLEST_PLAIN 1e-3
enum { EXACT_DIGITS = 6, MOST_DECIMALS = 12, LONGEST_GROUPED = 45 };

typedef enum { CELL_TEXT, CELL_DIGITS, CELL_REAL, CELL_ESTIMATE } cell_kind;

struct cli_table_cell {
    cell_kind kind;
    size_t text; /* Where it starts in the table's texts. */
    int decimals;
    cli_estimate number;
};

/* The marks that differ between plain text and TeX. */
typedef struct {
    const char *plus_minus, *comma, *power, *power_end, *below, *above, *exact, *zero, *unknown;
} notation;

static const notation plain = {"+-", ",", "e", "", "< ", "> ", " exact", "0 proved", "-"};
static const notation tex = {
    "\\pm",      "\\,", " \\times 10^{", "}", "< ", "> ", NULL, "\\mathbf{0}\\ \\mathrm{(proved)}",
    "\\mbox{--}"};

void cli_table_free(cli_table *table)
{
    free(table->cells);
    hex_buffer_free(&table->texts);
    *table = (cli_table){0};
}

void cli_table_column(cli_table *table, cli_column_kind kind, const char *name, const char *heading)
{
    size_t at = table->column_count;
    table->failed |= at == CLI_MAX_COLUMNS;
    if (at < CLI_MAX_COLUMNS) {
        table->columns[at].kind = kind;
        snprintf(table->columns[at].name, sizeof table->columns[at].name, "%s", name ? name : "");
        snprintf(table->columns[at].heading, sizeof table->columns[at].heading, "%s",
                 heading ? heading : "");
        table->column_count++;
    }
}

void cli_table_numbered_columns(cli_table *table, cli_column_kind kind, const char *name,
                                const char *heading, int first, int last)
{
    for (int number = first; number <= last; number++) {
        cli_phrase for_csv, for_people;
        snprintf(for_csv.text, sizeof for_csv.text, "%s_%d", name ? name : "", number);
        snprintf(for_people.text, sizeof for_people.text, "%s %d", heading ? heading : "", number);
        cli_table_column(table, kind, name ? for_csv.text : NULL, heading ? for_people.text : NULL);
    }
}

static void add_cell(cli_table *table, struct cli_table_cell cell, const char *text)
{
    struct cli_table_cell *cells =
        hex_grow(table->cells, &table->capacity, table->cell_count + 1, sizeof *cells);
    cell.text = table->texts.size;
    hex_buffer_add(&table->texts, text, strlen(text) + 1);
    table->cells = cells ? cells : table->cells;
    table->failed |= !cells || table->texts.failed;
    if (!table->failed) {
        hex_text_make_printable(table->texts.data + cell.text);
        cells[table->cell_count++] = cell;
    }
}

void cli_table_text(cli_table *table, const char *text)
{
    add_cell(table, (struct cli_table_cell){.kind = CELL_TEXT}, text);
}

void cli_table_digits(cli_table *table, const char *digits)
{
    add_cell(table, (struct cli_table_cell){.kind = CELL_DIGITS}, digits);
}

void cli_table_count(cli_table *table, uint64_t count)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, count);
    cli_table_digits(table, digits);
}

void cli_table_real(cli_table *table, double value, int decimals)
{
    add_cell(table, (struct cli_table_cell){CELL_REAL, .decimals = decimals, .number.value = value},
             "");
}

void cli_table_estimate(cli_table *table, cli_estimate estimate)
{
    add_cell(table, (struct cli_table_cell){CELL_ESTIMATE, .number = estimate}, "");
}

/* The power of ten that a number is written with, or 0 for none. */
static int power_of(double value)
{
    return value != 0 && fabs(value) < SMALLEST_PLAIN ? (int)floor(log10(fabs(value))) : 0;
}

static cli_phrase power_text(int power, const notation *marks)
{
    cli_phrase text = {""};
    if (power != 0) {
        snprintf(text.text, sizeof text.text, "%s%d%s", marks->power, power, marks->power_end);
    }
    return text;
}

int cli_decimals_for(double error)
{
    return (int)fmin(fmax(1 - floor(log10(error)), 0), MOST_DECIMALS);
}

/* Rounded outwards, so that what is printed is a bound too. */
static cli_estimate_text format_bound(cli_estimate estimate, const notation *marks)
{
    cli_estimate_text shown;
    bool below = !(estimate.high >= 1);
    double gap = below ? estimate.high : 1 - estimate.low;
    int power = below ? power_of(gap) : 0;
    double scaled = gap / pow(10, power);
    int decimals = cli_decimals_for(scaled);
    scaled = ceil(scaled * pow(10, decimals)) / pow(10, decimals);
    if (gap > 0 && gap < 1) {
        snprintf(shown.text, sizeof shown.text, "%s%.*f%s", below ? marks->below : marks->above,
                 decimals, below ? scaled : 1 - scaled, power_text(power, marks).text);
    } else {
        snprintf(shown.text, sizeof shown.text, "%s", marks->unknown);
    }
    return shown;
}

static cli_estimate_text format_exact(double value, const notation *marks)
{
    cli_estimate_text shown;
    int power = power_of(value);
    snprintf(shown.text, sizeof shown.text, "%s%.*g%s%s", marks->exact ? "" : "\\mathbf{",
             EXACT_DIGITS, value / pow(10, power), power_text(power, marks).text,
             marks->exact ? marks->exact : "}");
    if (value == 0) {
        snprintf(shown.text, sizeof shown.text, "%s", marks->zero);
    }
    return shown;
}

static cli_estimate_text format_estimate(cli_estimate estimate, const notation *marks)
{
    if (estimate.kind == CLI_VALUE_EXACT && !isnan(estimate.value)) {
        return format_exact(estimate.value, marks);
    }
    if (isnan(estimate.value) || (estimate.low <= 0) != (estimate.high >= 1)) {
        return format_bound(estimate, marks);
    }
    cli_estimate_text shown;
    int power = power_of(estimate.value);
    double unit = pow(10, power);
    if (estimate.error > 0) {
        int decimals = cli_decimals_for(estimate.error / unit);
        snprintf(shown.text, sizeof shown.text, "%s%.*f %s %.*f%s%s", power ? "(" : "", decimals,
                 estimate.value / unit, marks->plus_minus, decimals, estimate.error / unit,
                 power ? ")" : "", power_text(power, marks).text);
    } else {
        snprintf(shown.text, sizeof shown.text, "%.*g%s", EXACT_DIGITS, estimate.value / unit,
                 power_text(power, marks).text);
    }
    return shown;
}

cli_estimate_text cli_estimate_format(cli_estimate estimate, const char *sign)
{
    notation marks = plain;
    marks.plus_minus = sign;
    return format_estimate(estimate, &marks);
}

static void add_number(hex_buffer *out, const cli_table *table, const struct cli_table_cell *cell,
                       const notation *marks)
{
    const char *digits = table->texts.data + cell->text;
    size_t length = strlen(digits);
    if (cell->kind == CELL_ESTIMATE) {
        hex_buffer_text(out, format_estimate(cell->number, marks).text);
    } else if (cell->kind == CELL_REAL && isfinite(cell->number.value)) {
        hex_buffer_printf(out, "%.*f", cell->decimals, cell->number.value);
    } else if (cell->kind == CELL_REAL) {
        hex_buffer_text(out, marks->unknown);
    }
    for (size_t i = 0; i < length; i++) {
        bool grouped = i > 0 && (length - i) % 3 == 0 && length <= LONGEST_GROUPED;
        hex_buffer_printf(out, "%s%c", grouped ? marks->comma : "", digits[i]);
    }
}

static size_t row_count(const cli_table *table)
{
    return table->column_count > 0 ? table->cell_count / table->column_count : 0;
}

/* Row 0 holds the headings. The text lasts until `scratch` next changes. */
static const char *plain_text(const cli_table *table, size_t row, size_t column,
                              hex_buffer *scratch)
{
    if (row == 0) {
        return table->columns[column].heading;
    }
    const struct cli_table_cell *cell = &table->cells[(row - 1) * table->column_count + column];
    if (cell->kind == CELL_TEXT) {
        return table->texts.data + cell->text;
    }
    scratch->size = 0;
    add_number(scratch, table, cell, &plain);
    return scratch->failed || scratch->size == 0 ? "" : scratch->data;
}

static int text_width(const char *text)
{
    int width = 0;
    uint32_t code = 0;
    for (size_t length = 0; *text && (length = hex_utf8_read(text, &code)) > 0; text += length) {
        width += wcwidth((wchar_t)code) < 0 ? 1 : wcwidth((wchar_t)code);
    }
    return width;
}

cli_exit cli_table_print(const cli_table *table)
{
    int widths[CLI_MAX_COLUMNS] = {0};
    hex_buffer scratch = {0};
    for (size_t i = 0; i < (row_count(table) + 1) * table->column_count; i++) {
        size_t column = i % table->column_count;
        int width = text_width(plain_text(table, i / table->column_count, column, &scratch));
        widths[column] = width > widths[column] ? width : widths[column];
    }
    bool failed = table->failed || scratch.failed;
    for (size_t row = 0; !failed && row <= row_count(table); row++) {
        int owed = 0; /* Spaces are printed only before some text. */
        for (size_t column = 0; column < table->column_count; column++) {
            if (*table->columns[column].heading) {
                const char *text = plain_text(table, row, column, &scratch);
                int spare = widths[column] - text_width(text);
                bool right = table->columns[column].kind == CLI_COLUMN_NUMBER;
                owed += 2 + (right ? spare : 0);
                printf("%*s%s", *text ? owed : 0, "", text);
                owed = (*text ? 0 : owed) + (right ? 0 : spare);
            }
        }
        putchar('\n');
    }
    hex_buffer_free(&scratch);
    return failed ? CLI_FAIL("out of memory") : CLI_EXIT_OK;
}

/* An apostrophe keeps a spreadsheet from running the text as a formula. */
static void add_csv_text(hex_buffer *out, const char *text)
{
    const char *quote = strpbrk(text, ",\"") ? "\"" : "";
    hex_buffer_printf(out, "%s%s", quote, *text && strchr("=+-@", *text) ? "'" : "");
    for (; *text; text++) {
        hex_buffer_printf(out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    hex_buffer_printf(out, "%s,", quote);
}

static void add_csv_real(hex_buffer *out, double value, int digits)
{
    if (isfinite(value)) {
        hex_buffer_printf(out, "%.*g", digits, value);
    }
    hex_buffer_text(out, ",");
}

/* `cells` is NULL for the header. */
static void add_csv_row(hex_buffer *out, const cli_table *table, const struct cli_table_cell *cells)
{
    for (size_t i = 0; i < table->column_count; i++) {
        const char *name = table->columns[i].name;
        bool estimate = table->columns[i].kind == CLI_COLUMN_ESTIMATE;
        if (!*name) {
            continue;
        }
        if (!cells) {
            hex_buffer_printf(out, "%s,", name);
        } else if (cells[i].kind == CELL_TEXT || cells[i].kind == CELL_DIGITS) {
            add_csv_text(out, table->texts.data + cells[i].text);
        } else {
            add_csv_real(out, cells[i].number.value, MOST_DECIMALS);
        }
        if (estimate && cells) {
            add_csv_real(out, cells[i].number.error, 3);
        } else if (estimate) {
            hex_buffer_printf(out, "%s_error,", name);
        }
    }
    for (size_t i = 0; i < table->column_count; i++) {
        const char *name = table->columns[i].name;
        if (*name && table->columns[i].kind == CLI_COLUMN_ESTIMATE && cells) {
            add_csv_real(out, cells[i].number.low, MOST_DECIMALS);
            add_csv_real(out, cells[i].number.high, MOST_DECIMALS);
        } else if (*name && table->columns[i].kind == CLI_COLUMN_ESTIMATE) {
            hex_buffer_printf(out, "%s_low,%s_high,", name, name);
        }
    }
}

static void write_csv(hex_buffer *out, const cli_table *table, cli_table_files files,
                      const char *command)
{
    add_csv_row(out, table, NULL);
    hex_buffer_text(out, "board,seed,command\n");
    for (size_t row = 0; row < row_count(table); row++) {
        add_csv_row(out, table, &table->cells[row * table->column_count]);
        add_csv_text(out, hex_board_kind(files.board));
        if (files.seed) {
            hex_buffer_printf(out, "%" PRIu64, *files.seed);
        }
        hex_buffer_text(out, ",");
        add_csv_text(out, command);
        out->size -= !out->failed;
        hex_buffer_text(out, "\n");
    }
}

static void add_tex_row(hex_buffer *out, const cli_table *table, const struct cli_table_cell *cells)
{
    const char *joint = "";
    for (size_t i = 0; i < table->column_count; i++) {
        if (!*table->columns[i].heading) {
            continue;
        }
        hex_buffer_text(out, joint);
        joint = " & ";
        if (!cells || cells[i].kind == CELL_TEXT) {
            const char *text =
                cells ? table->texts.data + cells[i].text : table->columns[i].heading;
            /* These would be read as part of the line end before them. */
            hex_buffer_text(out, *text == '[' || *text == '*' ? "{}" : "");
            hex_buffer_tex(out, text);
        } else {
            hex_buffer_text(out, "$");
            add_number(out, table, &cells[i], &tex);
            hex_buffer_text(out, "$");
        }
    }
    hex_buffer_text(out, " \\\\\n");
}

static void write_tex(hex_buffer *out, const cli_table *table, cli_table_files files,
                      const char *command)
{
    hex_buffer_printf(out, "%% %s\n%% Board: %s.", command, hex_board_kind(files.board));
    if (files.seed) {
        hex_buffer_printf(out, " Seed: %" PRIu64 ".", *files.seed);
    }
    hex_buffer_text(out, "\n% Needs booktabs. Bold chances are exact. The others have one standard "
                         "error, or a 95% bound.\n\\begin{tabular}{");
    for (size_t i = 0; i < table->column_count; i++) {
        if (*table->columns[i].heading) {
            hex_buffer_text(out, table->columns[i].kind == CLI_COLUMN_NUMBER ? "r" : "l");
        }
    }
    hex_buffer_text(out, "}\n\\toprule\n");
    add_tex_row(out, table, NULL);
    hex_buffer_text(out, "\\midrule\n");
    for (size_t row = 0; row < row_count(table); row++) {
        add_tex_row(out, table, &table->cells[row * table->column_count]);
    }
    hex_buffer_text(out, "\\bottomrule\n\\end{tabular}\n");
}

cli_exit cli_table_write(const cli_call *call, const cli_table *table, cli_table_files files)
{
    const char *paths[] = {files.csv, files.tex};
    hex_buffer command = {0};
    cli_command_line(call, &command);
    cli_exit status = CLI_EXIT_OK;
    for (size_t i = 0; i < sizeof paths / sizeof paths[0]; i++) {
        hex_buffer out = {.failed = table->failed || command.failed};
        if (!paths[i]) {
            continue;
        }
        if (!out.failed) {
            (i == 0 ? write_csv : write_tex)(&out, table, files, command.data);
        }
        hex_bytes bytes;
        hex_error err;
        cli_exit written = cli_report(hex_buffer_finish(&out, &bytes, &err), &err);
        written = written == CLI_EXIT_OK ? cli_write_output(paths[i], &bytes) : written;
        status = status == CLI_EXIT_OK ? written : status;
    }
    hex_buffer_free(&command);
    return status;
}
