/* Reads one game from a bare list of moves, with the titles, colours and results of real logs. */
#include "core/records/list.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/records/annotation.h"
#include "core/records/move_list.h"
#include "core/records/result.h"
#include "core/rules/action.h"

#define DIGITS "0123456789"

static bool is_number(const char *word)
{
    return word[strspn(word, DIGITS)] == '\0';
}

/* On any board. */
static bool looks_like_cell(const char *word)
{
    size_t letters = 0;
    while (hex_is_letter(word[letters])) {
        letters++;
    }
    return letters <= 2 && hex_is_digit(word[letters]) && (letters > 0 || strchr(word, ',')) &&
           word[letters + strspn(word + letters, DIGITS "., ")] == '\0';
}

typedef struct {
    size_t moves;
    size_t others;
    bool starts_with_move;
} word_counts;

/* The start of a line is enough to tell what it is. */
static word_counts count_words(const char *text, size_t length, const hex_game *game)
{
    char start[80];
    snprintf(start, sizeof start, "%.*s", (int)(length < sizeof start ? length : sizeof start),
             text);
    word_counts counts = {0};
    const char *rest = start;
    for (hex_listed_move listed; hex_move_list_next(&rest, game, &listed);) {
        const char *word = listed.word.text;
        hex_action move;
        if (is_number(word) || hex_colour_parse(word, strlen(word)) != HEX_NO_PLAYER) {
            continue;
        }
        bool readable = hex_listed_move_parse(game, &listed, &move, NULL) == HEX_OK;
        if (readable && counts.moves + counts.others == 0) {
            return (word_counts){.moves = 1, .starts_with_move = true};
        }
        *(readable || looks_like_cell(word) ? &counts.moves : &counts.others) += 1;
    }
    return counts;
}

static bool has_moves(word_counts counts)
{
    return counts.starts_with_move || (counts.moves > 0 && counts.moves >= counts.others);
}

/* The length of a heading such as "Game 3:" or "moves" before the moves of a line. */
static size_t heading_length(const char *line, const hex_game *game)
{
    size_t end = strcspn(line, "#\n");
    size_t length = strcspn(line, ":=#\n");
    if (length < end) {
        word_counts heading = count_words(line, length, game);
        if (heading.others > 0 && !has_moves(heading) &&
            has_moves(count_words(line + length + 1, end - length - 1, game))) {
            return length + 1;
        }
    }
    size_t key = strlen("moves");
    return hex_starts_with(line, "moves") && strchr(" \t:=", line[key]) ? key + (key < end) : 0;
}

bool hex_list_is_prose(const char *text, const hex_game *game)
{
    text += strspn(text, " \t");
    return !has_moves(count_words(text, strcspn(text, "#\n"), game)) &&
           heading_length(text, game) == 0;
}

typedef struct {
    hex_builder *builder;
    hex_reading reading;
    bool titled;
} reader;

static hex_status read_title(reader *r, char *text, hex_error *err)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t:=", text[length - 1])) {
        text[--length] = '\0';
    }
    hex_record *record = r->builder->record;
    bool first = !r->titled;
    r->titled = true;
    return first ? hex_record_set_info(record, "title", text, err)
                 : hex_record_append_comment(record, HEX_ROOT, text, err);
}

static int player_of(const reader *r, int colour)
{
    return r->reading == HEX_READ_WHITE_FIRST && colour != HEX_NO_PLAYER ? 1 - colour : colour;
}

/* "B", "black wins", "W+R" or "1-0", as the last thing on a line. False for anything else. */
static bool find_result(const reader *r, const hex_listed_move *listed, hex_name *out)
{
    const char *word = listed->word.text;
    const char *reason = "";
    int winner = HEX_NO_PLAYER;
    if (listed->colour != HEX_NO_PLAYER) {
        bool wins = !*word || hex_same_word(word, "wins") || hex_same_word(word, "won");
        winner = wins ? player_of(r, listed->colour) : HEX_NO_PLAYER;
    } else if (word[0] && word[1] == '+') {
        winner = player_of(r, hex_colour_parse(word, 1));
        reason = word + 2;
    } else if (strcmp(word, "1-0") == 0 || strcmp(word, "0-1") == 0) {
        winner = word[0] == '0';
    }
    if (winner == HEX_NO_PLAYER || hex_game_players(r->builder->game) != 2) {
        return false;
    }
    snprintf(out->text, sizeof out->text, "%c+%.40s", "BW"[winner], reason);
    return true;
}

/* The colour of the next move tells which swap "swap" is, and else the user may. */
static hex_action_kind meant_swap(const reader *r, const hex_listed_move *swap, const char *rest,
                                  hex_action_kind usual)
{
    hex_listed_move next;
    if (swap->colour != HEX_NO_PLAYER && hex_move_list_next(&rest, r->builder->game, &next) &&
        next.colour != HEX_NO_PLAYER && looks_like_cell(next.word.text)) {
        return next.colour == swap->colour ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
    }
    if (hex_same_word(swap->word.text, "swap") &&
        (r->reading == HEX_READ_SWAP_PIECES || r->reading == HEX_READ_SWAP_SIDES)) {
        return r->reading == HEX_READ_SWAP_SIDES ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
    }
    return usual;
}

