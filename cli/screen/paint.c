#include "cli/screen/paint.h"

#include <stdio.h>
#include <string.h>

#include <curses.h>

#include "base/deadline.h"
#include "cli/screen/arrange.h"

enum {
    MESSAGE_LINES = 2,
    FIXED_LINES = 3 + MESSAGE_LINES, /* The title, the prompt and the keys. */
    BAR_WIDTH = 16
};

static cli_pen pen_in(const struct cli_screen *screen, cli_box box)
{
    return (cli_pen){.box = box, .look = &screen->look};
}

static cli_pen pen_at(const struct cli_screen *screen, int top, int height)
{
    return pen_in(screen, (cli_box){1, top, COLS - 1, cli_within(height, 0, LINES - top)});
}

/* Keeps the cursor well away from the edge, so that its neighbours stay in sight too. */
static int scrolled(int scroll, int place, int window, int whole, bool follow)
{
    int margin = (window - 1) * 2 / 5;
    scroll = follow ? cli_within(scroll, place - (window - 1 - margin), place - margin) : scroll;
    return cli_within(scroll, 0, whole - window);
}

static void paint_board(struct cli_screen *screen)
{
    const cli_box *box = &screen->viewport;
    int x = 0;
    int y = 0;
    hex_terminal_locate(screen->grid, screen->cursor, &x, &y);
    screen->scroll_x = scrolled(screen->scroll_x, x, box->width, hex_terminal_width(screen->grid),
                                screen->follow_cursor);
    screen->scroll_y = scrolled(screen->scroll_y, y, box->height, hex_terminal_height(screen->grid),
                                screen->follow_cursor);
    for (y = 0; y < box->height; y++) {
        for (x = 0; x < box->width; x++) {
            hex_glyph glyph =
                hex_terminal_glyph(screen->grid, screen->scroll_x + x, screen->scroll_y + y);
            cli_put_glyph(box->left + x, box->top + y, &glyph);
        }
    }
}

/* The moves around the one that is on the board. */
static void paint_moves(const struct cli_screen *screen, const cli_view *view, cli_box box)
{
    const hex_game *game = view->history;
    int current = (int)hex_game_move_count(view->game);
    int rows = box.height - 1;
    int first = cli_within(current - rows / 2, 1, (int)hex_game_move_count(game) - rows + 1);
    cli_styled text = {0};
    cli_styled_add(&text, CLI_DIM, "  Moves\n");
    int number = 0;
    for (size_t i = 0; i < hex_game_action_count(game) && number < first + rows; i++) {
        hex_action move = hex_game_action(game, i);
        if (move.kind < HEX_EDIT_STONE && ++number >= first) {
            cli_styled_add(&text, CLI_DIM, "%4d ", number);
            cli_styled_stone(&text, move.player);
            cli_styled_add(&text, CLI_PLAIN, " ");
            cli_styled_add(&text, number == current ? CLI_REVERSE : CLI_PLAIN, "%.*s\n",
                           box.width - 8, hex_move_name(hex_game_board(game), move).text);
        }
    }
    cli_pen pen = pen_in(screen, box);
    cli_pen_styled(&pen, &text);
}

/* Gives the lines that it took. */
static int paint_panel(const struct cli_screen *screen, const cli_view *view, cli_box box,
                       bool beside)
{
    bool has_cursor = view->game && view->cursor && !screen->cursor_hidden;
    cli_room room = {.width = box.width,
                     .lines = cli_within(box.height, 0, LINES),
                     .beside = beside,
                     .unicode = screen->look.unicode,
                     .full_screen = true,
                     .cursor = has_cursor ? screen->cursor : HEX_NO_CELL};
    cli_styled text = {0};
    if (view->panel && room.lines > 0 && room.width > 0) {
        view->panel(view->context, &room, &text);
    }
    cli_pen pen = pen_in(screen, box);
    cli_pen_styled(&pen, &text);
    return pen.y + (pen.x > 0);
}

/* These two give the line below what they painted. */
static int paint_position(struct cli_screen *screen, const cli_view *view, cli_box space)
{
    hex_terminal_options options = screen->look;
    options.focus = view->cursor && !screen->cursor_hidden ? &screen->cursor : NULL;
    options.signs = view->signs ? view->signs->items : NULL;
    options.sign_count = view->signs ? view->signs->count : 0;
    cli_arrangement chosen =
        cli_arrange(view->game, options, space, view->panel_lines, view->history != NULL);
    screen->grid = chosen.grid;
    if (!chosen.grid) {
        cli_pen pen = pen_in(screen, space);
        cli_pen_text(&pen, CLI_BOLD, "There is not enough memory to show the board.");
        return space.top + space.height;
    }
    screen->viewport = chosen.board;
    paint_board(screen);
    if (chosen.moves.width > 0) {
        paint_moves(screen, view, chosen.moves);
    }
    int lines = paint_panel(screen, view, chosen.panel, chosen.beside);
    return chosen.beside ? space.top + space.height
                         : chosen.panel.top + cli_within(lines, view->panel_lines, LINES);
}

