#include "cli/screen/lines.h"

#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/cells.h"
#include "cli/screen/print.h"

enum { TICK_MS = 50, USUAL_WIDTH = 80, PANEL_LINES = 100 };

/* FNV-1a. */
static uint64_t add_to_hash(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)data)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static uint64_t hash_board(const cli_view *view)
{
    size_t actions = hex_game_action_count(view->game);
    uint64_t hash = add_to_hash(1, &actions, sizeof actions);
    hash =
        add_to_hash(hash, hex_game_stones(view->game), hex_board_cells(hex_game_board(view->game)));
    for (size_t i = 0; view->signs && i < view->signs->count; i++) {
        hex_terminal_sign sign = view->signs->items[i];
        const int64_t fields[] = {(int64_t)sign.cell, sign.kind, sign.player, sign.label};
        hash = add_to_hash(hash, fields, sizeof fields);
    }
    return hash;
}

static bool is_new(uint64_t *printed, uint64_t hash)
{
    bool differs = *printed != hash;
    *printed = hash;
    return differs;
}

void cli_lines_break(struct cli_screen *screen)
{
    cli_progress_finish(&screen->progress);
    screen->progress.label = NULL;
    fputs(screen->prompted && screen->terminal ? "\n" : "", stdout);
    screen->prompted = false;
}

/* A program that reads a pipe wants one fact on one line, so only a terminal's lines wrap. */
static void print_styled(const struct cli_screen *screen, const cli_styled *text)
{
    hex_terminal_options look = screen->look;
    look.width = look.width ? look.width : INT_MAX;
    cli_styled_print(text, screen->words ? NULL : &look);
}

void cli_lines_print(struct cli_screen *screen, const cli_styled *text)
{
    cli_lines_break(screen);
    print_styled(screen, text);
    if (text->length > 0 && text->text[text->length - 1] != '\n') {
        putchar('\n');
    }
    fflush(stdout);
}

static void print_neighbours(const hex_board *board, hex_cell focus)
{
    hex_cells near = {calloc(hex_board_step_count(board) + 1, sizeof *near.cells), 0};
    if (near.cells) {
        near.count = hex_board_neighbours(board, focus, near.cells);
        printf("%s touches %zu cell%s:\n", hex_cell_name(board, focus).text, near.count,
               hex_plural(near.count));
        cli_print_cells(board, &near);
    }
    free(near.cells);
}

static void print_board(const struct cli_screen *screen, const cli_view *view)
{
    hex_terminal_options options = cli_board_options();
    options.focus = screen->show_focus ? &screen->cursor : NULL;
    options.signs = view->signs ? view->signs->items : NULL;
    options.sign_count = view->signs ? view->signs->count : 0;
    putchar('\n');
    cli_print_board_with(view->game, &options);
}

static void add_choices(cli_styled *text, const cli_view *view)
{
    for (size_t i = 0; i < view->choice_count; i++) {
        const char *choice = view->choices[i];
        int first = (int)strcspn(choice, "\t");
        cli_styled_add(text, CLI_PLAIN, "%2zu. %.*s%s%s\n", i + 1, first, choice,
                       choice[first] ? ": " : "", choice + first + (choice[first] != '\0'));
    }
}

void cli_lines_show(struct cli_screen *screen, const cli_view *view)
{
    cli_lines_break(screen);
    cli_styled text = {0};
    if (view->title &&
        is_new(&screen->printed_title, add_to_hash(1, view->title, strlen(view->title) + 1))) {
        cli_styled_add(&text, CLI_PLAIN, "%s.", view->title);
        cli_lines_print(screen, &text);
        text = (cli_styled){0};
    }
    bool moved = is_new(&screen->printed_board, view->game ? hash_board(view) : 1);
    bool drawn = view->game && !screen->words && (moved || screen->show_focus);
    if (drawn) {
        print_board(screen, view);
    }
    add_choices(&text, view);
    cli_room room = {.width = screen->look.width ? screen->look.width - 1 : USUAL_WIDTH,
                     .lines = PANEL_LINES,
                     .unicode = screen->look.unicode,
                     .words = screen->words,
                     .cursor = HEX_NO_CELL};
    if (view->panel) {
        view->panel(view->context, &room, &text);
    }
    if (is_new(&screen->printed_panel, add_to_hash(1, text.text, text.length)) || drawn) {
        cli_lines_print(screen, &text);
    }
    if (drawn && screen->show_focus) {
        print_neighbours(screen->board, screen->cursor);
    }
    fputs(drawn ? "\n" : "", stdout);
    screen->show_focus = false;
}

static void prompt(const struct cli_screen *screen, const cli_view *view)
{
    if (view->prompt) {
        print_styled(screen, view->prompt);
        if (!cli_styled_is_sentence(view->prompt)) {
            putchar(screen->terminal ? ':' : '.');
        }
        putchar(screen->terminal ? ' ' : '\n');
    } else if (screen->terminal) {
        fputs(view->choice_count ? "A number: " : "> ", stdout);
    }
    fflush(stdout);
}

void cli_lines_read(struct cli_screen *screen, const cli_view *view)
{
    if (!screen->prompted) {
        cli_lines_show(screen, view);
        prompt(screen, view);
    }
    screen->prompted = view->ticking && !cli_input_has_line(&screen->input) && !screen->input.ended;
    if (screen->prompted) {
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, TICK_MS);
        return;
    }
    screen->ended = ferror(stdout) || !cli_input_read(&screen->input);
    screen->rest = screen->ended ? NULL : screen->input.line;
    fputs(screen->ended && screen->terminal ? "\n" : "", stdout);
}

bool cli_lines_wait(struct cli_screen *screen, const cli_view *view)
{
    fflush(stdout);
    screen->ended = screen->ended || ferror(stdout);
    if (!screen->progress.label) {
        const char *label = view->prompt ? view->prompt->text : "";
        label = hex_skip_spaces(label + (*label == CLI_STYLED_STONE));
        snprintf(screen->label, sizeof screen->label, "%s", label);
        hex_text_make_printable(screen->label);
        screen->progress = cli_progress_start(screen->label);
        snprintf(screen->progress.detail, sizeof screen->progress.detail, "%s",
                 screen->terminal ? "Enter: move now" : "");
    }
    /* A bar that is drawn over and over would be read out over and over. */
    if (!screen->words) {
        cli_progress_update(&screen->progress, view->progress);
    }
    poll(&(struct pollfd){.fd = view->wake > 0 ? view->wake : -1, .events = POLLIN}, 1, TICK_MS);
    return screen->terminal &&
           (cli_input_take(&screen->input, "") || cli_input_take(&screen->input, "now"));
}
