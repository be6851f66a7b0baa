#include <stdio.h>

#include <ndhex/solve.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/solve/solution.h"

typedef struct {
    bool all;
    int player;
    double seconds;
    uint64_t nodes;
    int threads;
    int memory;
    const char *checkpoint;
    double checkpoint_seconds;
} solve_args;

static cli_exit print_json(const hex_game *game, const hex_solution *solution, bool all)
{
    const hex_board *board = hex_game_board(game);
    hex_json json = hex_json_start();
    hex_json_verdict(&json, game, solution);
    if (all && solution->unsettled.count == 0) {
        hex_json_moves(&json, "winning_moves", board, &solution->winning);
    } else if (all) { /* A script must not take part of the list for the whole. */
        hex_json_null(&json, "winning_moves");
        hex_json_moves(&json, "winning_moves_so_far", board, &solution->winning);
        hex_json_moves(&json, "unsettled_moves", board, &solution->unsettled);
    }
    hex_json_count(&json, "nodes", solution->nodes);
    hex_json_count(&json, "resumed", solution->resumed);
    hex_json_real(&json, "seconds", solution->seconds);
    return cli_print_json(&json);
}

static void print_all_moves(const hex_game *game, const hex_solution *solution)
{
    const hex_board *board = hex_game_board(game);
    size_t count = solution->winning.count;
    size_t open = solution->unsettled.count;
    if (count > 0) {
        printf("%zu winning move%s%s:\n", count, hex_plural(count), open > 0 ? " so far" : "");
        cli_print_moves(board, &solution->winning);
    } else if (open == 0) {
        printf("Player %d has no winning move.\n", hex_game_to_move(game) + 1);
    }
    if (open > 0 && solution->settled) {
        printf("%zu move%s not settled:\n", open, hex_plural(open));
        cli_print_moves(board, &solution->unsettled);
    }
}

static void print_report(const hex_game *game, const hex_solution *solution, bool all)
{
    const hex_board *board = hex_game_board(game);
    cli_print_verdict(game, solution);
    if (hex_game_is_over(game)) {
        return;
    }
    if (solution->line.count > 0) {
        printf("%s for player %d: %s\n", solution->all_moves_lose ? "Best try" : "Best move",
               hex_game_to_move(game) + 1, hex_move_name(board, solution->line.moves[0]).text);
    }
    if (solution->line.count > 1) {
        puts("Main line:");
        cli_print_moves(board, &solution->line);
    }
    if (all) {
        print_all_moves(game, solution);
    }
    if (solution->resumed > 0) {
        printf("The checkpoint held %s position%s.\n", cli_grouped(solution->resumed).text,
               hex_plural(solution->resumed));
    }
    printf("Examined %s position%s in %s.\n", cli_grouped(solution->nodes).text,
           hex_plural(solution->nodes), cli_duration(solution->seconds).text);
}

typedef struct {
    cli_progress bar;
    uint64_t nodes;
} solve_progress;

static bool show_progress(void *context, double done)
{
    solve_progress *progress = context;
    snprintf(progress->bar.detail, sizeof progress->bar.detail, "%s positions",
             cli_grouped(progress->nodes).text);
    return cli_progress_update(&progress->bar, done);
}

static cli_exit solve_game(const cli_call *call, const solve_args *args, const hex_game *game)
{
    solve_progress progress = {.bar = cli_progress_start("solving")};
    hex_solve_options options = {
        .struct_size = sizeof options,
        .all = args->all,
        .players = args->player > 0 ? 1U << (args->player - 1) : 0,
        .threads = args->threads,
        .seconds = args->seconds,
        .nodes = args->nodes,
        .table_bytes = (uint64_t)args->memory << 20,
        .progress = show_progress,
        .nodes_so_far = &progress.nodes,
        .context = &progress,
        .checkpoint = args->checkpoint,
        .checkpoint_seconds = args->checkpoint_seconds,
    };
    hex_solution solution = HEX_INIT(hex_solution);
    hex_error err;
    hex_status solved = hex_solve(game, &options, &solution, &err);
    cli_progress_finish(&progress.bar);
    cli_exit status = cli_report(solved, &err);
    if (status == CLI_EXIT_OK && call->shared.json) {
        status = print_json(game, &solution, args->all);
    } else if (status == CLI_EXIT_OK) {
        print_report(game, &solution, args->all);
        if (args->checkpoint && (!solution.settled || solution.unsettled.count > 0)) {
            puts("The same command goes on from here.");
        }
    }
    hex_solution_free(&solution);
    return status == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

static cli_exit run_solve(const cli_call *call, const void *args)
{
    hex_game *game = NULL;
    cli_exit status = cli_open_position(call, &game, NULL);
    status = status == CLI_EXIT_OK ? solve_game(call, args, game) : status;
    hex_game_free(game);
    return status;
}

#define FIELD(name) offsetof(solve_args, name)

static const cli_option options[] = {
    {"all", 0, CLI_FLAG, FIELD(all), .help = "list every winning move"},
    {"player", 0, CLI_INT, FIELD(player), .value = "K", .min = 1, .max = HEX_MAX_PLAYERS,
     .help = "ask only whether this player can force a win"},
    {"time", 0, CLI_SECONDS, FIELD(seconds), .value = "SECONDS", .min = 0.001, .max = 1e9,
     .help = "give up after this long", .heading = "Limits"},
    {"nodes", 0, CLI_COUNT, FIELD(nodes), .value = "N", .min = 1,
     .help = "give up after examining this many positions"},
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "threads to use: all cores, unless given"},
    {"memory", 0, CLI_INT, FIELD(memory), .value = "MIB", .initial = "256", .min = 1,
     .max = (double)(HEX_MAX_SOLVE_BYTES >> 20),
     .help = "the most that the transposition table takes"},
    {"checkpoint", 0, CLI_OUTPUT, FIELD(checkpoint), .value = "FILE",
     .help = "save the search as it grows, and resume from it", .heading = "Long runs"},
    {"checkpoint-every", 0, CLI_SECONDS, FIELD(checkpoint_seconds), .value = "TIME",
     .initial = "1m", .min = 0.001, .max = 86400, .help = "time between saves"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex solve --size 5 --all", "every winning first move on 5x5"},
    {"ndhex solve --size 6 --swap --moves a2", "whether to swap after a2"},
    {"ndhex solve --size 3x3x3", "who can force a win among three players"},
    {"ndhex solve game.sgf --at 40 --time 1m", "who was winning after move 40"},
    {"ndhex solve --size 9 --time 1 --checkpoint 9x9.txt", "a search to go on with later"},
    {0},
};

const cli_command cli_solve_command = {
    .name = "solve",
    .group = CLI_GROUP_PLAY,
    .summary = "prove who wins a position under perfect play",
    .operands = "POSITION",
    .description =
        "Gives the winner, a best move and a main line. The answer is proved, or else it is \"not "
        "settled\": without --time or --nodes the search runs until it knows, or until Ctrl-C.\n\n"
        "With three or more players, the winner is the one who can force a win against all the "
        "others together, and often there is none. With --swap the pie rule is part of the game.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(solve_args),
    .run = run_solve,
};
