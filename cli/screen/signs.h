/* A growing list of signs for a board. */
#ifndef CLI_SCREEN_SIGNS_H
#define CLI_SCREEN_SIGNS_H

#include <ndhex/terminal.h>

/* Starts from {0}; set `count` to 0 to use it again. Without memory, signs are left out. */
typedef struct {
    hex_terminal_sign *items;
    size_t count, capacity;
} cli_signs;

/* Puts a copy of `sign` on each of the cells. */
void cli_signs_add(cli_signs *signs, hex_terminal_sign sign, const hex_cell *cells, size_t count);

/* One character on one cell, in the player's colour. HEX_NO_CELL adds nothing. */
void cli_signs_label(cli_signs *signs, hex_cell cell, char label, int player);

/* Every cell at which a player would win. */
void cli_signs_threats(cli_signs *signs, const hex_game *game);

void cli_signs_free(cli_signs *signs);

#endif
