#include <limits.h>
#include <signal.h>
#include <stdio.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/cells.h"
#include "cli/draw/drawing.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/walk/simplices.h"

/* Longer lists are only counted, unless --chain asks for them. */
enum { LONGEST_CHAIN_SHOWN = 200, LONGEST_CHAIN_IN_JSON = 100000, MOST_PIVOTS_IN_JSON = 10000 };

typedef struct {
    cli_draw_args draw;
    uint64_t seed;
    bool chain;
    const char *save;
} walk_args;

typedef struct {
    walk_args args;
    hex_board *board;
    int players;
    bool random;
    cli_drawing
        drawing; /* It holds the game. A random board has one only if it is to be drawn or saved. */
    hex_walk_result result;
    double seconds;
} walk_job;

static cli_exit open_position(const cli_call *call, walk_job *job)
{
    if (cli_given(call, "seed")) {
        return CLI_USAGE(call, "--seed colours a random board, so it does not go with a position");
    }
    cli_exit status = cli_open_game(call, &job->drawing.game, &job->drawing.record);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    job->board = hex_board_retain(hex_game_board(job->drawing.game));
    job->players = hex_game_players(job->drawing.game);
    size_t empty = hex_game_empty_count(job->drawing.game);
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
    const cli_draw_args *draw = &job->args.draw;
    uint64_t most = draw->part || draw->slices.count ? HEX_MAX_GAME_CELLS : HEX_MAX_DRAWN_CELLS;
    if (draw->output && cells > most) {
        return CLI_USAGE(call, "the board has %s cells, and a picture holds %s",
                         cli_grouped(cells).text, cli_grouped(most).text);
    }
    if (job->args.save && cells > HEX_MAX_GAME_CELLS) {
        return CLI_USAGE(call, "the board has %s cells, and a record holds %s",
                         cli_grouped(cells).text, cli_grouped(HEX_MAX_GAME_CELLS).text);
    }
    return CLI_EXIT_OK;
}

/* In slices, a walk through space keeps jumping from one to the next. */
static cli_exit read_picture_options(const cli_call *call, walk_job *job)
{
    bool solid = job->players == 3 && hex_board_dimensions(job->board) == 3 &&
                 hex_board_tiling(job->board) != HEX_TILING_NONE;
    if (job->args.draw.options.view == HEX_VIEW_CELL) {
        return CLI_USAGE(call, "a walk needs a view of the board, not of one cell");
    }
    cli_exit status = cli_drawing_read_options(&job->drawing, job->board,
                                               solid ? HEX_VIEW_SOLID : HEX_VIEW_DEFAULT);
    job->drawing.options.hide_last_move = true;
    return status;
}

static cli_exit walk(const cli_call *call, walk_job *job)
{
    cli_progress progress = cli_progress_start("Walking");
    hex_walk_options options = HEX_INIT(hex_walk_options);
    options.players = job->players;
    options.stones = job->random ? NULL : hex_game_stones(job->drawing.game);
    options.seed = job->args.seed;
    options.keep_chain = true;
    options.keep_path = job->args.draw.output != NULL;
    options.keep_simplices = options.keep_path || call->shared.json;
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
    hex_status status = hex_game_create(job->board, &rules, &job->drawing.game, err);
    for (int player = 0; player < job->players; player++) {
        for (hex_cell cell = 0; status == HEX_OK && cell < hex_board_cells(job->board); cell++) {
            if (hex_walk_stone(job->args.seed, job->players, cell) == player) {
                status = hex_game_set_up(job->drawing.game, player, cell, err);
            }
        }
    }
    return status;
}

/* Of a walk too long for its simplices to be kept, the line is drawn alone. */
static cli_exit draw_walk(walk_job *job)
{
    cli_drawing *drawing = &job->drawing;
    const hex_walk_result *result = &job->result;
    cli_exit status = cli_drawing_annotate(drawing, false);
    if (status) {
        return status;
    }
    hex_error err;
    drawing->walk_steps = result->simplex_count;
    status = cli_report(
        result->simplex_count
            ? cli_overlay_simplices(drawing->overlay, job->board, job->players, result, &err)
            : hex_overlay_path(drawing->overlay, result->path, result->path_count, HEX_NO_PLAYER,
                               &err),
        &err);
    return status ? status : cli_drawing_write(drawing);
}

static cli_exit write_files(walk_job *job)
{
    const walk_args *args = &job->args;
    /* The walk is over, and a large board takes seconds to set up and draw. */
    if (args->draw.output || args->save) {
        signal(SIGINT, SIG_DFL);
        signal(SIGTERM, SIG_DFL);
    }
    hex_error err;
    hex_status status = HEX_OK;
    if (job->random && (args->draw.output || args->save)) {
        status = set_up_random(job, &err);
    }
    if (status == HEX_OK && args->save) {
        status = hex_game_save(job->drawing.game, args->save, &err);
    }
    return status == HEX_OK && args->draw.output ? draw_walk(job) : cli_report(status, &err);
}

static cli_exit print_json(walk_job *job)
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
    size_t pivots = job->result.simplex_count;
    if (pivots > 0 && (pivots <= MOST_PIVOTS_IN_JSON || job->args.chain)) {
        cli_json_simplices(&json, job->board, job->players, &job->result);
    } else {
        hex_json_null(&json, "first_door");
        hex_json_null(&json, "pivots");
    }
    if (job->args.draw.output && job->result.winner != HEX_NO_PLAYER) {
        cli_drawing_list_files(&job->drawing, &json);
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
    bool drawn = job.args.draw.output != NULL;
    job.drawing = (cli_drawing){.call = call, .args = &job.args.draw};
    cli_exit status = drawn ? cli_drawing_choose_format(&job.drawing, false) : CLI_EXIT_OK;
    if (!drawn && job.args.draw.frames) {
        status = CLI_USAGE(call, "--frames needs -o FILE");
    }
    status = status ? status : (given ? open_position : open_random)(call, &job);
    status = status ? status : check_room(call, &job);
    status = status || !drawn ? status : read_picture_options(call, &job);
    status = status ? status : cli_check_outputs(call);
    status = status ? status : walk(call, &job);
    status = status ? status : report(call, &job);
    hex_walk_result_free(&job.result);
    cli_drawing_close(&job.drawing);
    hex_board_free(job.board);
    return status;
}

static const cli_option options[] = {
    {"seed", 0, CLI_COUNT, offsetof(walk_args, seed), .value = "N", .initial = "1",
     .help = "same seed, same random board"},
    {"chain", 0, CLI_FLAG, offsetof(walk_args, chain),
     .help = "list the chain, and in JSON the pivots, even when they are very many"},
    {"save", 0, CLI_OUTPUT, offsetof(walk_args, save), .value = "FILE", .heading = "Files",
     .help = "save the board as a record"},
    {"output", 'o', CLI_OUTPUT, offsetof(walk_args, draw.output), .value = "FILE",
     .help = "draw the walk over the board: .png, .svg, .pdf, .tex or an animated .gif"},
#include "cli/draw/options.inc"
    {0},
};

static const cli_example examples[] = {
    {"ndhex walk --size 19x19 --seed 7 -o walk.png", "draw the walk on a random board"},
    {"ndhex walk --board gale --size 2x2x2 -o walk.gif", "watch it pass through tetrahedra"},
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
        "its size costs no memory. The walk serves the lattice and gale boards in any dimension, "
        "and "
        "every board whose steps hold a triangulation. Its picture takes the options of 'ndhex "
        "draw'.",
    .uses = CLI_USES_BOARD | CLI_USES_PLAYERS | CLI_USES_MOVES | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(walk_args),
    .run = run_walk,
};
