/* Writing on the full screen. */
#ifndef CLI_SCREEN_PEN_H
#define CLI_SCREEN_PEN_H

#include "cli/screen/styled.h"

typedef struct {
    int left, top, width, height;
} cli_box;

/* Writes in a box, wrapping between words. What does not fit is dropped, so a pen in a box of no
 * height measures a text. */
typedef struct {
    cli_box box;
    const hex_terminal_options *look;
    int x, y;   /* Within the box. */
    int indent; /* Of a line that wraps: the last tab's column. */
} cli_pen;

void cli_pen_text(cli_pen *pen, int style, const char *text);
void cli_pen_styled(cli_pen *pen, const cli_styled *styled);

/* Starts a new line unless this many columns are left. */
void cli_pen_reserve(cli_pen *pen, int count);

/* The lines that a text takes in this width. */
int cli_styled_lines(const cli_styled *styled, int width);

void cli_put_glyph(int x, int y, const hex_glyph *glyph);

#endif
