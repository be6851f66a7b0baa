#include "cli/screen/keys.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include <curses.h>

#include <ndhex/slice.h>

#include "cli/screen/console.h"
#include "cli/screen/entries.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 27, DELETE = 127, WHEEL_LINES = 3 };

static const cli_event NO_EVENT = {.word = "", .operand = ""};

static void move_cursor(struct cli_screen *screen, hex_cell cell)
{
    screen->cursor = cell;
    screen->cursor_hidden = false;
    screen->follow_cursor = true;
}

static void clear_message(struct cli_screen *screen)
{
    screen->message.length = 0;
    screen->message.text[0] = '\0';
    screen->tone = CLI_ANSWER;
}

static void enter_line(struct cli_screen *screen, const char *line)
{
    snprintf(screen->input.line, sizeof screen->input.line, "%s", line);
    screen->rest = screen->input.line;
    screen->typed[0] = '\0';
    clear_message(screen);
}

static cli_event pick(struct cli_screen *screen, cli_event_kind kind, int step)
{
    clear_message(screen);
    cli_event event = {kind, screen->cursor, "", "", screen->choice, step};
    return event;
}

static void step(struct cli_screen *screen, int right, int down, bool whole_slice)
{
    hex_cell cell = screen->cursor;
    for (int left = whole_slice ? hex_board_extent(screen->board, right != 0) : 1;
         left > 0 && screen->grid; left--) {
        hex_cell next = hex_terminal_step(screen->grid, cell, right, down);
        if (next == cell) {
            cell = screen->cursor;
            break;
        }
        cell = next;
    }
    screen->typed[0] = '\0';
    move_cursor(screen, cell);
}

static void next_slice(struct cli_screen *screen, bool forwards)
{
    uint64_t cells = hex_board_cells(screen->board);
    uint64_t slice = cells / hex_slice_count(screen->board, hex_slicing_usual());
    screen->typed[0] = '\0';
    move_cursor(screen, (screen->cursor + (forwards ? slice : cells - slice)) % cells);
}

static char *last_word(char *text)
{
    char *space = strrchr(text, ' ');
    return space ? space + 1 : text;
}

/* Writes a cell's name out before the next one moves the cursor to another slice. */
static void complete_cell(struct cli_screen *screen)
{
    char *word = last_word(screen->typed);
    hex_cell cell = HEX_NO_CELL;
    if (cli_entry_cell(screen, word, &cell)) {
        snprintf(word, sizeof screen->typed - (size_t)(word - screen->typed), "%s",
                 hex_cell_name(screen->board, cell).text);
    }
}

static void edit(struct cli_screen *screen, const cli_view *view, int key)
{
    if (key == ' ' && view->game) {
        complete_cell(screen);
    }
    size_t length = strlen(screen->typed);
    if (key == KEY_BACKSPACE || key == DELETE || key == CONTROL('H')) {
        /* All the bytes of a UTF-8 character go together. */
        while (length > 0 && ((unsigned char)screen->typed[--length] & 0xc0) == 0x80) {
        }
    } else if (key >= ' ' + !length && key <= UCHAR_MAX && length + 1 < sizeof screen->typed) {
        screen->typed[length++] = (char)key;
    } else {
        return;
    }
    screen->typed[length] = '\0';
    hex_cell cell = HEX_NO_CELL;
    if (view->game && cli_entry_cell(screen, last_word(screen->typed), &cell)) {
        move_cursor(screen, cell);
    }
}

/* A click picks only the cell at the cursor. Where the terminal reports motion the cursor is there
 * already; elsewhere the first click looks and the second picks. */
static cli_event use_mouse(struct cli_screen *screen, const cli_view *view, cli_mouse mouse)
{
    int x = mouse.x - screen->viewport.left;
    int y = mouse.y - screen->viewport.top;
    if (mouse.wheel) {
        int *scroll = screen->page.length ? &screen->page_scroll
                      : mouse.shifted     ? &screen->scroll_x
                                          : &screen->scroll_y;
        *scroll += WHEEL_LINES * mouse.wheel;
        return NO_EVENT;
    }
    if (screen->page.length || x < 0 || y < 0 || x >= screen->viewport.width ||
        y >= screen->viewport.height || (screen->typed[0] && !mouse.clicked)) {
        return NO_EVENT;
    }
    if (view->choice_count) {
        screen->choice = (size_t)cli_within(y + screen->scroll_y, 0, (int)view->choice_count - 1);
        return mouse.clicked ? pick(screen, CLI_EVENT_CHOICE, 0) : NO_EVENT;
    }
    hex_cell cell =
        view->cursor && screen->grid
            ? hex_terminal_glyph(screen->grid, x + screen->scroll_x, y + screen->scroll_y).cell
            : HEX_NO_CELL;
    if (cell == HEX_NO_CELL) {
        return NO_EVENT;
    }
    bool picked = mouse.clicked && cell == screen->cursor && !screen->cursor_hidden;
    screen->typed[0] = '\0';
    screen->cursor = cell;
    screen->cursor_hidden = false;
    return picked ? pick(screen, CLI_EVENT_CELL, 0) : NO_EVENT;
}

