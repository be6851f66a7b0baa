#ifndef CLI_CELLS_H
#define CLI_CELLS_H

#include <ndhex/game.h>

/* Prints the cells' names on indented lines that fit a terminal. */
void cli_print_cells(const hex_board *board, const hex_cells *list);

#endif
