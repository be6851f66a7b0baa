/* Tells one game that runs over several lines from a game a line, or a game a paragraph. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/records/list.h"
#include "core/records/move_list.h"

enum { SAMPLE = 24 }; /* The lines or paragraphs that decide. */

typedef struct {
    hex_game_index *games;
    const hex_game *empty;
    const char *title; /* The file's first line, when that is prose. */
    bool by_paragraph;
} splitter;

static bool is_empty(const char *line)
{
    return strchr("\n", line[strspn(line, " \t")]) != NULL;
}

static const char *skip_blanks(const char *line)
{
    while (*line && hex_list_is_blank(line)) {
        line = hex_next_line(line);
    }
    return line;
}

/* Prose above the first game is its title, and so is prose like it above another. Other prose is a
 * bad game, so that a damaged line is reported. */
static bool is_title(const splitter *s, const char *start, const char *line)
{
    bool like_first = s->title && strncmp(line, s->title, strcspn(s->title, " 0123456789\n")) == 0;
    return (start == s->games->text || like_first) && hex_list_is_prose(line, s->empty);
}

/* The end of the game that starts at `start`. */
static const char *end_of_game(const splitter *s, const char *start)
{
    const char *line = skip_blanks(start);
    while (*line && is_title(s, start, line)) {
        line = skip_blanks(hex_next_line(line));
    }
    do {
        line = hex_next_line(line);
    } while (s->by_paragraph && !is_empty(line));
    return *skip_blanks(line) ? line : line + strlen(line);
}

typedef struct {
    bool legal;
    bool finished;
    bool played_on; /* With stones. */
} trial;

static hex_status try_game(const splitter *s, const char *start, const char *end, trial *out,
                           hex_error *err)
{
    hex_game_text text = {.line = 1, .size = (size_t)(end - start), .options = s->games->options};
    hex_record *record = NULL;
    hex_game *game = NULL;
    hex_status status = hex_record_read(&hex_list_kind, start, &text, &record, err);
    status = status == HEX_OK ? hex_record_game(record, HEX_RECORD_END, &game, err) : status;
    *out = (trial){.legal = status == HEX_OK};
    if (out->legal) {
        out->finished = (hex_game_is_over(game) || hex_record_info(record, "result")) &&
                        hex_game_empty_count(game) < hex_board_cells(record->board);
        for (size_t i = 1; i < record->node_count; i++) {
            out->played_on |= record->nodes[i].late && record->nodes[i].written.cell != HEX_NO_CELL;
        }
    }
    hex_game_free(game);
    hex_record_free(record);
    return status == HEX_ERR_MEMORY ? status : HEX_OK;
}

typedef struct {
    size_t games;
    size_t finished;
    bool first_finished;
    size_t stones;
    size_t repeats;     /* Stones on a cell of an earlier game. */
    uint8_t *last_game; /* For each cell, counted from 1. */
} evidence;

static void count_stones(const splitter *s, const char *start, const char *end, evidence *e)
{
    const hex_board *board = hex_game_board(s->empty);
    hex_name word;
    for (hex_cell cell; hex_move_list_word(&start, s->empty, &word) && start <= end;) {
        if (hex_cell_parse(board, word.text, &cell, NULL) == HEX_OK) {
            e->stones++;
            e->repeats += e->last_game[cell] != 0 && e->last_game[cell] != e->games;
            e->last_game[cell] = (uint8_t)e->games;
        }
    }
}

static hex_status gather(const splitter *s, evidence *e, hex_error *err)
{
    for (const char *start = s->games->text; *start && e->games < SAMPLE;) {
        const char *end = end_of_game(s, start);
        trial alone;
        HEX_TRY(try_game(s, start, end, &alone, err));
        e->first_finished |= e->games++ == 0 && alone.finished;
        e->finished += alone.finished;
        count_stones(s, start, end, e);
        start = end;
    }
    return HEX_OK;
}

/* Separate games end more than once, or share cells more often than slips would explain. */
static hex_status are_separate(const splitter *s, bool *out, hex_error *err)
{
    evidence e = {.last_game = calloc((size_t)hex_board_cells(hex_game_board(s->empty)), 1)};
    hex_status status = e.last_game ? gather(s, &e, err) : HEX_FAIL_MEMORY(err);
    free(e.last_game);
    size_t stones_a_repeat = e.stones >= 8 * e.games ? 16 : 4;
    *out = e.finished >= 2 || (e.first_finished && e.repeats > 0) ||
           (e.repeats >= 2 && e.repeats * stones_a_repeat >= e.stones);
    return status;
}

static hex_status reads_as_one(const splitter *s, const char *end, bool *out, hex_error *err)
{
    trial whole;
    HEX_TRY(try_game(s, s->games->text, end, &whole, err));
    *out = whole.legal && !whole.played_on;
    return HEX_OK;
}

static const char *end_of_sample(const splitter *s)
{
    const char *end = s->games->text;
    for (int i = 0; i < SAMPLE && *end; i++) {
        end = end_of_game(s, end);
    }
    return end;
}

/* Leaves the splitter set to the way that parts the games. */
static hex_status holds_many(splitter *s, bool *out, hex_error *err)
{
    const char *text = s->games->text;
    const char *first_line = end_of_game(s, text);
    bool one = false;
    *out = false;
    if (!*first_line) {
        return HEX_OK;
    }
    s->by_paragraph = true;
    const char *first_paragraph = end_of_game(s, text);
    if (*first_paragraph && first_paragraph > first_line) {
        HEX_TRY(reads_as_one(s, first_paragraph, &one, err));
    }
    s->by_paragraph = one;
    HEX_TRY(reads_as_one(s, end_of_sample(s), &one, err));
    return one ? HEX_OK : are_separate(s, out, err);
}

static hex_status split(splitter *s, hex_error *err)
{
    const char *start = s->games->text;
    const char *first = skip_blanks(start);
    s->title = *first && hex_list_is_prose(first, s->empty) ? first : NULL;
    hex_reading reading = s->games->options->reading;
    bool many = reading == HEX_READ_GAME_A_LINE;
    if (!many && reading != HEX_READ_ONE_GAME) {
        HEX_TRY(holds_many(s, &many, err));
    }
    do {
        const char *end = many ? end_of_game(s, start) : start + strlen(start);
        HEX_TRY(hex_game_index_add(s->games, start, end, err));
        start = end;
    } while (*start);
    return HEX_OK;
}

hex_status hex_list_split(hex_game_index *games, hex_error *err)
{
    hex_game *empty = NULL;
    HEX_TRY(hex_game_create(games->options->board, games->options->rules, &empty, err));
    hex_status status = split(&(splitter){.games = games, .empty = empty}, err);
    hex_game_free(empty);
    return status;
}
