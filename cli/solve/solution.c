#include "cli/solve/solution.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 78 };

static void print_finished(const hex_game *game)
{
    if (hex_game_winner(game) != HEX_NO_PLAYER) {
        printf("The game is over: player %d has won.\n", hex_game_winner(game) + 1);
    } else {
        puts("The game is over, and has no single winner.");
    }
}

static void print_winner(const hex_game *game, const hex_solution *solution)
{
    const hex_moves *line = &solution->line;
    printf("Player %d wins%s", solution->winner + 1,
           hex_game_players(game) > 2 ? ", even against all the others together" : "");
    for (size_t i = 0; i < line->count && i < 2; i++) {
        if (line->moves[i].kind == HEX_MOVE_SWAP_SIDES) {
            printf(", by swapping sides and playing on as player %d", 2 - solution->winner);
        }
    }
    puts(".");
}

void cli_print_verdict(const hex_game *game, const hex_solution *solution)
{
    int players = hex_game_players(game);
    int ruled_out = 0;
    for (int player = 0; player < players; player++) {
        ruled_out += solution->verdicts[player] == HEX_VERDICT_CANNOT_WIN;
    }
    if (hex_game_is_over(game)) {
        print_finished(game);
    } else if (solution->winner != HEX_NO_PLAYER) {
        print_winner(game, solution);
    } else if (ruled_out == players) {
        puts(players == 2 ? "A draw: neither player can force a win."
                          : "No player can force a win against all the others together.");
        if (solution->all_moves_lose) {
            printf("But after any move of player %d's, another player can.\n",
                   hex_game_to_move(game) + 1);
        }
    } else {
        if (!solution->settled) {
            puts("Not settled: the search stopped before it had a proof.");
        }
        for (int player = 0; player < players; player++) {
            if (solution->verdicts[player] == HEX_VERDICT_CANNOT_WIN) {
                printf("Player %d cannot force a win.\n", player + 1);
            }
        }
    }
}

void cli_print_moves(const hex_board *board, const hex_moves *list)
{
    size_t column = 0;
    for (size_t i = 0; i < list->count; i++) {
        hex_name name = hex_move_name(board, list->moves[i]);
        if (column > 0 && column + 1 + strlen(name.text) > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += (size_t)printf("%s%s", column == 0 ? "  " : " ", name.text);
    }
    putchar('\n');
}

void hex_json_moves(hex_json *json, const char *key, const hex_board *board, const hex_moves *list)
{
    hex_json_array(json, key);
    for (size_t i = 0; i < list->count; i++) {
        hex_json_text(json, NULL, hex_move_name(board, list->moves[i]).text);
    }
    hex_json_end(json);
}

static void add_answer(hex_json *json, const char *key, hex_verdict verdict)
{
    if (verdict == HEX_VERDICT_UNKNOWN) {
        hex_json_null(json, key);
    } else {
        hex_json_bool(json, key, verdict == HEX_VERDICT_WINS);
    }
}

void hex_json_verdict(hex_json *json, const hex_game *game, const hex_solution *solution)
{
    const hex_board *board = hex_game_board(game);
    hex_json_board(json, board);
    hex_json_int(json, "players", hex_game_players(game));
    hex_json_player(json, "to_move", hex_game_to_move(game));
    hex_json_bool(json, "settled", solution->settled);
    hex_json_player(json, "winner", solution->winner);
    hex_json_array(json, "can_win");
    for (int player = 0; player < hex_game_players(game); player++) {
        add_answer(json, NULL, solution->verdicts[player]);
    }
    hex_json_end(json);
    hex_json_bool(json, "all_moves_lose", solution->all_moves_lose);
    bool moves = solution->line.count > 0;
    hex_json_text(json, "best", moves ? hex_move_name(board, solution->line.moves[0]).text : NULL);
    hex_json_moves(json, "line", board, &solution->line);
}
