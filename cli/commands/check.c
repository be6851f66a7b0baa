#include <stdio.h>

#include "base/text.h"
#include "cli/cells.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/play/board.h"
#include "cli/position.h"

/* A larger board would scroll the verdict's context out of any terminal. */
enum { MOST_CELLS_SHOWN = 4096 };

typedef struct {
    hex_game *game;
    hex_record *record;
    hex_cells chains[HEX_MAX_PLAYERS];
    int distances[HEX_MAX_PLAYERS];
} verdict;

static bool is_connected(const hex_game *game, int player)
{
    return hex_game_connected(game) >> player & 1;
}

/* In 3D and up, the wall's builder has no faces to join. */
static bool builds_wall(const hex_game *game, int player)
{
    return player == 1 && hex_game_rules(game)->goal == HEX_GOAL_WALL &&
           !is_connected(game, player);
}

static hex_status referee(verdict *v, hex_error *err)
{
    hex_status status = HEX_OK;
    for (int player = 0; player < hex_game_players(v->game) && status == HEX_OK; player++) {
        status = is_connected(v->game, player)
                     ? hex_game_chain(v->game, player, &v->chains[player], err)
                     : hex_game_distance(v->game, player, &v->distances[player], err);
    }
    return status;
}

static const char *player_name(const hex_record *record, int player)
{
    char key[16];
    snprintf(key, sizeof key, "name%d", player + 1);
    return hex_record_info(record, key);
}

static cli_exit print_json(const verdict *v)
{
    const hex_game *game = v->game;
    int players = hex_game_players(game);
    hex_json json = hex_json_start();
    hex_error err;
    if (hex_json_position(&json, game, &err) != HEX_OK) {
        hex_json_discard(&json);
        return CLI_FAIL("%s", err.message);
    }
    hex_json_array(&json, "names");
    for (int player = 0; player < players; player++) {
        hex_json_text(&json, NULL, player_name(v->record, player));
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

static void print_player(const verdict *v, int player)
{
    const hex_board *board = hex_game_board(v->game);
    /* Names go by the seat that a person started in. */
    const char *name =
        player_name(v->record, hex_game_sides_swapped(v->game) ? 1 - player : player);
    hex_name shown = {""};
    if (name) {
        snprintf(shown.text, sizeof shown.text, " (%.100s)", name);
        hex_text_make_printable(shown.text);
    }
    printf("Player %d%s ", player + 1, shown.text);
    size_t length = v->chains[player].count;
    int distance = v->distances[player];
    if (is_connected(v->game, player)) {
        printf("joins %s with %zu stone%s:\n", hex_goal_faces_name(board, player).text, length,
               hex_plural(length));
        cli_print_cells(board, &v->chains[player]);
    } else if (hex_game_resigned(v->game) >> player & 1) {
        puts("has resigned.");
    } else if (builds_wall(v->game, player)) {
        puts(v->distances[0] == HEX_CUT_OFF ? "has cut player 1 off."
                                            : "has not cut player 1 off.");
    } else if (distance == HEX_CUT_OFF) {
        puts("can no longer connect.");
    } else {
        printf("is %d stone%s short of a chain.\n", distance, hex_plural((uint64_t)distance));
    }
}

static void print_outcome(const hex_game *game)
{
    if (!hex_game_is_over(game)) {
        printf("Player %d is to move.\n", hex_game_to_move(game) + 1);
    } else if (hex_game_winner(game) != HEX_NO_PLAYER) {
        printf("Player %d has won.\n", hex_game_winner(game) + 1);
    } else if (hex_game_connected(game) != 0) {
        puts("Several players are connected, so there is no single winner.");
    } else {
        puts("A draw: the board is full, and nobody is connected.");
    }
}

static cli_exit print_report(const verdict *v)
{
    const hex_board *board = hex_game_board(v->game);
    size_t moves = hex_game_move_count(v->game);
    printf("%s %s, %d players, after %s move%s\n\n", hex_board_kind(board),
           hex_size_name(board).text, hex_game_players(v->game), cli_grouped(moves).text,
           hex_plural(moves));
    if (hex_board_cells(board) <= MOST_CELLS_SHOWN) {
        cli_exit status = cli_print_board(v->game, true);
        if (status != CLI_EXIT_OK) {
            return status;
        }
        putchar('\n');
    }
    for (int player = 0; player < hex_game_players(v->game); player++) {
        print_player(v, player);
    }
    print_outcome(v->game);
    return CLI_EXIT_OK;
}

static cli_exit run_check(const cli_call *call, const void *args)
{
    (void)args;
    verdict v = {0};
    hex_error err;
    cli_exit status = cli_open_position(call, &v.game, &v.record);
    status = status == CLI_EXIT_OK ? cli_report(referee(&v, &err), &err) : status;
    if (status == CLI_EXIT_OK) {
        status = call->shared.json ? print_json(&v) : print_report(&v);
    }
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_cells_free(&v.chains[player]);
    }
    hex_record_free(v.record);
    hex_game_free(v.game);
    return status;
}

static const cli_example examples[] = {
    {"ndhex check game.sgf --at 20", "see a saved game after move 20"},
    {"ndhex check --size 3x3 --moves \"b1 a1 b2 a2 b3\"", "referee a list of moves"},
    {0},
};

const cli_command cli_check_command = {
    .name = "check",
    .group = CLI_GROUP_PLAY,
    .summary = "referee a position: who has won, and by which chain",
    .operands = "POSITION",
    .description = "Replays a game, refuses any illegal move, and says who is to move or who has "
                   "won. It shows a shortest chain for each connected player, and how many stones "
                   "the others lack.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .examples = examples,
    .run = run_check,
};
