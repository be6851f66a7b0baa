#include "cli/check/summary.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/message.h"

enum { UNFINISHED = -2, MOST_LENGTH_ROWS = 12 };

struct check_result {
    uint32_t board;
    uint32_t opening; /* The first stone played, or UINT32_MAX. */
    uint32_t moves;
    int winner; /* Or HEX_NO_PLAYER, or UNFINISHED. */
};

typedef struct {
    uint64_t games;
    uint64_t wins[HEX_MAX_PLAYERS];
    uint64_t no_winner;
    uint64_t unfinished;
} tally;

static uint32_t opening_of(const hex_game *game)
{
    for (size_t i = 0; i < hex_game_action_count(game); i++) {
        if (hex_game_action(game, i).kind == HEX_MOVE_PLACE) {
            return (uint32_t)hex_game_action(game, i).cell;
        }
    }
    return UINT32_MAX;
}

hex_status check_summary_add(check_summary *s, const hex_game *game, hex_error *err)
{
    check_result *results = hex_grow(s->results, &s->capacity, s->count + 1, sizeof *results);
    s->results = results ? results : s->results;
    hex_board **boards =
        hex_grow(s->boards, &s->board_capacity, s->board_count + 1, sizeof(hex_board *));
    s->boards = boards ? boards : s->boards;
    if (!results || !boards) {
        return HEX_FAIL_MEMORY(err);
    }
    uint32_t board = 0;
    while (board < s->board_count && !hex_board_equal(boards[board], hex_game_board(game))) {
        board++;
    }
    if (board == s->board_count) {
        boards[s->board_count++] = hex_board_retain(hex_game_board(game));
    }
    results[s->count++] =
        (check_result){board, opening_of(game), (uint32_t)hex_game_move_count(game),
                       hex_game_is_over(game) ? hex_game_winner(game) : UNFINISHED};
    s->players = hex_game_players(game) > s->players ? hex_game_players(game) : s->players;
    return HEX_OK;
}

void check_summary_free(check_summary *summary)
{
    for (size_t i = 0; i < summary->board_count; i++) {
        hex_board_free(summary->boards[i]);
    }
    free(summary->boards);
    free(summary->results);
}

static void count(tally *t, const check_result *result)
{
    t->games++;
    t->unfinished += result->winner == UNFINISHED;
    t->no_winner += result->winner == HEX_NO_PLAYER;
    if (result->winner >= 0) {
        t->wins[result->winner]++;
    }
}

static void add_tally(hex_json *json, const tally *t, int players)
{
    hex_json_count(json, "games", t->games);
    hex_json_counts(json, "wins", t->wins, (size_t)players);
    hex_json_count(json, "no_winner", t->no_winner);
    hex_json_count(json, "unfinished", t->unfinished);
}

static void print_heading(const char *name, int players)
{
    printf("\n%-16s %9s", name, "games");
    for (int player = 0; player < players; player++) {
        printf("    won by %2d", player + 1);
    }
    printf(" %10s\n", "no winner");
}

static void print_row(const char *name, const tally *t, int players)
{
    printf("%-16s %9s", name, cli_grouped(t->games).text);
    for (int player = 0; player < players; player++) {
        printf(" %7s %3.0f%%", cli_grouped(t->wins[player]).text,
               100.0 * (double)t->wins[player] / (double)t->games);
    }
    printf(" %10s\n", cli_grouped(t->no_winner + t->unfinished).text);
}

static int by_opening(const void *a, const void *b)
{
    const check_result *x = a;
    const check_result *y = b;
    if (x->board != y->board) {
        return x->board < y->board ? -1 : 1;
    }
    return (x->opening > y->opening) - (x->opening < y->opening);
}

