/* Which character stands where, and how it looks. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "render/terminal/grid.h"

/* The hues follow the diagrams. Each reads on a dark and on a light background. */
static const struct {
    const char *stone[2], *threat[2]; /* In ASCII, and in Unicode. */
    int basic, rich;                  /* Among 8 colours, and among 256. */
} looks[HEX_MAX_PLAYERS] = {
    {{"X", "●"}, {"x", "○"}, 6, 33},  {{"O", "▲"}, {"o", "△"}, 3, 208},
    {{"#", "■"}, {"n", "□"}, 2, 35},  {{"@", "◆"}, {"a", "◇"}, 5, 169},
    {{"+", "✚"}, {"t", "✛"}, 1, 160}, {{"V", "▼"}, {"v", "▽"}, 4, 38},
    {{"S", "★"}, {"s", "☆"}, 3, 136}, {{"%", "♣"}, {"z", "♧"}, 5, 99},
    {{"Q", "♥"}, {"q", "♡"}, 2, 101}, {{"=", "♠"}, {"e", "♤"}, 1, 131},
};

/* A lit cell sets both of its colours, since the terminal's own are unknown. */
enum { BLACK = 0, RED = 1, WHITE = 7, RICH = 256 };
enum { RICH_BLACK = 16, RICH_WHITE = 231, RICH_GREY = 244, RICH_GLOW = 253, RICH_FOCUS = 226 };
enum { RICH_THREAT = 52 };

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
    hex_glyph glyph = plain(looks[player].stone[options->unicode]);
    glyph.foreground = colour_of(options, player);
    glyph.bold = has_colour(options);
    return glyph;
}

static hex_glyph threat(const hex_terminal_options *options, int player)
{
    hex_glyph glyph = plain(looks[player].threat[options->unicode]);
    glyph.foreground = options->colours >= RICH ? looks[player].rich : pick(options, WHITE, WHITE);
    glyph.background = pick(options, RED, RICH_THREAT);
    glyph.bold = has_colour(options);
    return glyph;
}

static hex_glyph for_legend(hex_glyph (*make)(const hex_terminal_options *, int),
                            const hex_terminal_options *options, int player)
{
    hex_terminal_options own;
    if (hex_struct_read(&own, sizeof own, options, NULL) != HEX_OK || player < 0 ||
        player >= HEX_MAX_PLAYERS) {
        return plain("?");
    }
    return make(&own, player);
}

hex_glyph hex_terminal_stone(const hex_terminal_options *options, int player)
{
    return for_legend(stone, options, player);
}

