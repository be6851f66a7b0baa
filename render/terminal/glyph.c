/* Which character stands where, and how it looks. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "render/terminal/grid.h"

/* The hues follow the diagrams. Each reads on a dark and on a light background. */
static const struct {
    const char *ascii, *unicode;
    int basic, rich; /* Among 8 colours, and among 256. */
} looks[HEX_MAX_PLAYERS] = {
    {"X", "●", 6, 33},  {"O", "▲", 3, 208}, {"#", "■", 2, 35},  {"@", "◆", 5, 169},
    {"+", "✚", 1, 160}, {"V", "▼", 4, 38},  {"S", "★", 3, 136}, {"%", "♣", 5, 99},
    {"Q", "♥", 2, 101}, {"=", "♠", 1, 131},
};

/* A lit cell sets both of its colours, since the terminal's own are unknown. */
enum { BLACK = 0, WHITE = 7, RICH = 256 };
enum { RICH_BLACK = 16, RICH_WHITE = 231, RICH_GREY = 244, RICH_GLOW = 253, RICH_FOCUS = 226 };

static const struct bracket {
    int light;
    const char *open, *close;
    bool with_colour; /* False where a background does the job. */
} brackets[] = {
    {HEX_LIT_FOCUS, "[", "]", true},
    {HEX_LIT_LATEST, "<", ">", true},
    {HEX_LIT_GROUP, "{", "}", false},
    {HEX_LIT_NEIGHBOUR, "(", ")", false},
    {0, " ", " ", true},
};

static hex_glyph plain(const char *text)
{
    hex_glyph glyph = {
        .foreground = HEX_DEFAULT_COLOUR, .background = HEX_DEFAULT_COLOUR, .cell = HEX_NO_CELL};
    memcpy(glyph.text, text, strnlen(text, sizeof glyph.text - 1));
    return glyph;
}

static hex_glyph plain_char(char c)
{
    return plain((char[]){c, '\0'});
}

static bool has_colour(const hex_terminal_options *options)
{
    return options->colours > WHITE;
}

static int pick(const hex_terminal_options *options, int basic, int rich)
{
    return options->colours >= RICH ? rich : has_colour(options) ? basic : HEX_DEFAULT_COLOUR;
}

static int colour_of(const hex_terminal_options *options, int player)
{
    return pick(options, looks[player].basic, looks[player].rich);
}

static hex_glyph stone(const hex_terminal_options *options, int player)
{
    hex_glyph glyph = plain(options->unicode ? looks[player].unicode : looks[player].ascii);
    glyph.foreground = colour_of(options, player);
    glyph.bold = has_colour(options);
    return glyph;
}

hex_glyph hex_terminal_stone(const hex_terminal_options *options, int player)
{
    hex_terminal_options own;
    if (hex_struct_read(&own, sizeof own, options, NULL) != HEX_OK || player < 0 ||
        player >= HEX_MAX_PLAYERS) {
        return plain("?");
    }
    return stone(&own, player);
}

static hex_glyph on_face(const hex_terminal *terminal, hex_glyph glyph, int axis)
{
    const hex_terminal_options *options = &terminal->options;
    glyph.foreground = axis < terminal->face_owners ? colour_of(options, axis)
                                                    : pick(options, HEX_DEFAULT_COLOUR, RICH_GREY);
    return glyph;
}

/* A row number, column letter or title stands out when the focus has that coordinate. */
static hex_glyph label(const hex_terminal *terminal, char c, bool of_focus)
{
    hex_glyph glyph = plain_char(c);
    glyph.bold = glyph.underline = of_focus && has_colour(&terminal->options);
    return glyph;
}

static bool focus_is_at(const hex_terminal *terminal, uint64_t slice, int axis, int value)
{
    if (terminal->focus == HEX_NO_CELL ||
        hex_slice_of(terminal->board, hex_slicing_usual(), terminal->focus) != slice) {
        return false;
    }
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(terminal->board, terminal->focus, at);
    return axis < 0 || at[axis] == value;
}

