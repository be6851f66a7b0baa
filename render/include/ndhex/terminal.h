/* A position for a terminal: its 2D slices side by side, as text or as a grid of characters.
 *
 * Layers run across and the fourth axis runs down. Each face is drawn in its player's colour. The
 * latest stones, every winning chain and a finished wall are lit. Without colour, brackets do the
 * lighting: [focus], (its neighbours), {its group, or a chain} and <the latest stones>. */
#ifndef NDHEX_TERMINAL_H
#define NDHEX_TERMINAL_H

#include <ndhex/file.h>
#include <ndhex/game.h>

HEX_BEGIN_DECLS

#define HEX_MAX_TERMINAL_TEXT (1 << 24) /* Width times height, for hex_terminal_text. */

typedef enum {
    HEX_TERMINAL_LABEL,   /* A character in place of the cell's own. */
    HEX_TERMINAL_THREAT,  /* An empty cell where the player would win: their symbol, hollow. */
    HEX_TERMINAL_PREVIEW, /* The same, unlit, for a threat that is not made yet. */
    HEX_TERMINAL_LIT      /* A stone, lit like a winning chain. */
} hex_terminal_sign_kind;

typedef struct {
    hex_cell cell;
    hex_terminal_sign_kind kind;
    int player; /* Whose colour it has. A label or a lit stone may have HEX_NO_PLAYER. */
    char label; /* Printable ASCII. */
} hex_terminal_sign;

typedef struct {
    size_t struct_size;
    int width;    /* Slices wrap to stay within it, where they can. Default: 80. */
    int height;   /* When given, the board is drawn at double size or tighter, to suit it. */
    int colours;  /* That the terminal has. Default: none. */
    bool unicode; /* Default: ASCII only. */
    bool legend;  /* Text ends with each player's symbol and faces. */

    /* Lights a cell, its neighbours in every slice, and its group. On an empty cell, those are the
     * groups that the player to move would join there. May be NULL. */
    const hex_cell *focus;

    /* Empty cells to show as a star. */
    const hex_cell *marks;
    size_t mark_count;

    /* A later sign covers an earlier one, but the threats of two players on one cell make a '!'. */
    const hex_terminal_sign *signs;
    size_t sign_count;
} hex_terminal_options;

/* The position as lines of UTF-8, with ANSI escapes if there are colours. `options` may be NULL. */
hex_status hex_terminal_text(const hex_game *game, const hex_terminal_options *options,
                             hex_bytes *out, hex_error *err);

#define HEX_DEFAULT_COLOUR (-1)

/* One character, a column wide. Colours are numbers of the xterm palette, below `colours`. */
typedef struct {
    char text[8];
    int foreground, background;
    bool bold, underline;
    hex_cell cell; /* That a click here means, or HEX_NO_CELL. */
} hex_glyph;

/* A player's stone, for legends. */
hex_glyph hex_terminal_stone(const hex_terminal_options *options, int player);

/* The sign of a player's threat, likewise. */
hex_glyph hex_terminal_threat(const hex_terminal_options *options, int player);

/* The picture as a grid, for programs that scroll it or take clicks. It keeps no tie to the game,
 * and never changes once created. Its memory grows with the cells, not with the grid. */
typedef struct hex_terminal hex_terminal;

hex_status hex_terminal_create(const hex_game *game, const hex_terminal_options *options,
                               hex_terminal **out, hex_error *err);
void hex_terminal_free(hex_terminal *terminal);

int hex_terminal_width(const hex_terminal *terminal);
int hex_terminal_height(const hex_terminal *terminal);

/* Counted from 0 at the top left. Blank outside the grid. */
hex_glyph hex_terminal_glyph(const hex_terminal *terminal, int x, int y);

/* The functions below take cells of the board only. */
void hex_terminal_locate(const hex_terminal *terminal, hex_cell cell, int *x, int *y);

/* Where an arrow key leads: one cell right or left (`right` is 1 or -1), or else down or up, and on
 * into the next slice of the picture. At the edge of the picture it gives `cell` back. */
hex_cell hex_terminal_step(const hex_terminal *terminal, hex_cell cell, int right, int down);

HEX_END_DECLS

#endif