hex_glyph hex_terminal_threat(const hex_terminal_options *options, int player)
{
    return for_legend(threat, options, player);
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
static hex_glyph title_glyph(const hex_terminal *terminal, hex_text_place place, hex_glyph behind)
{
    const hex_text_layout *layout = &terminal->layout;
    char title[HEX_TEXT_TITLE_BYTES];
    int length = hex_text_title(layout, place.slice, title);
    place.x -= layout->title_x;
    if (place.x >= 0 && place.x < length) {
        return label(terminal, title[place.x], focus_is_at(terminal, place.slice, -1, 0));
    }
    hex_cell corner = hex_slice_cell(terminal->board, hex_slicing_usual(), place.slice, 0, 0);
    hex_faces faces = hex_board_faces(terminal->board, corner);
    for (int axis = 2, x = length + !layout->tight; axis < terminal->face_owners; axis++) {
        if (((faces.low | faces.high) >> axis & 1) && x++ == place.x) {
            return stone(&terminal->options, axis);
        }
    }
    return behind;
}

/* The top and bottom edges, and the column names that end on the top one. */
static hex_glyph edge_glyph(const hex_terminal *terminal, hex_text_place place)
{
    const hex_text_layout *layout = &terminal->layout;
    if (place.x < 0 || place.x >= layout->inside) {
        return plain(" ");
    }
    if (place.line <= 0 && place.x % (2 * layout->scale) == layout->scale) {
        int column = place.x / (2 * layout->scale);
        hex_name name = hex_column_name(column);
        int letter = (int)strlen(name.text) - 1 + place.line;
        if (letter >= 0) {
            return label(terminal, name.text[letter],
                         focus_is_at(terminal, place.slice, 1, column));
        }
    }
    return place.line < 0 ? plain(" ")
                          : on_face(terminal, plain(terminal->options.unicode ? "━" : "-"), 0);
}

static hex_glyph side_glyph(const hex_terminal *terminal)
{
    static const char *const sides[2][3] = {{"/", "|", "\\"}, {"╱", "│", "╲"}};
    hex_glyph glyph = plain(sides[terminal->options.unicode][terminal->layout.skew + 1]);
    glyph.bold = has_colour(&terminal->options);
    return on_face(terminal, glyph, 1);
}

static hex_glyph row_number_glyph(const hex_terminal *terminal, hex_text_place place, int row)
{
    char number[16];
    int digit = snprintf(number, sizeof number, "%d", row + 1) + 1 + place.x;
    return digit < 0 ? plain(" ")
                     : label(terminal, number[digit], focus_is_at(terminal, place.slice, 0, row));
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
    if (lights & HEX_LIT_THREAT) {
        return pick(&terminal->options, RED, RICH_THREAT);
    }
    return lights & HEX_LIT_NEIGHBOUR ? pick(&terminal->options, WHITE, RICH_GLOW)
                                      : HEX_DEFAULT_COLOUR;
}

/* Puts a glyph in the colours of a cell. */
static hex_glyph in_cell(const hex_terminal *terminal, hex_glyph glyph, hex_cell cell)
{
    const hex_terminal_options *options = &terminal->options;
    hex_shown_sign sign = terminal->signs[cell];
    int owner = sign.label || sign.hollow ? (int)sign.player : HEX_NO_PLAYER;
    owner = owner == HEX_NO_PLAYER ? (int)terminal->stones[cell] : owner;
    glyph.background = background_of(terminal, cell);
    if (terminal->lights[cell] & HEX_LIT_GROUP) {
        glyph.foreground = pick(options, BLACK, RICH_WHITE);
    } else if ((terminal->lights[cell] & (HEX_LIT_THREAT | HEX_LIT_FOCUS)) == HEX_LIT_THREAT) {
        glyph.foreground = pick(options, WHITE, owner < 0 ? RICH_WHITE : looks[owner].rich);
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
    hex_shown_sign sign = terminal->signs[cell];
    if (sign.label) {
        glyph = plain_char(sign.label);
        glyph.bold = has_colour(options);
    } else if (sign.hollow) {
        glyph = threat(options, sign.player);
    } else if (terminal->stones[cell] != HEX_NO_PLAYER) {
        glyph = stone(options, terminal->stones[cell]);
    }
    /* The colour of a group or a threat hides the glow of a cell that touches the focus. */
    glyph.underline = has_colour(options) && (lights & (HEX_LIT_GROUP | HEX_LIT_THREAT)) &&
                      (lights & HEX_LIT_NEIGHBOUR);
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

static hex_glyph row_glyph(const hex_terminal *terminal, hex_text_place place, int row)
{
    int scale = terminal->layout.scale;
    int column = place.x / (2 * scale);
    int offset = place.x % (2 * scale) - scale;
    hex_cell cell = hex_slice_cell(terminal->board, hex_slicing_usual(), place.slice, column, row);
    hex_cell before =
        hex_slice_cell(terminal->board, hex_slicing_usual(), place.slice, column - 1, row);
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
    hex_text_place place;
    if (!hex_text_place_at(layout, x, y, &place)) {
        return plain(" ");
    }
    if (place.line == -layout->letters) {
        return title_glyph(terminal, place, plain(" "));
    }
    if (place.line == layout->last_line && layout->tight) {
        return title_glyph(terminal, place, edge_glyph(terminal, place));
    }
    if (place.line <= 0 || place.line == layout->last_line) {
        return edge_glyph(terminal, place);
    }
    if (place.x == -1 || place.x == layout->inside) {
        return side_glyph(terminal);
    }
    if ((place.line - 1) % layout->scale != 0 || place.x > layout->inside) {
        return plain(" ");
    }
    int row = (place.line - 1) / layout->scale;
    return place.x < 0 ? row_number_glyph(terminal, place, row) : row_glyph(terminal, place, row);
}