static void report_opening(const check_summary *s, const check_result *first, const tally *t,
                           hex_json *json)
{
    const hex_board *board = s->boards[first->board];
    bool none = first->opening == UINT32_MAX;
    hex_name move = none ? (hex_name){"none"} : hex_cell_name(board, first->opening);
    if (json) {
        hex_json_object(json, NULL);
        hex_json_text(json, "size", hex_size_name(board).text);
        hex_json_text(json, "move", none ? NULL : move.text);
        add_tally(json, t, s->players);
        hex_json_end(json);
        return;
    }
    hex_name name = move;
    if (s->board_count > 1) {
        snprintf(name.text, sizeof name.text, "%.60s on %.60s", move.text,
                 hex_size_name(board).text);
    }
    print_row(name.text, t, s->players);
}

static void report_openings(check_summary *s, hex_json *json)
{
    qsort(s->results, s->count, sizeof *s->results, by_opening);
    for (size_t i = 0; i < s->count;) {
        const check_result *first = &s->results[i];
        tally t = {0};
        for (; i < s->count && by_opening(first, &s->results[i]) == 0; i++) {
            count(&t, &s->results[i]);
        }
        report_opening(s, first, &t, json);
    }
}

/* The least of 1, 2, 5, 10, 20 and so on that covers the lengths in a few rows. */
static uint32_t row_width(uint32_t shortest, uint32_t longest)
{
    uint32_t width = 1;
    for (int step = 0; longest / width - shortest / width >= MOST_LENGTH_ROWS; step++) {
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    }
    return width;
}

static void report_lengths(const check_summary *s, hex_json *json)
{
    uint32_t shortest = UINT32_MAX;
    uint32_t longest = 0;
    for (size_t i = 0; i < s->count; i++) {
        shortest = s->results[i].moves < shortest ? s->results[i].moves : shortest;
        longest = s->results[i].moves > longest ? s->results[i].moves : longest;
    }
    uint32_t width = row_width(shortest, longest);
    tally rows[MOST_LENGTH_ROWS] = {{0}};
    for (size_t i = 0; i < s->count; i++) {
        count(&rows[s->results[i].moves / width - shortest / width], &s->results[i]);
    }
    for (uint32_t row = 0; row < MOST_LENGTH_ROWS; row++) {
        unsigned from = (shortest / width + row) * width;
        if (rows[row].games > 0 && json) {
            hex_json_object(json, NULL);
            hex_json_count(json, "from", from);
            hex_json_count(json, "to", from + width - 1);
            add_tally(json, &rows[row], s->players);
            hex_json_end(json);
        } else if (rows[row].games > 0) {
            char name[32];
            int length = snprintf(name, sizeof name, "%u", from);
            if (width > 1) {
                snprintf(name + length, sizeof name - (size_t)length, " to %u", from + width - 1);
            }
            print_row(name, &rows[row], s->players);
        }
    }
}

static void print_summary(check_summary *s, const tally *all)
{
    if (s->count > 0) {
        print_heading("Opening", s->players);
        report_openings(s, NULL);
        print_heading("Moves", s->players);
        report_lengths(s, NULL);
    }
    printf("\n%s game%s", cli_grouped(s->count + s->bad).text, hex_plural(s->count + s->bad));
    for (int player = 0; player < s->players; player++) {
        printf("%s player %d won %s", player == 0 ? ":" : ",", player + 1,
               cli_grouped(all->wins[player]).text);
    }
    const struct {
        uint64_t count;
        const char *words;
    } others[] = {
        {all->no_winner, "without a winner"}, {all->unfinished, "unfinished"}, {s->bad, "bad"}};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        if (others[i].count > 0) {
            printf(", %s %s", cli_grouped(others[i].count).text, others[i].words);
        }
    }
    puts(".");
}

void check_summary_report(check_summary *s, hex_json *json)
{
    tally all = {0};
    for (size_t i = 0; i < s->count; i++) {
        count(&all, &s->results[i]);
    }
    if (!json) {
        print_summary(s, &all);
        return;
    }
    add_tally(json, &all, s->players);
    hex_json_count(json, "bad", s->bad);
    hex_json_array(json, "openings");
    if (s->count > 0) {
        report_openings(s, json);
    }
    hex_json_end(json);
    hex_json_array(json, "lengths");
    if (s->count > 0) {
        report_lengths(s, json);
    }
    hex_json_end(json);
}