/* The title, then the stone of each player for whom the whole slice is a face. */
static hex_glyph title_glyph(const hex_terminal *terminal, hex_text_spot spot)
{
    char title[HEX_TEXT_TITLE_BYTES];
    int length = hex_text_title(terminal->board, spot.slice, title);
    spot.x -= terminal->layout.title_x;
    if (spot.x >= 0 && spot.x < length) {
        return label(terminal, title[spot.x], focus_is_at(terminal, spot.slice, -1, 0));
    }
    hex_cell corner = hex_slice_cell(terminal->board, hex_slicing_usual(), spot.slice, 0, 0);
    hex_faces faces = hex_board_faces(terminal->board, corner);
    for (int axis = 2, x = length + 1; axis < terminal->face_owners; axis++) {
        if (((faces.low | faces.high) >> axis & 1) && x++ == spot.x) {
            return stone(&terminal->options, axis);
        }
    }
    return plain(" ");
}

/* The top and bottom edges, and the column names that end on the top one. */
static hex_glyph edge_glyph(const hex_terminal *terminal, hex_text_spot spot)
{
    const hex_text_layout *layout = &terminal->layout;
    if (spot.x < 0 || spot.x >= layout->inside) {
        return plain(" ");
    }
    if (spot.line <= 0 && spot.x % (2 * layout->scale) == layout->scale) {
        int column = spot.x / (2 * layout->scale);
        hex_name name = hex_column_name(column);
        int place = (int)strlen(name.text) - 1 + spot.line;
        if (place >= 0) {
            return label(terminal, name.text[place], focus_is_at(terminal, spot.slice, 1, column));
        }
    }
    return spot.line < 0 ? plain(" ")
                         : on_face(terminal, plain(terminal->options.unicode ? "━" : "-"), 0);
}

static hex_glyph side_glyph(const hex_terminal *terminal)
{
    static const char *const sides[2][3] = {{"/", "|", "\\"}, {"╱", "│", "╲"}};
    hex_glyph glyph = plain(sides[terminal->options.unicode][terminal->layout.skew + 1]);
    glyph.bold = has_colour(&terminal->options);
    return on_face(terminal, glyph, 1);
}

static hex_glyph row_number_glyph(const hex_terminal *terminal, hex_text_spot spot, int row)
{
    char number[16];
    int place = snprintf(number, sizeof number, "%d", row + 1) + 1 + spot.x;
    return place < 0 ? plain(" ")
                     : label(terminal, number[place], focus_is_at(terminal, spot.slice, 0, row));
}

static int lights_of(const hex_terminal *terminal, hex_cell cell)
{
    return cell == HEX_NO_CELL ? 0 : terminal->lights[cell];
}

static int background_of(const hex_terminal *terminal, hex_cell cell)
{
    int lights = lights_of(terminal, cell);
    if (lights & HEX_LIT_GROUP) {
        return colour_of(&terminal->options, terminal->stones[cell]);
    }
    if (lights & HEX_LIT_FOCUS) {
        return pick(&terminal->options, WHITE, RICH_FOCUS);
    }
    return lights & HEX_LIT_NEIGHBOUR ? pick(&terminal->options, WHITE, RICH_GLOW)
                                      : HEX_DEFAULT_COLOUR;
}

/* Puts a glyph in the colours of a cell. */
static hex_glyph in_cell(const hex_terminal *terminal, hex_glyph glyph, hex_cell cell)
{
    const hex_terminal_options *options = &terminal->options;
    int owner = (int)terminal->stones[cell];
    glyph.background = background_of(terminal, cell);
    if (terminal->lights[cell] & HEX_LIT_GROUP) {
        glyph.foreground = pick(options, BLACK, RICH_WHITE);
    } else if (glyph.background != HEX_DEFAULT_COLOUR) {
        glyph.foreground = pick(options, BLACK, owner < 0 ? RICH_BLACK : looks[owner].rich);
    } else if (owner != HEX_NO_PLAYER) {
        glyph.foreground = colour_of(options, owner);
    }
    /* Among 8 colours, bold black is grey. */
    glyph.bold = glyph.bold && glyph.foreground != BLACK;
    return glyph;
}

