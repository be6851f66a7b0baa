#include "cli/review/report.h"

#include <math.h>
#include <stdio.h>

#include "cli/message.h"
#include "cli/review/graph.h"
#include "cli/screen/print.h"
#include "core/rules/json.h"

enum { USUAL_WIDTH = 80, GRAPH_LINES = 8 };

static void json_move(hex_json *json, const char *key, const hex_board *board, hex_action move)
{
    hex_name name = hex_move_name(board, move);
    hex_json_text(json, key, move.player == HEX_NO_PLAYER ? NULL : name.text);
}

static void json_chance(hex_json *json, const char *key, double chance)
{
    hex_json_real(json, key, chance < 0 ? (double)NAN : round(1e4 * chance) / 1e4);
}

static void json_chances(hex_json *json, const char *key, const double *chances, int players)
{
    hex_json_array(json, key);
    for (int player = 0; player < players; player++) {
        json_chance(json, NULL, chances[player]);
    }
    hex_json_end(json);
}

static void json_line(hex_json *json, const char *key, const hex_board *board, hex_variation line)
{
    hex_json_array(json, key);
    for (size_t at = 0; at < line.count; at++) {
        hex_json_object(json, NULL);
        json_move(json, "move", board, line.moves[at]);
        hex_json_player(json, "player", line.moves[at].player);
        hex_json_end(json);
    }
    hex_json_end(json);
}

static void json_mistake(hex_json *json, const hex_board *board, const hex_mistake *mistake)
{
    hex_json_object(json, NULL);
    hex_json_count(json, "first", mistake->first);
    hex_json_count(json, "last", mistake->last);
    hex_json_player(json, "player", mistake->player);
    hex_json_bool(json, "proved", mistake->proved);
    json_chance(json, "chance", mistake->chance);
    json_chance(json, "better_chance", mistake->better_chance);
    json_line(json, "better", board, mistake->better);
    hex_json_count(json, "better_turn", mistake->better_turn);
    json_line(json, "refutation", board, mistake->refutation);
    hex_json_text(json, "verdict", mistake->verdict);
    hex_json_text(json, "refutation_text", mistake->refutation_text);
    hex_json_text(json, "better_text", mistake->better_text);
    hex_json_end(json);
}

void cli_review_json(hex_json *json, const hex_review *review)
{
    const hex_board *board = hex_game_board(hex_review_history(review));
    const int players = hex_game_players(hex_review_history(review));
    hex_json_text(json, "summary", hex_review_summary(review));
    hex_json_bool(json, "complete", hex_review_complete(review));
    size_t decisive = 0;
    if (hex_review_decisive_move(review, &decisive)) {
        hex_json_count(json, "decided_after", decisive);
    } else {
        hex_json_null(json, "decided_after");
    }
    json_chances(json, "start_chances", hex_review_move(review, 0)->chances, players);
    hex_json_array(json, "moves");
    const hex_reviewed_move *move = NULL;
    for (size_t number = 1; (move = hex_review_move(review, number)); number++) {
        hex_json_object(json, NULL);
        json_move(json, "move", board, move->move);
        hex_json_player(json, "player", move->move.player);
        json_chances(json, "chances", move->chances, players);
        json_move(json, "best", board, move->best);
        hex_json_player(json, "forced_winner", move->forced_winner);
        hex_json_end(json);
    }
    hex_json_end(json);
    const hex_mistake *mistake = NULL;
    hex_json_array(json, "mistakes");
    for (size_t rank = 0; (mistake = hex_review_mistake(review, rank)); rank++) {
        hex_json_count(json, NULL, mistake->first);
    }
    hex_json_end(json);
    hex_json_array(json, "mistake_details");
    for (size_t rank = 0; (mistake = hex_review_mistake(review, rank)); rank++) {
        json_mistake(json, board, mistake);
    }
    hex_json_end(json);
}

