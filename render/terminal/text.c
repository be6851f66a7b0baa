/* The grid as lines of text. */
#include <string.h>

#include "base/buffer.h"
#include "render/terminal/grid.h"

static const hex_glyph UNSTYLED = {.foreground = HEX_DEFAULT_COLOUR,
                                   .background = HEX_DEFAULT_COLOUR};

static bool same_style(const hex_glyph *a, const hex_glyph *b)
{
    return a->foreground == b->foreground && a->background == b->background && a->bold == b->bold &&
           a->underline == b->underline;
}

/* `base` is 30 for the foreground and 40 for the background. */
static void add_colour(hex_buffer *text, int base, int colour)
{
    if (colour >= 8) {
        hex_buffer_printf(text, ";%d;5;%d", base + 8, colour);
    } else if (colour != HEX_DEFAULT_COLOUR) {
        hex_buffer_printf(text, ";%d", base + colour);
    }
}

static void add_glyph(hex_buffer *text, const hex_glyph *glyph, const hex_glyph *before)
{
    if (!same_style(glyph, before)) {
        hex_buffer_printf(text, "\033[0%s%s", glyph->bold ? ";1" : "",
                          glyph->underline ? ";4" : "");
        add_colour(text, 30, glyph->foreground);
        add_colour(text, 40, glyph->background);
        hex_buffer_text(text, "m");
    }
    hex_buffer_text(text, glyph->text);
}

static void add_line(hex_buffer *text, const hex_terminal *terminal, int y)
{
    int end = terminal->layout.width;
    while (end > 0 && strcmp(hex_terminal_glyph(terminal, end - 1, y).text, " ") == 0) {
        end--;
    }
    hex_glyph before = UNSTYLED;
    for (int x = 0; x < end; x++) {
        hex_glyph glyph = hex_terminal_glyph(terminal, x, y);
        add_glyph(text, &glyph, &before);
        before = glyph;
    }
    add_glyph(text, &UNSTYLED, &before);
    hex_buffer_text(text, "\n");
}

static void add_legend(hex_buffer *text, const hex_terminal *terminal, int players)
{
    for (int player = 0; player < players; player++) {
        hex_glyph stone = hex_terminal_stone(&terminal->options, player);
        add_glyph(text, &stone, &UNSTYLED);
        add_glyph(text, &UNSTYLED, &stone);
        hex_buffer_printf(text, " player %d: %s\n", player + 1,
                          player < terminal->face_owners
                              ? hex_goal_faces_name(terminal->board, player).text
                              : "a wall that stops player 1");
    }
}

hex_status hex_terminal_text(const hex_game *game, const hex_terminal_options *options,
                             hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_terminal *terminal = NULL;
    HEX_TRY(hex_terminal_create(game, options, &terminal, err));
    int width = terminal->layout.width;
    int height = terminal->layout.height;
    if ((int64_t)width * height > HEX_MAX_TERMINAL_TEXT) {
        hex_terminal_free(terminal);
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "as text the board would be %d by %d characters; the limit is %d in all",
                        width, height, HEX_MAX_TERMINAL_TEXT);
    }
    hex_buffer text = {0};
    for (int y = 0; y < height; y++) {
        add_line(&text, terminal, y);
    }
    if (terminal->options.legend) {
        add_legend(&text, terminal, hex_game_players(game));
    }
    hex_terminal_free(terminal);
    return hex_buffer_finish(&text, out, err);
}