static hex_glyph cell_glyph(const hex_terminal *terminal, hex_cell cell)
{
    const hex_terminal_options *options = &terminal->options;
    int lights = terminal->lights[cell];
    hex_glyph glyph = plain(options->unicode ? "·" : ".");
    if (terminal->stones[cell] != HEX_NO_PLAYER) {
        glyph = stone(options, terminal->stones[cell]);
        /* A group's colour hides the glow, so its stones that touch the focus need a sign. */
        glyph.underline =
            has_colour(options) && (lights & HEX_LIT_GROUP) && (lights & HEX_LIT_NEIGHBOUR);
    } else if (lights & HEX_LIT_MARK) {
        glyph = plain("*");
        glyph.bold = has_colour(options);
    }
    return in_cell(terminal, glyph, cell);
}

static const struct bracket *bracket_of(const hex_terminal *terminal, hex_cell cell)
{
    const struct bracket *bracket = brackets;
    while (bracket->light && !((lights_of(terminal, cell) & bracket->light) &&
                               (bracket->with_colour || !has_colour(&terminal->options)))) {
        bracket++;
    }
    return bracket;
}

/* The place between two cells, either of which may be missing. The stronger bracket takes it, and a
 * run of cells that are lit alike shares one pair. */
static hex_glyph gap_glyph(const hex_terminal *terminal, hex_cell left, hex_cell right)
{
    const struct bracket *closing = bracket_of(terminal, left);
    const struct bracket *opening = bracket_of(terminal, right);
    if (closing != opening) {
        hex_glyph glyph = plain(closing < opening ? closing->close : opening->open);
        glyph.bold = has_colour(&terminal->options);
        return in_cell(terminal, glyph, closing < opening ? left : right);
    }
    hex_glyph glyph = plain(" ");
    int before = background_of(terminal, left);
    int after = background_of(terminal, right);
    if (terminal->layout.scale > 1 || before == after) {
        glyph.background = left == HEX_NO_CELL ? after : before;
    } else if (terminal->options.unicode) {
        /* Half a block gives each cell its share, where the terminal's own colour can be behind. */
        glyph = plain(before == HEX_DEFAULT_COLOUR ? "▐" : "▌");
        glyph.foreground = before == HEX_DEFAULT_COLOUR ? after : before;
        glyph.background = before == HEX_DEFAULT_COLOUR ? before : after;
    }
    return glyph;
}

static hex_glyph row_glyph(const hex_terminal *terminal, hex_text_spot spot, int row)
{
    int scale = terminal->layout.scale;
    int column = spot.x / (2 * scale);
    int offset = spot.x % (2 * scale) - scale;
    hex_cell cell = hex_slice_cell(terminal->board, hex_slicing_usual(), spot.slice, column, row);
    hex_cell before =
        hex_slice_cell(terminal->board, hex_slicing_usual(), spot.slice, column - 1, row);
    hex_glyph glyph = plain(" ");
    if (offset == 0) {
        glyph = cell_glyph(terminal, cell);
    } else if (offset == -1) {
        glyph = gap_glyph(terminal, scale == 1 ? before : HEX_NO_CELL, cell);
    } else if (offset == 1) {
        glyph = gap_glyph(terminal, cell, HEX_NO_CELL);
    }
    glyph.cell = cell == HEX_NO_CELL ? before : cell;
    return glyph;
}

hex_glyph hex_terminal_glyph(const hex_terminal *terminal, int x, int y)
{
    const hex_text_layout *layout = &terminal->layout;
    hex_text_spot spot;
    if (!hex_text_spot_at(layout, x, y, &spot)) {
        return plain(" ");
    }
    if (spot.line == -layout->letters) {
        return title_glyph(terminal, spot);
    }
    if (spot.line <= 0 || spot.line == layout->last_line) {
        return edge_glyph(terminal, spot);
    }
    if (spot.x == -1 || spot.x == layout->inside) {
        return side_glyph(terminal);
    }
    if ((spot.line - 1) % layout->scale != 0 || spot.x > layout->inside) {
        return plain(" ");
    }
    int row = (spot.line - 1) / layout->scale;
    return spot.x < 0 ? row_number_glyph(terminal, spot, row) : row_glyph(terminal, spot, row);
}
