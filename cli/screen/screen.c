#include "cli/screen/screen.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/screen/console.h"
#include "cli/screen/entries.h"
#include "cli/screen/keys.h"
#include "cli/screen/lines.h"
#include "cli/screen/paint.h"
#include "cli/screen/print.h"
#include "cli/screen/questions.h"

enum { TICK_MS = 100, LONGEST_MESSAGE_LINES = 4, USUAL_WIDTH = 79 };

/* Computers that move faster than this are not painted after every move. */
static const double FRAME_SECONDS = 0.04;

cli_exit cli_screen_open(cli_screen_options options, cli_screen **out)
{
    cli_screen *screen = *out = calloc(1, sizeof *screen);
    if (!screen) {
        return CLI_FAIL("out of memory");
    }
    cli_catch_interrupts();
    screen->words = options.words;
    screen->terminal = isatty(STDIN_FILENO);
    screen->look = cli_board_options();
    screen->tone = CLI_ANSWER;
    screen->full = !options.plain && !options.words && cli_console_open(&screen->look);
    return CLI_EXIT_OK;
}

static void note_lines(const cli_styled *text)
{
    for (const char *line = text->text; *line;) {
        int length = (int)strcspn(line, "\n");
        cli_note("%.*s", length, line);
        line += length + (line[length] != '\0');
    }
}

void cli_screen_leave_full(cli_screen *screen)
{
    if (screen->full) {
        cli_console_close();
        screen->full = false;
        screen->look = cli_board_options();
        note_lines(&screen->alerts);
    }
    cli_lines_break(screen);
}

void cli_screen_close(cli_screen *screen)
{
    if (screen) {
        cli_screen_leave_full(screen);
        hex_terminal_free(screen->grid);
        hex_board_free(screen->board);
        free(screen);
    }
}

bool cli_screen_is_full(const cli_screen *screen)
{
    return screen->full;
}

bool cli_screen_is_words(const cli_screen *screen)
{
    return screen->words;
}

void cli_screen_tell_styled(cli_screen *screen, cli_tone tone, const cli_styled *text)
{
    if (!screen->full && tone < CLI_REFUSAL) {
        cli_lines_print(screen, text);
    } else if (!screen->full) {
        cli_lines_break(screen);
        fflush(stdout);
        note_lines(text);
    } else if (tone == CLI_ALERT || (tone != CLI_NEWS && screen->tone != CLI_ALERT)) {
        screen->message = *text;
        screen->tone = tone;
    }
    if (screen->full && tone == CLI_ALERT) {
        cli_styled_add(&screen->alerts, CLI_PLAIN, "%s\n", text->text);
    }
}

