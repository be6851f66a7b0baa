#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/analyse/report.h"
#include "cli/message.h"
#include "cli/screen/print.h"
#include "cli/solve/solution.h"

enum { MOST_CELLS_SHOWN = 1024, MOST_GROUPS_SHOWN = 40, HOTTEST = 5, WIDTH = 79 };

/* Prints a word after a space, or on a new indented line if it would not fit. */
static void print_word(const char *word, size_t *column)
{
    if (*column + 1 + strlen(word) > WIDTH) {
        fputs("\n   ", stdout);
        *column = 3;
    }
    *column += (size_t)printf(" %s", word);
}

static void print_span(const hex_board *board, const char *lead, hex_cell_span span)
{
    size_t column = (size_t)printf("%s", lead);
    for (size_t i = 0; i < span.count; i++) {
        print_word(hex_cell_name(board, span.cells[i]).text, &column);
    }
    putchar('\n');
}

cli_phrase cli_chance(double chance)
{
    cli_phrase phrase = {">99%"};
    if (chance < 0.005) {
        phrase = (cli_phrase){"<1%"};
    } else if (chance < 0.995) {
        snprintf(phrase.text, sizeof phrase.text, "%.0f%%", 100 * chance);
    }
    return phrase;
}

static void print_moves(const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    int width = 0;
    for (size_t i = 0; i < report->move_count; i++) {
        int length = (int)strlen(hex_move_name(board, report->moves[i].move).text);
        width = length > width ? length : width;
    }
    printf(hex_game_swap_ahead(report->game)
               ? "\nThe most even openings, with player %d's chance if the other swaps "
                 "when that pays:\n"
               : "\nBest moves for player %d, with the chance of winning:\n",
           hex_game_to_move(report->game) + 1);
    for (size_t i = 0; i < report->move_count; i++) {
        const hex_rated_move *rated = &report->moves[i];
        printf("  %-*s ", width, hex_move_name(board, rated->move).text);
        if (rated->proof != HEX_PROOF_NONE || rated->chance < 0) {
            printf("%5s", (const char *[]){"?", "wins", "loses"}[rated->proof]);
        } else {
            printf("%5s", cli_chance(rated->chance).text);
        }
        printf("  %s\n", rated->reason.text);
    }
}

static void print_groups(const cli_analysis *report, int player)
{
    const hex_board *board = hex_game_board(report->game);
    const hex_group *group;
    size_t count = 0;
    size_t column = 0;
    for (size_t i = 0; (group = hex_analysis_group(report->analysis, i)); i++) {
        if (group->player != player || count++ >= MOST_GROUPS_SHOWN) {
            continue;
        }
        column = (size_t)printf("%s", count == 1 ? "  Groups:" : ",") + column;
        char word[160];
        snprintf(word, sizeof word, group->stones.count > 1 ? "%s (%zu stones)" : "%s",
                 hex_cell_name(board, group->stones.cells[0]).text, group->stones.count);
        print_word(word, &column);
    }
    if (count > MOST_GROUPS_SHOWN) {
        printf("\n    and %s more", cli_grouped(count - MOST_GROUPS_SHOWN).text);
    }
    fputs(count > 0 ? "\n" : "", stdout);
}

static void print_player(const cli_analysis *report, int player)
{
    const hex_board *board = hex_game_board(report->game);
    int distance = report->distances[player];
    printf("\nPlayer %d ", player + 1);
    if (hex_game_resigned(report->game) >> player & 1) {
        puts("has resigned.");
    } else if (!cli_has_faces(report->game, player)) {
        puts("builds a wall.");
    } else if (distance == HEX_CUT_OFF) {
        puts("can no longer connect.");
    } else if (distance == 0) {
        printf("has joined %s.\n", hex_goal_faces_name(board, player).text);
    } else {
        printf("needs %d more stone%s to join %s.\n", distance, hex_plural((uint64_t)distance),
               hex_goal_faces_name(board, player).text);
    }
    print_groups(report, player);
    const hex_link *link;
    for (size_t i = 0; (link = hex_analysis_link(report->analysis, i)); i++) {
        if (link->player == player) {
            char lead[256];
            bool bridge = link->kind == HEX_LINK_BRIDGE;
            snprintf(lead, sizeof lead, "  %s%s, carried by", bridge ? "A " : "A link from ",
                     hex_link_describe(board, link).text);
            print_span(board, lead, link->carrier);
        }
    }
}

