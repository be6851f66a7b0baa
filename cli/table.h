/* One table, written as aligned text, as tidy CSV or for LaTeX's booktabs.
 *
 * Declare the columns, then add the cells row by row. A failed allocation sticks, and is reported
 * when the table is written. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <ndhex/board.h>

#include "base/buffer.h"
#include "cli/command.h"

typedef enum {
    CLI_COLUMN_TEXT,
    CLI_COLUMN_NUMBER,
    CLI_COLUMN_ESTIMATE /* In CSV: NAME and NAME_error, and after all else NAME_low and NAME_high.
                         */
} cli_column_kind;

typedef enum {
    CLI_VALUE_ESTIMATED, /* Shown with its error, or as a bound if the interval reaches 0 or 1. */
    CLI_VALUE_EXACT,     /* Shown without one. An exact 0 is shown as proved. */
} cli_value_kind;

/* NAN stands for what is not known. A value that is not known is shown as a bound if it has one. */
typedef struct {
    cli_value_kind kind;
    double value;
    double error;     /* One standard error. */
    double low, high; /* The 95% interval of a chance; NAN for other quantities. */
} cli_estimate;

enum { CLI_MAX_COLUMNS = 48 };

/* Starts from {0}. */
typedef struct {
    struct {
        cli_column_kind kind;
        char name[40], heading[48];
    } columns[CLI_MAX_COLUMNS];
    size_t column_count;
    struct cli_table_cell *cells;
    size_t cell_count, capacity;
    hex_buffer texts;
    bool failed;
} cli_table;

void cli_table_free(cli_table *table);

/* `name` is for CSV, and `heading` for people. Either may be NULL, to leave the column out there.
 */
void cli_table_column(cli_table *table, cli_column_kind kind, const char *name,
                      const char *heading);

/* NAME_first to NAME_last, under "HEADING first" and so on. */
void cli_table_numbered_columns(cli_table *table, cli_column_kind kind, const char *name,
                                const char *heading, int first, int last);

void cli_table_text(cli_table *table, const char *text); /* May be a user's. */
void cli_table_count(cli_table *table, uint64_t count);
void cli_table_digits(cli_table *table, const char *digits);       /* A count of any size. */
void cli_table_real(cli_table *table, double value, int decimals); /* CSV keeps 12 digits. */
void cli_table_estimate(cli_table *table, cli_estimate estimate);

/* Prints the table as text, indented, on standard output. */
cli_exit cli_table_print(const cli_table *table);

/* Where a table goes, and where it came from. */
typedef struct {
    const char *csv, *tex; /* Paths, or NULL. */
    const hex_board *board;
    const uint64_t *seed; /* NULL if nothing was random. */
} cli_table_files;

/* Writes those files, each with the board, the seed and the command. The command leaves out the
 * options that cannot change the table, such as outputs and --threads. */
cli_exit cli_table_write(const cli_call *call, const cli_table *table, cli_table_files files);

/* The options --csv and --tex, for arguments with the fields `csv` and `tex`. */
#define CLI_TABLE_OPTIONS(args_type)                                                 \
    {"csv",           0,                                                             \
     CLI_OUTPUT,      offsetof(args_type, csv),                                      \
     .value = "FILE", .help = "write the table as CSV; - is standard output"},       \
    {                                                                                \
        "tex", 0, CLI_OUTPUT, offsetof(args_type, tex),                              \
            .value = "FILE", .help = "write it for LaTeX, with the booktabs package" \
    }

/* Enough for two digits of the error. */
int cli_decimals_for(double error);

/* "0.1759 +- 0.0008" or "(4.7 +- 0.4)e-14", with the digits that the error leaves meaningful. */
typedef struct {
    char text[96];
} cli_estimate_text;

cli_estimate_text cli_estimate_format(cli_estimate estimate, const char *sign);

#endif
