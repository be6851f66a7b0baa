#include "cli/cells.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 79 };

void cli_print_cells(const hex_board *board, const hex_cells *list)
{
    size_t column = 0;
    for (size_t i = 0; i < list->count; i++) {
        hex_name name = hex_cell_name(board, list->cells[i]);
        size_t length = 1 + strlen(name.text);
        if (column == 0 || column + length > WIDTH) {
            fputs(column == 0 ? " " : "\n ", stdout);
            column = 1;
        }
        printf(" %s", name.text);
        column += length;
    }
    fputs(column > 0 ? "\n" : "", stdout);
}
