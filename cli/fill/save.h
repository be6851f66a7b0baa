/* Fills as records. Each function prints its own errors. */
#ifndef CLI_FILL_SAVE_H
#define CLI_FILL_SAVE_H

#include <ndhex/fill.h>

#include "cli/command.h"

cli_exit cli_save_fill(const hex_board *board, const hex_fill *fill, uint64_t index,
                       const char *path);

/* The rules check a draw afresh before it is saved as one. */
cli_exit cli_save_drawn_fill(const hex_board *board, const hex_fill *fill, uint64_t index,
                             const char *path);

#endif