static hex_status add_move(reader *r, const hex_listed_move *listed, const char **rest,
                           hex_error *err)
{
    hex_builder *builder = r->builder;
    hex_action move;
    HEX_TRY(hex_listed_move_parse(builder->game, listed, &move, err));
    if (hex_is_swap(move.kind) && !hex_same_word(listed->word.text, "swap-sides")) {
        move.kind = meant_swap(r, listed, *rest, move.kind);
    }
    if (builder->node == HEX_ROOT && r->reading == HEX_READ_SWAP_PIECES) {
        const char *after = *rest;
        hex_listed_move next;
        if (move.kind == HEX_MOVE_PLACE && hex_move_list_next(&after, builder->game, &next) &&
            hex_same_word(next.word.text, listed->word.text)) {
            *rest = after;
            return hex_builder_add_swap_to(builder, move.cell, err);
        }
    }
    bool coloured = listed->colour != HEX_NO_PLAYER;
    move.player = coloured ? player_of(r, listed->colour) : move.player;
    if (builder->node == HEX_ROOT && coloured && move.player == 1 &&
        hex_game_to_move(builder->game) == 0 && r->reading == HEX_READ_AUTO) {
        hex_record_warn(builder->record, HEX_WHITE_MOVES_FIRST);
    }
    bool foreign = coloured || hex_is_swap(move.kind);
    hex_status status = (foreign ? hex_builder_add_foreign : hex_builder_add)(builder, move, err);
    if (status == HEX_ERR_ILLEGAL) {
        hex_builder_suggest_swap(builder, move, err);
    }
    return status;
}

static hex_status read_moves(reader *r, const char *text, hex_error *err)
{
    hex_builder *builder = r->builder;
    for (hex_listed_move listed; hex_move_list_next(&text, builder->game, &listed);) {
        hex_name result;
        if (find_result(r, &listed, &result) && !text[strspn(text, " \t,;.)]\"")]) {
            return hex_record_set_info(builder->record, "result", result.text, err);
        }
        hex_status status = add_move(r, &listed, &text, err);
        if (status != HEX_OK) {
            hex_builder_blame(builder, err);
            return status;
        }
    }
    return HEX_OK;
}

bool hex_list_is_blank(const char *line)
{
    return strchr("#\n", line[strspn(line, " \t")]) != NULL;
}

static hex_status read_line(reader *r, char *line, bool is_title, hex_error *err)
{
    hex_builder *builder = r->builder;
    line += strspn(line, " \t");
    /* A title may hold a number, as in "Game #3". */
    char *remark = is_title ? NULL : strchr(line, '#');
    size_t heading = is_title ? 0 : heading_length(line, builder->game);
    if (remark) {
        *remark++ = '\0';
    }
    if (heading > 0 && builder->node == HEX_ROOT && !hex_starts_with(line, "move")) {
        line[heading - 1] = '\0';
        HEX_TRY(read_title(r, line, err));
    }
    HEX_TRY(is_title ? read_title(r, line, err) : read_moves(r, line + heading, err));
    return remark ? hex_record_append_remark(builder->record, builder->node, remark, err) : HEX_OK;
}

/* The first line of moves, or else the start of the text: a title needs moves below it. */
static const char *end_of_title(const char *text, const hex_game *game)
{
    const char *line = text;
    while (*line && (hex_list_is_blank(line) || hex_list_is_prose(line, game))) {
        line = hex_next_line(line);
    }
    return *line ? line : text;
}

/* For a line, after the first, that does not go on from the lines before it. */
static void suggest_many_games(hex_record *record, hex_status status, bool went_on, hex_error *err)
{
    static const char advice[] = "if each line is a game, give --read-as game-a-line";
    if (status == HEX_ERR_ILLEGAL && err) {
        hex_error cause = *err;
        hex_error_set(err, "%s; %s", cause.message, advice);
    } else if (went_on) {
        hex_record_warn(record, "its lines are read as one game; %s", advice);
    }
}

static hex_status read_list(hex_game_text *game, hex_builder *builder, hex_error *err)
{
    HEX_TRY(hex_builder_start(builder, game->options->board, game->options->rules, err));
    builder->record->source = "moves";
    reader r = {.builder = builder, .reading = game->options->reading};
    const char *moves = end_of_title(game->text, builder->game);
    char *text = game->text;
    for (size_t number = game->line; text; number++) {
        char *line = strsep(&text, "\n");
        bool is_title = line < moves && !hex_list_is_blank(line);
        if (is_title && !r.titled) {
            hex_record_warn(builder->record, "line %zu holds no moves, and is read as a title",
                            number);
        }
        hex_record_node before = builder->node;
        bool was_over = hex_game_is_over(builder->game);
        size_t empty = hex_game_empty_count(builder->game);
        hex_status status = hex_line_blame(read_line(&r, line, is_title, err), number, err);
        if (before != HEX_ROOT && r.reading == HEX_READ_AUTO) {
            bool went_on = was_over && hex_game_empty_count(builder->game) < empty;
            suggest_many_games(builder->record, status, went_on, err);
        }
        if (status == HEX_ERR_ARGUMENT && builder->node == HEX_ROOT && game->line == 1) {
            hex_error_prefix(err, "not a record, SGF or link, so read as moves on %s",
                             hex_size_name(builder->record->board).text);
        }
        HEX_TRY(status);
    }
    if (builder->node == HEX_ROOT) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "it is empty, or holds only comments");
    }
    return hex_builder_apply_result(builder, false, err);
}

const hex_record_kind hex_list_kind = {
    .name = "moves",
    .noun = "a list of many games",
    .split = hex_list_split,
    .read = read_list,
};
