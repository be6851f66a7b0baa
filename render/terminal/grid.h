/* What a terminal picture remembers of a position. */
#ifndef RENDER_TERMINAL_GRID_H
#define RENDER_TERMINAL_GRID_H

#include <ndhex/terminal.h>

#include "render/terminal/layout.h"

/* Why a cell stands out. */
enum {
    HEX_LIT_NEIGHBOUR = 1,
    HEX_LIT_GROUP = 2, /* Of the focus, or a winning chain or wall. */
    HEX_LIT_LATEST = 4,
    HEX_LIT_FOCUS = 8,
    HEX_LIT_THREAT = 16
};

/* The sign that shows on a cell. All zero for none. */
typedef struct {
    char label;
    bool hollow;
    int8_t player;
} hex_shown_sign;

struct hex_terminal {
    hex_board *board;
    hex_terminal_options options; /* Without its pointers. */
    hex_text_layout layout;
    int face_owners; /* Axes below this have a player who joins their faces. */
    hex_cell focus;
    int8_t *stones;
    uint8_t *lights;
    hex_shown_sign *signs;
};

#endif
