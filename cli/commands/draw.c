#include <limits.h>
#include <ndhex/fill.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/draw/drawing.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"

/* Past this many cells times neighbours, a random board is set up only where it is drawn. */
#define MOST_WORK_FOR_A_WHOLE_FILL 5e7

typedef struct {
    cli_draw_args draw;
    uint64_t random;
    const char *variation;
    bool no_markup;
} draw_args;

/* Moves on to the next cell of the part that is drawn. False after the last. */
static bool next_drawn(const hex_board *board, const hex_draw_options *options, int *at)
{
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        if (++at[axis] <
            (options->last[axis] ? options->last[axis] : hex_board_extent(board, axis))) {
            return true;
        }
        at[axis] = options->first[axis] ? options->first[axis] - 1 : 0;
    }
    return false;
}

static hex_status set_up_part(cli_drawing *drawing, const hex_fill *fill, hex_error *err)
{
    const hex_board *board = hex_game_board(drawing->game);
    hex_draw_options *options = &drawing->options;
    int at[HEX_MAX_DIMENSIONS] = {0};
    uint64_t cells = 1;
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        at[axis] = options->first[axis] ? options->first[axis] - 1 : 0;
        cells *=
            (uint64_t)((options->last[axis] ? options->last[axis] : hex_board_extent(board, axis)) -
                       at[axis]);
    }
    if (cells > HEX_MAX_DRAWN_CELLS) {
        return HEX_OK; /* hex_draw refuses it, and names a part that would fit. */
    }
    int8_t *stones = malloc((size_t)hex_board_cells(board));
    hex_status status = stones ? hex_fill_stones(fill, 0, stones, err) : HEX_FAIL_MEMORY(err);
    for (bool more = true; status == HEX_OK && more; more = next_drawn(board, options, at)) {
        hex_cell cell = hex_board_cell_at(board, at);
        status = hex_game_set_up(drawing->game, stones[cell], cell, err);
    }
    free(stones);
    if (cells < hex_board_cells(board) && !options->caption) {
        options->caption = "Part of a random fill";
    }
    return status;
}

static cli_exit fill_at_random(const cli_call *call, uint64_t seed, cli_drawing *drawing)
{
    if (call->shared.position || call->shared.moves || cli_given(call, "goal")) {
        return CLI_USAGE(call,
                         "--random fills an empty board, so it takes no position, moves or goal");
    }
    const hex_board *board = hex_game_board(drawing->game);
    hex_fill_options options = HEX_INIT(hex_fill_options);
    options.players = hex_game_players(drawing->game);
    options.seed = seed;
    options.threads = 1;
    hex_error err;
    hex_fill *fill = NULL;
    hex_status status = hex_fill_create(board, &options, &fill, &err);
    double work = (double)hex_board_cells(board) * (double)hex_board_step_count(board);
    if (status == HEX_OK && work > MOST_WORK_FOR_A_WHOLE_FILL) {
        status = set_up_part(drawing, fill, &err);
    } else if (status == HEX_OK) {
        hex_game_free(drawing->game);
        status = hex_fill_replay(fill, 0, &drawing->game, &err);
    }
    hex_fill_free(fill);
    hex_record_free(drawing->record);
    drawing->record = NULL;
    return cli_report(status, &err);
}

/* --variation names a line of the record by its number, or else lists further moves. */
static cli_exit open_position(const cli_call *call, draw_args *args, cli_drawing *drawing)
{
    cli_call own = *call;
    if (args->variation && (strchr(args->variation, ',') ||
                            !hex_parse_count(args->variation, &own.shared.variation))) {
        args->draw.further_moves = args->variation;
    }
    return cli_open_position(&own, &drawing->game, &drawing->record);
}

static cli_exit report(const cli_call *call, cli_drawing *drawing)
{
    if (!call->shared.json) {
        cli_drawing_print_files(drawing);
        return CLI_EXIT_OK;
    }
    hex_json json = hex_json_start();
    cli_drawing_list_files(drawing, &json);
    return cli_print_json(&json);
}

static cli_exit run_draw(const cli_call *call, const void *untyped)
{
    draw_args args = *(const draw_args *)untyped;
    if (!args.draw.output) {
        return CLI_USAGE(call, "name the picture with -o FILE, as in -o board.png");
    }
    cli_drawing drawing = {.call = call, .args = &args.draw};
    cli_exit status = cli_drawing_choose_format(&drawing, true);
    status = status ? status : open_position(call, &args, &drawing);
    status =
        status ? status
               : cli_drawing_read_options(&drawing, hex_game_board(drawing.game), HEX_VIEW_DEFAULT);
    if (!status && cli_given(call, "random")) {
        status = fill_at_random(call, args.random, &drawing);
    }
    status = status ? status : cli_drawing_annotate(&drawing, !args.no_markup);
    status = status ? status : cli_drawing_write(&drawing);
    status = status ? status : report(call, &drawing);
    cli_drawing_close(&drawing);
    return status;
}

static const cli_option options[] = {
    {"output", 'o', CLI_OUTPUT, offsetof(draw_args, draw.output), .value = "FILE",
     .help = "the picture: .png, .svg, .pdf, .tex, an animated .gif, a page .html, or the meshes "
             ".obj and .glb"},
    {"random", 0, CLI_COUNT, offsetof(draw_args, random), .value = "SEED",
     .help = "fill the board at random, as the first fill of 'ndhex fill --seed SEED'"},
    {"explain", 0, CLI_FLAG, offsetof(draw_args, draw.options.explain),
     .help = "show why nobody crosses, or the two sides of a wall"},
#include "cli/draw/options.inc"
    {"variation", 0, CLI_TEXT, offsetof(draw_args, variation), .value = "N|CELLS",
     .help = "variation N of the record; or further moves, as pale numbered stones"},
    {"no-markup", 0, CLI_FLAG, offsetof(draw_args, no_markup),
     .help = "leave out the record's own labels and marks"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex draw --size 5x5x5 --moves \"c3.3 b2.2 d4.1\" -o game.png", "every layer of a 3D game"},
    {"ndhex draw --size 4x4x4 --random 1 --view stack --focus 1 --width 8.6cm -o figure.tex",
     "a figure for a paper"},
    {"ndhex draw --size 4x4x4 --random 1 --view solid --explode 2 -o layers.png",
     "a full board, with its layers pulled apart"},
    {"ndhex draw --size 7 --moves d4 --shade \"d5 c5@1\" --label c6=A -o bridge.svg",
     "a bridge, shaded in the first player's colour"},
    {"ndhex draw --size 3x3x3 --board gale -o board.glb", "a model for a 3D viewer"},
    {0},
};

const cli_command cli_draw_command = {
    .name = "draw",
    .group = CLI_GROUP_FILES,
    .summary = "draw a position as a picture or a 3D model",
    .operands = "POSITION -o FILE",
    .description = "Draws the board, each player's faces, the stones and any winning chain. The "
                   "extension of FILE picks the format. A PNG carries its game, so every command "
                   "that takes a position can open it.\n\n"
                   "Annotations may be repeated. CELLS is a list such as \"b2 c3\", and @PLAYER "
                   "after it gives that player's colour: --mark \"b2 c3@1=star\".",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(draw_args),
    .run = run_draw,
};