static const struct arrow {
    int plain, shifted, right, down;
} arrows[] = {{KEY_LEFT, KEY_SLEFT, -1, 0},
              {KEY_RIGHT, KEY_SRIGHT, 1, 0},
              {KEY_UP, KEY_SR, 0, -1},
              {KEY_DOWN, KEY_SF, 0, 1},
              {0}};

static const struct arrow *arrow_of(int key)
{
    const struct arrow *arrow = arrows;
    while (arrow->plain && key != arrow->plain && key != arrow->shifted) {
        arrow++;
    }
    return arrow;
}

static int plain_key(int key)
{
    static const int names[][2] = {
        {'\r', CLI_KEY_ENTER},    {'\n', CLI_KEY_ENTER},    {KEY_ENTER, CLI_KEY_ENTER},
        {ESCAPE, CLI_KEY_ESCAPE}, {'\t', CLI_KEY_TAB},      {KEY_BTAB, CLI_KEY_BACK_TAB},
        {KEY_LEFT, CLI_KEY_LEFT}, {KEY_UP, CLI_KEY_UP},     {KEY_RIGHT, CLI_KEY_RIGHT},
        {KEY_DOWN, CLI_KEY_DOWN}, {KEY_HOME, CLI_KEY_HOME}, {KEY_END, CLI_KEY_END},
        {KEY_F(1), '?'}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (key == names[i][0]) {
            return names[i][1];
        }
    }
    return key;
}

static bool use_short_cut(struct cli_screen *screen, const cli_view *view, int key)
{
    for (const cli_key *each = view->keys; each && each->word && !screen->typed[0]; each++) {
        if (each->key && each->key == plain_key(key) && *each->word) {
            enter_line(screen, each->word);
            return true;
        }
    }
    return false;
}

static cli_event use_key_on_view(struct cli_screen *screen, const cli_view *view, int key)
{
    const struct arrow *arrow = arrow_of(key);
    bool forwards = key == '\t' || key == KEY_NPAGE;
    bool has_cursor = view->game && view->cursor;
    if (plain_key(key) == CLI_KEY_ENTER && screen->typed[0]) {
        enter_line(screen, screen->typed);
    } else if (plain_key(key) == CLI_KEY_ENTER && view->choice_count) {
        return pick(screen, CLI_EVENT_CHOICE, 0);
    } else if (plain_key(key) == CLI_KEY_ENTER && has_cursor) {
        bool shown = !screen->cursor_hidden;
        move_cursor(screen, screen->cursor);
        return shown ? pick(screen, CLI_EVENT_CELL, 0) : NO_EVENT;
    } else if (key == ESCAPE || key == CONTROL('U')) {
        screen->typed[0] = '\0';
        clear_message(screen);
    } else if (arrow->right && view->choice_count) {
        return pick(screen, CLI_EVENT_CHOICE, arrow->right);
    } else if (arrow->down && view->choice_count) {
        size_t count = view->choice_count;
        screen->choice = (screen->choice + (arrow->down > 0 ? 1 : count - 1)) % count;
        screen->follow_cursor = true;
    } else if (arrow->plain && has_cursor) {
        step(screen, arrow->right, arrow->down, key == arrow->shifted);
    } else if ((forwards || key == KEY_BTAB || key == KEY_PPAGE) && has_cursor) {
        next_slice(screen, forwards);
    } else {
        edit(screen, view, key);
    }
    return NO_EVENT;
}

static cli_event use_key(struct cli_screen *screen, const cli_view *view, int key)
{
    if (key == CONTROL('D') && !screen->typed[0]) {
        screen->ended = true;
    } else if (key == CONTROL('Z')) {
        cli_console_suspend();
    } else if (key == CONTROL('L') || key == KEY_RESIZE) {
        clearok(curscr, TRUE);
        screen->follow_cursor = true;
    } else if (screen->page.length) {
        screen->page_scroll += arrow_of(key)->down;
        screen->page.length = arrow_of(key)->down ? screen->page.length : 0;
    } else if (!use_short_cut(screen, view, key)) {
        return use_key_on_view(screen, view, key);
    }
    return NO_EVENT;
}

bool cli_take_keys(struct cli_screen *screen, const cli_view *view, cli_event *out)
{
    bool any = false;
    *out = NO_EVENT;
    while (out->kind == CLI_EVENT_NONE && !screen->rest && !screen->ended && !cli_interrupted()) {
        cli_mouse mouse;
        int key = cli_console_key(&mouse);
        if (key == ERR) {
            break;
        }
        *out = key == KEY_MOUSE ? use_mouse(screen, view, mouse) : use_key(screen, view, key);
        any = true;
    }
    return any;
}