void cli_review_add_verdict(cli_styled *out, const hex_review *review, size_t rank)
{
    const hex_mistake *mistake = hex_review_mistake(review, rank);
    cli_styled_add(out, CLI_BOLD, "Mistake %zu, ", rank + 1);
    if (mistake->first == mistake->last) {
        cli_styled_add(out, CLI_BOLD, "move %zu", mistake->first);
    } else {
        cli_styled_add(out, CLI_BOLD, "moves %zu-%zu", mistake->first, mistake->last);
    }
    cli_styled_add(out, CLI_BOLD, " by player %d: ", mistake->player + 1);
    cli_styled_add(out, CLI_PLAIN, "%s\n", mistake->verdict);
}

void cli_review_label_line(cli_signs *signs, hex_variation line)
{
    static const char labels[] = "123456789abcdefghijklmnopqrstuvwxyz";
    for (size_t at = 0; at < line.count && labels[at]; at++) {
        if (line.moves[at].kind == HEX_MOVE_PLACE) {
            cli_signs_label(signs, line.moves[at].cell, labels[at], line.moves[at].player);
        }
    }
}

/* The sentence, the line's moves, and the board with those moves numbered. */
static cli_exit print_line(const hex_review *review, size_t from, const char *sentence,
                           hex_variation line)
{
    hex_terminal_options look = cli_board_options();
    hex_game *game = NULL;
    hex_error err;
    cli_styled text = {0};
    cli_styled_add(&text, CLI_PLAIN, "%s\n", sentence);
    hex_status status = hex_review_game(review, from, &game, &err);
    for (size_t at = 0; status == HEX_OK && at < line.count; at++) {
        if (at == 0 || line.moves[at].player != line.moves[at - 1].player) {
            cli_styled_add(&text, CLI_PLAIN, "  ");
            cli_styled_stone(&text, line.moves[at].player);
        }
        cli_styled_add(&text, CLI_PLAIN, " %s",
                       hex_move_name(hex_game_board(game), line.moves[at]).text);
        status = hex_game_apply(game, line.moves[at], &err);
    }
    cli_exit result = cli_report(status, &err);
    if (result == CLI_EXIT_OK) {
        cli_styled_add(&text, CLI_PLAIN, "\n\n");
        putchar('\n');
        cli_styled_print(&text, &look);
        cli_signs signs = {0};
        cli_review_label_line(&signs, line);
        look.signs = signs.items;
        look.sign_count = signs.count;
        result = cli_print_board_with(game, &look);
        cli_signs_free(&signs);
    }
    hex_game_free(game);
    return result;
}

cli_exit cli_review_print(const hex_review *review)
{
    const hex_terminal_options look = cli_board_options();
    const int players = hex_game_players(hex_review_history(review));
    cli_styled text = {0};
    cli_styled_add(&text, CLI_BOLD, "%s\n\n", hex_review_summary(review));
    cli_review_graph(&text, review,
                     (cli_graph_layout){look.width ? look.width : USUAL_WIDTH,
                                        players < GRAPH_LINES ? GRAPH_LINES / players : 1,
                                        look.unicode, SIZE_MAX});
    cli_styled_add(&text, CLI_PLAIN,
                   "Chances up to move %zu. %s marks what is proved, and a number a mistake.\n%s",
                   hex_review_move_count(review), look.unicode ? "═" : "=",
                   hex_review_mistake(review, 0) ? "" : "\nNo clear mistake was found.\n");
    cli_styled_print(&text, &look);
    cli_exit result = CLI_EXIT_OK;
    const hex_mistake *mistake = NULL;
    for (size_t rank = 0; result == CLI_EXIT_OK && (mistake = hex_review_mistake(review, rank));
         rank++) {
        text = (cli_styled){0};
        cli_review_add_verdict(&text, review, rank);
        putchar('\n');
        cli_styled_print(&text, &look);
        if (mistake->refutation.count > 0) {
            result =
                print_line(review, mistake->last, mistake->refutation_text, mistake->refutation);
        }
        if (result == CLI_EXIT_OK) {
            result = print_line(review, mistake->first - 1, mistake->better_text, mistake->better);
        }
    }
    return result;
}