static int paint_menu(struct cli_screen *screen, const cli_view *view, cli_box space)
{
    int count = (int)view->choice_count;
    int rows = cli_within(count, 0, cli_within(space.height - 1 - view->panel_lines, 1, LINES));
    screen->viewport = (cli_box){1, space.top + 1, COLS - 1, rows};
    screen->scroll_y =
        scrolled(screen->scroll_y, (int)screen->choice, rows, count, screen->follow_cursor);
    int column = 0;
    for (int i = 0; i < count; i++) {
        const char *tab = strchr(view->choices[i], '\t');
        column = tab ? cli_within((int)(tab - view->choices[i]), column, COLS) : column;
    }
    for (int row = 0; row < rows; row++) {
        const char *choice = view->choices[screen->scroll_y + row];
        bool chosen = screen->scroll_y + row == (int)screen->choice;
        int first = (int)strcspn(choice, "\t");
        cli_styled text = {0};
        cli_styled_add(&text, CLI_BOLD, chosen ? "> " : "  ");
        cli_styled_add(&text, chosen ? CLI_REVERSE : CLI_BOLD, "%.*s", first, choice);
        cli_styled_tab(&text, column + 4);
        cli_styled_add(&text, CLI_PLAIN, "%s", choice + first + (choice[first] != '\0'));
        cli_pen pen = pen_at(screen, screen->viewport.top + row, 1);
        cli_pen_styled(&pen, &text);
    }
    int top = screen->viewport.top + rows + (rows > 0);
    cli_box below = {1, top, COLS - 1, space.top + space.height - top};
    return top + cli_within(paint_panel(screen, view, below, false) + 1, view->panel_lines, LINES);
}

/* Ends a text that is too wide at the last comma that fits. */
static void drop_clauses(char *text, int room)
{
    for (size_t at = strlen(text); at-- > 0 && cli_text_width(text) > room;) {
        if (text[at] == ',' && text[at + 1] == ' ') {
            text[at] = '\0';
        }
    }
}

static void paint_title(const struct cli_screen *screen, const cli_view *view)
{
    static const char *const arrows[2][4] = {{" <", " ^", " v", " >"}, {" ←", " ↑", " ↓", " →"}};
    const cli_box *box = &screen->viewport;
    int width = screen->grid ? hex_terminal_width(screen->grid) : 0;
    int height = screen->grid ? hex_terminal_height(screen->grid) : (int)view->choice_count;
    const bool hidden[] = {screen->grid && screen->scroll_x > 0, screen->scroll_y > 0,
                           screen->scroll_y + box->height < height,
                           screen->scroll_x + box->width < width};
    cli_styled text = {0};
    for (int side = 0; side < 4; side++) {
        if (hidden[side]) {
            cli_styled_add(&text, CLI_REVERSE, "%s%s", text.length ? "" : " more",
                           arrows[screen->look.unicode][side]);
        }
    }
    cli_styled_add(&text, CLI_REVERSE, "   %s ", view->status ? view->status : "");
    mvhline(0, 0, ' ' | A_REVERSE, COLS);
    cli_pen pen = pen_at(screen, 0, 1);
    int room = cli_within(pen.box.width - cli_text_width(text.text), 0, COLS);
    pen.x = room;
    cli_pen_styled(&pen, &text);

    text = (cli_styled){0};
    cli_styled_add(&text, CLI_REVERSE, "%s", view->title ? view->title : "");
    drop_clauses(text.text, room);
    pen = pen_in(screen, (cli_box){1, 0, room, 1});
    cli_pen_styled(&pen, &text);
}

static void paint_bar(cli_pen *pen, double done)
{
    static const char *const marks[2][2] = {{".", "#"}, {"─", "━"}};
    pen->x++;
    for (int i = 0; i < BAR_WIDTH && done >= 0; i++) {
        bool reached = i < done * BAR_WIDTH;
        cli_pen_text(pen, reached ? CLI_BOLD : CLI_DIM, marks[pen->look->unicode][reached]);
    }
}