static void print_trust(const cli_analysis *report)
{
    hex_link_trust trust = hex_analysis_trust(report->analysis);
    bool links = hex_analysis_link(report->analysis, 0) != NULL;
    if (trust == HEX_LINKS_RACE && links) {
        puts("These links cannot be cut, but the opponent may connect first.");
    } else if (trust == HEX_LINKS_CUTTABLE && links) {
        puts("These links withstand one stone at a time. Here opponents move in a row, and can cut "
             "them.");
    } else if (hex_game_empty_count(report->game) > HEX_MAX_CONNECTION_CELLS) {
        printf("Links are not looked for with more than %d empty cells.\n",
               HEX_MAX_CONNECTION_CELLS);
    }
}

static void print_classes(const cli_analysis *report)
{
    static const char *const leads[] = {
        [HEX_CELLS_MUST_PLAY] = "Must play, since any other stone loses:",
        [HEX_CELLS_DEAD] = "Dead cells:",
        [HEX_CELLS_CAPTURED_BY_FIRST] = "Captured by player 1:",
        [HEX_CELLS_CAPTURED_BY_SECOND] = "Captured by player 2:",
    };
    if (hex_analysis_threatened(report->analysis) &&
        hex_analysis_cells(report->analysis, HEX_CELLS_MUST_PLAY).count == 0) {
        printf("No stone of player %d's stops every threat.\n", hex_game_to_move(report->game) + 1);
    }
    for (hex_cell_class which = 0; which < sizeof leads / sizeof leads[0]; which++) {
        hex_cell_span span = hex_analysis_cells(report->analysis, which);
        if (span.count > 0) {
            print_span(hex_game_board(report->game), leads[which], span);
        }
    }
}

static void print_hottest(const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    uint64_t fills;
    const double *heat = hex_analysis_heat(report->analysis, &fills);
    hex_cell top[HOTTEST + 1] = {0};
    size_t count = 0;
    for (hex_cell cell = 0; heat && cell < hex_board_cells(board); cell++) {
        size_t place = count;
        for (; place > 0 && heat[top[place - 1]] < heat[cell]; place--) {
            top[place] = top[place - 1];
        }
        top[place] = cell;
        count += count < HOTTEST && heat[cell] > 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (i == 0) {
            printf("Most often pivotal in %s random fill%s:\n ", cli_grouped(fills).text,
                   hex_plural(fills));
        }
        printf(" %s %.1f%%%s", hex_cell_name(board, top[i]).text, 100 * heat[top[i]],
               i + 1 < count ? "," : "\n");
    }
}

cli_exit cli_analysis_print(const cli_analysis *report)
{
    const hex_game *game = report->game;
    const hex_board *board = hex_game_board(game);
    const hex_solution *solution = hex_analysis_solution(report->analysis);
    if (hex_board_cells(board) <= MOST_CELLS_SHOWN) {
        cli_exit status = cli_print_board(game, true);
        if (status != CLI_EXIT_OK) {
            return status;
        }
        putchar('\n');
    }
    if (hex_game_swap_ahead(report->game) && solution->all_moves_lose) {
        puts("With perfect play, whoever may swap wins. In practice an even opening is best.");
    } else if (solution->settled) {
        cli_print_verdict(game, solution);
    } else {
        puts("The solver did not settle who wins, so the chances are the engine's estimates.");
    }
    if (report->move_count > 0) {
        print_moves(report);
    }
    for (int player = 0; player < hex_game_players(game); player++) {
        print_player(report, player);
    }
    if (hex_game_is_over(game)) {
        return CLI_EXIT_OK;
    }
    putchar('\n');
    print_trust(report);
    print_classes(report);
    bool ladder;
    hex_cell_span line = hex_analysis_forced_line(report->analysis, &ladder);
    if (line.count > 0) {
        print_span(board, ladder ? "A ladder:" : "A forced line:", line);
    }
    print_hottest(report);
    return CLI_EXIT_OK;
}