void cli_screen_tell(cli_screen *screen, cli_tone tone, const char *format, ...)
{
    char line[CLI_STYLED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    cli_styled text = {0};
    cli_styled_add(&text, tone < CLI_REFUSAL ? CLI_PLAIN : CLI_REVERSE, "%s", line);
    cli_screen_tell_styled(screen, tone, &text);
}

void cli_screen_page(cli_screen *screen, const cli_styled *text)
{
    if (screen->full) {
        screen->page = *text;
        screen->page_scroll = 0;
    } else {
        cli_lines_print(screen, text);
    }
}

/* Brings the cursor and the menu's pointer onto what the view shows. */
static void adopt(cli_screen *screen, const cli_view *view)
{
    const hex_board *board = view->game ? hex_game_board(view->game) : NULL;
    if (board && board != screen->board) {
        bool alike = screen->board &&
                     strcmp(hex_size_name(board).text, hex_size_name(screen->board).text) == 0;
        hex_board_free(screen->board);
        screen->board = hex_board_retain(board);
        screen->cursor = alike ? screen->cursor : hex_game_central_cell(view->game);
        screen->follow_cursor = true;
    }
    if (board && screen->wanted) {
        screen->cursor = screen->wish < hex_board_cells(board) ? screen->wish : screen->cursor;
        screen->wanted = false;
    }
    if (view->choice_count && screen->choice >= view->choice_count) {
        screen->choice = view->choice_count - 1;
    }
}

hex_cell cli_screen_cursor(const cli_screen *screen)
{
    return screen->cursor_hidden ? HEX_NO_CELL
           : screen->wanted      ? screen->wish
           : screen->board       ? screen->cursor
                                 : HEX_NO_CELL;
}

void cli_screen_move_cursor(cli_screen *screen, hex_cell cell)
{
    screen->wish = cell;
    screen->wanted = screen->follow_cursor = cell != HEX_NO_CELL;
    screen->cursor_hidden = cell == HEX_NO_CELL;
}

void cli_screen_point_at(cli_screen *screen, size_t choice)
{
    screen->choice = choice;
    screen->follow_cursor = true;
}

void cli_screen_repeat(cli_screen *screen)
{
    screen->printed_board = screen->printed_panel = 0;
}

bool cli_screen_drop_line(cli_screen *screen)
{
    bool any = screen->rest != NULL;
    screen->rest = NULL;
    return any;
}

bool cli_screen_has_input(cli_screen *screen)
{
    return screen->rest || cli_input_has_line(&screen->input);
}

void cli_screen_show(cli_screen *screen, const cli_view *view)
{
    adopt(screen, view);
    screen->full ? cli_paint(screen, view) : cli_lines_show(screen, view);
}

static void tell_answer(cli_screen *screen, hex_status status, hex_bytes *answer,
                        const hex_error *err)
{
    cli_styled text = {0};
    if (status != HEX_OK) {
        cli_screen_tell(screen, CLI_REFUSAL, "%s", err->message);
    } else if (!screen->full) {
        puts(answer->data);
    } else {
        cli_styled_add(&text, CLI_PLAIN, "%s", answer->data);
        cli_styled_lines(&text, USUAL_WIDTH) > LONGEST_MESSAGE_LINES
            ? cli_screen_page(screen, &text)
            : cli_screen_tell_styled(screen, CLI_ANSWER, &text);
    }
    hex_bytes_free(answer);
}

static void look_at(cli_screen *screen, const hex_game *game, const char *name)
{
    hex_bytes answer = {0};
    hex_error err;
    hex_cell cell = HEX_NO_CELL;
    if (*name && !cli_entry_cell(screen, name, &cell)) {
        tell_answer(screen, hex_cell_parse(screen->board, name, &cell, &err), &answer, &err);
        return;
    }
    if (*name) {
        cli_screen_move_cursor(screen, cell);
    }
    if (screen->words) {
        tell_answer(screen,
                    *name ? hex_describe_cell(game, cell, &answer, &err)
                          : hex_describe_stones(game, NULL, &answer, &err),
                    &answer, &err);
    }
    screen->show_focus = *name;
    if (!screen->words || !*name) {
        cli_screen_repeat(screen);
    }
}

/* True when the entry was one for the screen itself. In words alone, naming a cell is the way to
 * look at it, so a stone needs `play` before its cell. */
static bool answer(cli_screen *screen, const hex_game *game, cli_event *entry)
{
    if (entry->kind == CLI_EVENT_CELL && screen->words && !screen->placing) {
        look_at(screen, game, entry->word);
        return true;
    }
    if (entry->kind != CLI_EVENT_WORDS) {
        return false;
    }
    if (hex_same_word(entry->word, "play") && *entry->operand) {
        screen->rest = screen->input.line + (entry->operand - screen->input.line);
        return screen->placing = true;
    }
    if (hex_starts_with("show", entry->word) || hex_same_word(entry->word, "board")) {
        look_at(screen, game, entry->operand);
        return true;
    }
    hex_bytes text = {0};
    hex_error err;
    hex_status status = cli_answer(game, entry->word, entry->operand, &text, &err);
    if (status != HEX_ERR_UNSUPPORTED) {
        tell_answer(screen, status, &text, &err);
    }
    return status != HEX_ERR_UNSUPPORTED;
}

static cli_event ask_full_screen(cli_screen *screen, const cli_view *view)
{
    cli_event event = {.word = "", .operand = ""};
    if (!view->busy || hex_seconds() >= screen->painted + FRAME_SECONDS) {
        cli_paint(screen, view);
    }
    bool waited = false;
    while (!cli_take_keys(screen, view, &event) && !waited && !screen->ended &&
           !cli_interrupted()) {
        struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                                   {.fd = view->wake > 0 ? view->wake : -1, .events = POLLIN}};
        poll(watched, 2, TICK_MS);
        screen->ended = watched[0].revents & (POLLHUP | POLLERR | POLLNVAL);
        waited = view->busy || view->ticking || watched[1].revents;
    }
    return event;
}

static cli_event ask_by_lines(cli_screen *screen, const cli_view *view)
{
    cli_event event = {.word = "", .operand = ""};
    if (view->busy) {
        return cli_lines_wait(screen, view) ? (cli_event){CLI_EVENT_WORDS, 0, "now", "", 0, 0}
                                            : event;
    }
    cli_lines_read(screen, view);
    if (screen->input.too_long && cli_screen_drop_line(screen)) {
        cli_screen_tell(screen, CLI_REFUSAL, "that line is longer than %d bytes",
                        CLI_MAX_INPUT_LINE);
    }
    return event;
}

cli_event cli_screen_ask(cli_screen *screen, const cli_view *view)
{
    const cli_event none = {.word = "", .operand = ""};
    cli_event event = none;
    adopt(screen, view);
    /* The rest of a line waits for the computers, where nothing else can be typed meanwhile. */
    bool held = view->busy && !screen->full;
    if ((!screen->rest || held) && !screen->ended && !cli_interrupted()) {
        screen->placing = screen->placing && screen->rest;
        event = screen->full ? ask_full_screen(screen, view) : ask_by_lines(screen, view);
    }
    if (screen->ended || cli_interrupted()) {
        event.kind = CLI_EVENT_QUIT;
    } else if (screen->rest && !held) {
        event = cli_next_entry(screen, view);
        event = view->game && answer(screen, view->game, &event) ? none : event;
    }
    return event;
}

void cli_screen_start_progress(cli_screen *screen, const char *label)
{
    cli_lines_break(screen);
    snprintf(screen->label, sizeof screen->label, "%s", label);
    hex_text_make_printable(screen->label);
    screen->progress = (cli_progress){.label = screen->label, .started = hex_seconds()};
}

bool cli_screen_progress(void *screen, double done)
{
    cli_screen *own = screen;
    if (own->full && hex_seconds() >= own->painted + TICK_MS / 1000.0) {
        cli_paint_progress(own, done);
    } else if (!own->full && !own->words && own->progress.label) {
        cli_progress_update(&own->progress, done);
    }
    return !cli_interrupted();
}