/* Leaves the terminal's own cursor at the end of what was typed. */
static void paint_prompt(const struct cli_screen *screen, const cli_view *view, int top)
{
    cli_pen pen = pen_at(screen, top, 1);
    if (view->prompt && view->prompt->length > 0) {
        cli_pen_styled(&pen, view->prompt);
        cli_pen_text(&pen, CLI_PLAIN,
                     view->busy || cli_styled_is_sentence(view->prompt) ? "" : ":");
    }
    if (view->busy) {
        paint_bar(&pen, view->progress);
    }
    const char *typed = screen->typed;
    if (*typed && (pen.y > 0 || pen.x + 2 + cli_text_width(typed) > pen.box.width)) {
        move(top, 0);
        clrtoeol();
        pen = pen_at(screen, top, 1);
    }
    while (*typed && pen.x + 2 + cli_text_width(typed) > pen.box.width) {
        typed++;
    }
    pen.x += pen.x > 0;
    cli_pen_text(&pen, CLI_BOLD, typed);
    move(top, cli_within(pen.y ? COLS : pen.box.left + pen.x, 0, COLS - 1));
}

static void paint_keys(const struct cli_screen *screen, const cli_key *keys)
{
    static const char *const names[][2] = {
        {"Enter", "Enter"}, {"Esc", "Esc"}, {"Tab", "Tab"}, {"Shift-Tab", "Shift-Tab"},
        {"Left", "←"},      {"Right", "→"}, {"Up", "↑"},    {"Down", "↓"},
        {"Home", "Home"},   {"End", "End"}};
    cli_pen pen = pen_at(screen, LINES - 1, 1);
    for (; keys && keys->word; keys++) {
        char character[] = {(char)keys->key, '\0'};
        const char *name = keys->key >= CLI_KEY_ENTER
                               ? names[keys->key - CLI_KEY_ENTER][screen->look.unicode]
                           : keys->key == ' ' ? "Space"
                           : keys->key        ? character
                                              : keys->word;
        const char *label = keys->label && strcmp(keys->label, name) == 0 ? "" : keys->label;
        if (label) {
            cli_pen_reserve(&pen, cli_text_width(name) + !!*label + cli_text_width(label));
            cli_pen_text(&pen, CLI_BOLD, name);
            pen.x += !!*label;
            cli_pen_text(&pen, CLI_DIM, label);
            pen.x += 2;
        }
    }
}

static void paint_page(struct cli_screen *screen)
{
    static const cli_key keys[] = {{0, "Arrows", "scroll"}, {0, "Any other key", "back"}, {0}};
    cli_pen pen = pen_at(screen, 0, LINES - 1);
    int hidden = cli_styled_lines(&screen->page, pen.box.width) - pen.box.height;
    screen->page_scroll = cli_within(screen->page_scroll, 0, hidden);
    pen.y = -screen->page_scroll;
    cli_pen_styled(&pen, &screen->page);
    paint_keys(screen, screen->page_scroll < hidden ? keys : keys + 1);
}

static void paint_view(struct cli_screen *screen, const cli_view *view)
{
    cli_box space = {0, 1, COLS, LINES - FIXED_LINES};
    hex_terminal_free(screen->grid);
    screen->grid = NULL;
    int below = view->game && !view->choice_count ? paint_position(screen, view, space)
                                                  : paint_menu(screen, view, space);
    screen->follow_cursor = false;
    paint_title(screen, view);
    /* A long message pushes the prompt up, over the end of the panel. */
    int lines = cli_within(cli_styled_lines(&screen->message, COLS - 1), MESSAGE_LINES, LINES / 3);
    int prompt = cli_within(below, 0, LINES - 2 - lines);
    move(prompt, 0);
    if (prompt < below) {
        clrtobot();
    }
    cli_pen pen = pen_at(screen, prompt + 1, LINES - 2 - prompt);
    cli_pen_styled(&pen, &screen->message);
    paint_keys(screen, view->keys);
    paint_prompt(screen, view, prompt);
}

void cli_paint(struct cli_screen *screen, const cli_view *view)
{
    erase();
    if (screen->page.length) {
        paint_page(screen);
    } else {
        paint_view(screen, view);
    }
    refresh();
    screen->painted = hex_seconds();
}

void cli_paint_progress(struct cli_screen *screen, double done)
{
    move(LINES - 1, 0);
    clrtoeol();
    cli_pen pen = pen_at(screen, LINES - 1, 1);
    cli_pen_text(&pen, CLI_BOLD, screen->label);
    paint_bar(&pen, done);
    refresh();
    screen->painted = hex_seconds();
}
