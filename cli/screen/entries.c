#include "cli/screen/entries.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const char SPACES[] = " \t";

static char *trim(char *text)
{
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length > 0 && strchr(SPACES, text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

bool cli_entry_cell(const struct cli_screen *screen, const char *word, hex_cell *out)
{
    if (!screen->board) {
        return false;
    }
    if (hex_cell_parse(screen->board, word, out, NULL) == HEX_OK) {
        return true;
    }
    hex_name here = hex_cell_name(screen->board, screen->cursor);
    const char *rest = strchr(here.text, '.');
    for (const char *dot = strchr(word, '.'); dot && rest; dot = strchr(dot + 1, '.')) {
        rest = strchr(rest + 1, '.');
    }
    char whole[CLI_TYPED_BYTES + sizeof here.text];
    snprintf(whole, sizeof whole, "%.*s%s", CLI_TYPED_BYTES, word, rest ? rest : "");
    return screen->full && hex_cell_parse(screen->board, whole, out, NULL) == HEX_OK;
}

/* True for a cell, and for a move that is a word. */
static bool read_move(const struct cli_screen *screen, const char *text, cli_event *out)
{
    hex_action move;
    *out = (cli_event){.kind = CLI_EVENT_CELL, .word = text, .operand = ""};
    if (cli_entry_cell(screen, text, &out->cell)) {
        return true;
    }
    out->kind = CLI_EVENT_WORDS;
    return screen->board && hex_move_parse(screen->board, text, &move, NULL) == HEX_OK;
}

static bool read_choice(const cli_view *view, const char *line, cli_event *out)
{
    uint64_t number = 0;
    if (!hex_read_number(&line, &number) || *line || number < 1 || number > view->choice_count) {
        return false;
    }
    *out = (cli_event){.kind = CLI_EVENT_CHOICE, .choice = number - 1, .word = "", .operand = ""};
    return true;
}

cli_event cli_next_entry(struct cli_screen *screen, const cli_view *view)
{
    char *line = trim(screen->rest);
    screen->rest = NULL;
    cli_event event = {.word = "", .operand = ""};
    if (!*line || *line == '#' || read_choice(view, line, &event) ||
        (view->game && read_move(screen, line, &event))) {
        return event;
    }
    size_t length = strcspn(line, SPACES);
    char *operand = line + length + strspn(line + length, SPACES);
    bool comma = length > 1 && *operand && line[length - 1] == ',';
    line[length] = '\0';
    line[length - comma] = '\0';
    if (view->game && read_move(screen, line, &event)) {
        screen->rest = operand;
        return event;
    }
    if (comma) {
        line[length - 1] = ',';
    }
    return (cli_event){.kind = CLI_EVENT_WORDS, .word = line, .operand = operand};
}
