#include <stdio.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/cells.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/walk/picture.h"

/* A longer chain is only counted, unless --chain asks for it. */
enum { LONGEST_CHAIN_SHOWN = 200, LONGEST_CHAIN_IN_JSON = 100000 };

/* In the order of hex_view. */
static const char *const views[] = {"auto", "slices", "solid", "graph", NULL};

typedef struct {
    uint64_t seed;
    bool chain;
    const char *output;
    const char *save;
    const char *title;
    int view;
    hex_picture_options picture;
} walk_args;

typedef struct {
    walk_args args;
    hex_board *board;
    int players;
    bool random;
    hex_game *game; /* A random board has one only if it is to be drawn or saved. */
    hex_walk_result result;
    double seconds;
} walk_job;

static cli_exit open_position(const cli_call *call, walk_job *job)
{
    if (cli_given(call, "seed")) {
        return CLI_USAGE(call, "--seed colours a random board, so it does not go with a position");
    }
    cli_exit status = cli_open_game(call, &job->game, NULL);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    job->board = hex_board_retain(hex_game_board(job->game));
    job->players = hex_game_players(job->game);
    size_t empty = hex_game_empty_count(job->game);
    return empty == 0 ? CLI_EXIT_OK
                      : CLI_FAIL("the walk needs a full board, and this one has %s empty cell%s",
                                 cli_grouped(empty).text, hex_plural(empty));
}

static cli_exit open_random(const cli_call *call, walk_job *job)
{
    job->random = true;
    cli_exit status = cli_open_board(call, &job->board);
    return status == CLI_EXIT_OK ? cli_open_players(call, job->board, &job->players) : status;
}

static cli_exit check_room(const cli_call *call, const walk_job *job)
{
    uint64_t cells = hex_board_cells(job->board);
    if (job->args.output && cells > HEX_MAX_DRAWN_CELLS) {
        return CLI_USAGE(call, "the board has %s cells, and a picture holds %s",
                         cli_grouped(cells).text, cli_grouped(HEX_MAX_DRAWN_CELLS).text);
    }
    if (job->args.save && cells > HEX_MAX_GAME_CELLS) {
        return CLI_USAGE(call, "the board has %s cells, and a record holds %s",
                         cli_grouped(cells).text, cli_grouped(HEX_MAX_GAME_CELLS).text);
    }
    return CLI_EXIT_OK;
}

static cli_exit walk(walk_job *job)
{
    cli_progress progress = cli_progress_start("Walking");
    hex_walk_options options = HEX_INIT(hex_walk_options);
    options.players = job->players;
    options.stones = job->random ? NULL : hex_game_stones(job->game);
    options.seed = job->args.seed;
    options.keep_chain = true;
    options.keep_path = job->args.output != NULL;
    options.progress = cli_progress_update;
    options.context = &progress;
    hex_error err;
    hex_status status = hex_walk(job->board, &options, &job->result, &err);
    job->seconds = hex_seconds() - progress.started;
    cli_progress_finish(&progress);
    return cli_report(status, &err);
}

static hex_status set_up_random(walk_job *job, hex_error *err)
{
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = job->players;
    hex_status status = hex_game_create(job->board, &rules, &job->game, err);
    for (int player = 0; player < job->players; player++) {
        for (hex_cell cell = 0; status == HEX_OK && cell < hex_board_cells(job->board); cell++) {
            if (hex_walk_stone(job->args.seed, job->players, cell) == player) {
                status = hex_game_set_up(job->game, player, cell, err);
            }
        }
    }
    return status;
}

static cli_exit write_files(walk_job *job)
{
    const walk_args *args = &job->args;
    hex_error err;
    hex_status status = HEX_OK;
    if (job->random && (args->output || args->save)) {
        status = set_up_random(job, &err);
    }
    if (status == HEX_OK && args->save) {
        status = hex_game_save(job->game, args->save, &err);
    }
    if (status == HEX_OK && args->output) {
        hex_draw_options options = HEX_INIT(hex_draw_options);
        options.view = (hex_view)args->view;
        options.title = args->title;
        status =
            cli_draw_walk(job->game, &job->result, options, &args->picture, args->output, &err);
    }
    return cli_report(status, &err);
}

static cli_exit print_json(const walk_job *job)
{
    const hex_cells *chain = &job->result.chain;
    hex_json json = hex_json_start();
    hex_json_board(&json, job->board);
    hex_json_int(&json, "players", job->players);
    if (job->random) {
        hex_json_count(&json, "seed", job->args.seed);
    } else {
        hex_json_null(&json, "seed");
    }
    hex_json_player(&json, "winner", job->result.winner);
    hex_json_count(&json, "steps", job->result.steps);
    if (chain->count > 0) {
        hex_json_count(&json, "chain_length", chain->count);
    } else {
        hex_json_null(&json, "chain_length");
    }
    if (chain->count > 0 && (chain->count <= LONGEST_CHAIN_IN_JSON || job->args.chain)) {
        hex_json_cells(&json, "chain", job->board, chain->cells, chain->count);
    } else {
        hex_json_null(&json, "chain");
    }
    hex_json_real(&json, "seconds", job->seconds);
    return cli_print_json(&json);
}

