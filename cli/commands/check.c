#include "cli/check/check.h"

#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"

typedef struct {
    bool all_games;
} check_args;

static cli_exit print_json(const hex_game *game, const hex_record *record)
{
    hex_json json = hex_json_start();
    hex_error err;
    if (check_add_json(&json, game, record, &err) != HEX_OK) {
        hex_json_discard(&json);
        return CLI_FAIL("%s", err.message);
    }
    return cli_print_json(&json);
}

static cli_exit run_check(const cli_call *call, const void *untyped)
{
    const check_args *args = untyped;
    if (args->all_games) {
        return check_all_games(call);
    }
    hex_game *game = NULL;
    hex_record *record = NULL;
    cli_exit status = cli_open_position(call, &game, &record);
    if (status == CLI_EXIT_OK) {
        /* These options reorder the lines, so their numbers would mislead. */
        bool as_in_file = call->shared.variation == 0 && !call->shared.moves;
        status = call->shared.json ? print_json(game, record)
                                   : check_print_report(game, record, as_in_file);
    }
    hex_record_free(record);
    hex_game_free(game);
    return status;
}

static const cli_option options[] = {
    {.name = "all-games",
     .type = CLI_FLAG,
     .offset = offsetof(check_args, all_games),
     .help = "referee every game of the file, and sum up the wins"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex check game.sgf --at 20", "see a saved game after move 20"},
    {"ndhex check --size 3x3 --moves \"b1 a1 b2 a2 b3\"", "referee a list of moves"},
    {"ndhex check games.sgf --all-games", "sum up a collection by player, opening and length"},
    {0},
};

const cli_command cli_check_command = {
    .name = "check",
    .group = CLI_GROUP_PLAY,
    .summary = "referee a position: who has won, and by which chain",
    .operands = "POSITION",
    .description = "Replays a game, refuses any illegal move, and says who is to move or who has "
                   "won. It shows a shortest chain for each connected player, how many stones "
                   "the others lack and where one would win, and the reason for a wall or a draw.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(check_args),
    .run = run_check,
};
