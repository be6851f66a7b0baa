#include "cli/screen/pen.h"

#include <stdlib.h>

#include <curses.h>

static void use_colours(const hex_glyph *glyph)
{
    bool coloured =
        glyph->foreground != HEX_DEFAULT_COLOUR || glyph->background != HEX_DEFAULT_COLOUR;
    int pair = coloured ? alloc_pair(glyph->foreground, glyph->background) : 0;
    attr_t attributes = (glyph->bold ? A_BOLD : 0) | (glyph->underline ? A_UNDERLINE : 0);
    attr_set(attributes, (short)(pair > 0 ? pair : 0), NULL);
}

void cli_put_glyph(int x, int y, const hex_glyph *glyph)
{
    use_colours(glyph);
    mvaddstr(y, x, glyph->text);
}

void cli_pen_reserve(cli_pen *pen, int count)
{
    if (pen->x > pen->indent && pen->x + count > pen->box.width) {
        pen->x = pen->indent;
        pen->y++;
    }
}

static void put_character(const cli_pen *pen, const char *text, int style)
{
    static const attr_t attributes[] = {A_NORMAL, A_BOLD, A_DIM, A_REVERSE};
    int width = 0;
    size_t length = cli_character_size(text, &width);
    int x = pen->box.left + pen->x;
    int y = pen->box.top + pen->y;
    if (cli_is_symbol(*text)) {
        hex_glyph glyph = cli_symbol_glyph(*text, style, pen->look);
        cli_put_glyph(x, y, &glyph);
        return;
    }
    if (style >= CLI_COLOUR) {
        hex_glyph colour = hex_terminal_stone(pen->look, style - CLI_COLOUR);
        use_colours(&colour);
    } else {
        attr_set(attributes[style], 0, NULL);
    }
    mvaddnstr(y, x, width < 0 ? "?" : text, (int)length);
}

/* `styles` has one for each byte, or is NULL for `style` throughout. */
static void write_text(cli_pen *pen, const char *text, const uint8_t *styles, int style)
{
    bool starts_word = true;
    for (size_t at = 0, length = 1; text[at]; at += length) {
        int width = 0;
        length = cli_character_size(text + at, &width);
        width = abs(width);
        style = styles ? styles[at] : style;
        if (text[at] == '\n') {
            pen->x = pen->indent = 0;
            pen->y++;
        } else if (text[at] == CLI_STYLED_TAB) {
            pen->x = style > pen->x ? style : pen->x + 1;
            pen->indent = 2 * style < pen->box.width ? style : pen->indent;
        } else if (text[at] != ' ' || pen->x < pen->box.width) {
            int word = starts_word ? cli_word_width(text + at) : 0;
            cli_pen_reserve(pen, word > width && word <= pen->box.width ? word : width);
            if (pen->y >= 0 && pen->y < pen->box.height && pen->x + width <= pen->box.width) {
                put_character(pen, text + at, style);
            }
            pen->x += width;
        }
        starts_word = text[at] == ' ' || text[at] == '\n' || text[at] == CLI_STYLED_TAB;
    }
}

void cli_pen_text(cli_pen *pen, int style, const char *text)
{
    write_text(pen, text, NULL, style);
}

void cli_pen_styled(cli_pen *pen, const cli_styled *styled)
{
    write_text(pen, styled->text, styled->style, CLI_PLAIN);
}

int cli_styled_lines(const cli_styled *styled, int width)
{
    cli_pen pen = {.box.width = width};
    cli_pen_styled(&pen, styled);
    return pen.y + (pen.x > 0);
}