static void print_report(const walk_job *job)
{
    const hex_walk_result *result = &job->result;
    printf("%s %s, %d players", hex_board_kind(job->board), hex_size_name(job->board).text,
           job->players);
    if (job->random) {
        printf(", coloured at random with seed %llu", (unsigned long long)job->args.seed);
    }
    if (result->winner == HEX_NO_PLAYER) {
        printf("\nInterrupted after %s steps.\n", cli_grouped(result->steps).text);
        return;
    }
    printf("\nThe walk comes out at the far face of player %d after %s step%s (%s).\n",
           result->winner + 1, cli_grouped(result->steps).text, hex_plural(result->steps),
           cli_duration(job->seconds).text);
    printf("Player %d joins %s", result->winner + 1,
           hex_goal_faces_name(job->board, result->winner).text);
    size_t length = result->chain.count;
    if (length == 0) {
        printf("; past %s steps the chain is not kept.\n",
               cli_grouped(HEX_MAX_WALK_CHAIN_STEPS).text);
    } else if (length > LONGEST_CHAIN_SHOWN && !job->args.chain) {
        printf(" with %s stones; --chain lists them.\n", cli_grouped(length).text);
    } else {
        printf(" with %s stone%s:\n", cli_grouped(length).text, hex_plural(length));
        cli_print_cells(job->board, &result->chain);
    }
}

static cli_exit report(const cli_call *call, walk_job *job)
{
    cli_exit status = job->result.winner == HEX_NO_PLAYER ? CLI_EXIT_OK : write_files(job);
    if (status == CLI_EXIT_OK && call->shared.json) {
        status = print_json(job);
    } else if (status == CLI_EXIT_OK) {
        print_report(job);
    }
    return status == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

static cli_exit run_walk(const cli_call *call, const void *untyped)
{
    walk_job job = {.args = *(const walk_args *)untyped, .result = HEX_INIT(hex_walk_result)};
    bool given = call->shared.position || call->shared.moves;
    cli_exit status = cli_choose_picture(call, job.args.output, &job.args.picture);
    status = status == CLI_EXIT_OK ? (given ? open_position : open_random)(call, &job) : status;
    status = status == CLI_EXIT_OK ? check_room(call, &job) : status;
    status = status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
    status = status == CLI_EXIT_OK ? walk(&job) : status;
    status = status == CLI_EXIT_OK ? report(call, &job) : status;
    hex_walk_result_free(&job.result);
    hex_game_free(job.game);
    hex_board_free(job.board);
    return status;
}

#define FIELD(name) .offset = offsetof(walk_args, name)

static const cli_option options[] = {
    {"seed", 0, CLI_COUNT, FIELD(seed), .value = "N", .initial = "1",
     .help = "same seed, same random board"},
    {"chain", 0, CLI_FLAG, FIELD(chain), .help = "list the chain even when it is very long"},
    {"save", 0, CLI_OUTPUT, FIELD(save), .value = "FILE", .heading = "Files",
     .help = "save the board as a record"},
    {"output", 'o', CLI_OUTPUT, FIELD(output), .value = "FILE",
     .help = "draw the walk over the board, as PNG, SVG or PDF"},
    {"view", 0, CLI_CHOICE, FIELD(view), .value = "NAME", .choices = views, .initial = "auto",
     .help = "how the picture shows the board; solid leaves out all but the chain"},
    {"title", 0, CLI_TEXT, FIELD(title), .value = "TEXT", .help = "a title for the picture"},
    {"theme", 0, CLI_CHOICE, FIELD(picture.theme), .value = "NAME", .choices = cli_themes,
     .initial = "light", .help = "the picture's colours"},
    {"width", 0, CLI_INT, FIELD(picture.width), .value = "N", .min = 16,
     .max = HEX_MAX_PICTURE_SIDE, .help = "the picture's width, in pixels or, in a PDF, points"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex walk --size 19x19 --seed 7 -o walk.png", "draw the walk on a random board"},
    {"ndhex walk --board gale --size 1000 --dim 3", "find a winner among a billion cells"},
    {"ndhex walk full.hex", "walk a full position"},
    {0},
};

const cli_command cli_walk_command = {
    .name = "walk",
    .group = CLI_GROUP_THEOREM,
    .summary = "follow Gale's proof through a full board to a winner",
    .operands = "[POSITION]",
    .description =
        "Pads the board with each player's colour on that player's faces, and cuts it into "
        "simplices. From a corner, it pivots through facets that hold every colour until it comes "
        "out at some player's far face. That player is connected; others may be too.\n\n"
        "Without a position the board is coloured at random, each cell as the walk reaches it, so "
        "its size costs no memory. The walk serves the gale board in any dimension, and every 2D "
        "Hex board.",
    .uses = CLI_USES_BOARD | CLI_USES_PLAYERS | CLI_USES_MOVES | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(walk_args),
    .run = run_walk,
};
