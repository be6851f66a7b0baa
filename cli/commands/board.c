#include <stdio.h>
#include <stdlib.h>

#include <ndhex/geometry.h>

#include "base/text.h"
#include "cli/cells.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"

typedef struct {
    const char *cell;
} board_args;

typedef struct {
    hex_board *board;
    hex_geometry *geometry;
    int players;
    hex_cell cell; /* The rest is only for --cell. */
    hex_cells neighbours;
    double centre[HEX_MAX_DIMENSIONS];
} description;

static cli_exit print_json(const description *about)
{
    const hex_board *board = about->board;
    hex_json json = hex_json_start();
    hex_json_board(&json, board);
    hex_json_int(&json, "dimensions", hex_board_dimensions(board));
    hex_json_int(&json, "players", about->players);
    hex_json_count(&json, "cells", hex_board_cells(board));
    if (hex_board_edges(board) == UINT64_MAX) {
        hex_json_null(&json, "edges");
    } else {
        hex_json_count(&json, "edges", hex_board_edges(board));
    }
    hex_json_count(&json, "neighbours", hex_board_step_count(board));
    if (hex_board_tiling(board) == HEX_TILING_NONE) {
        hex_json_null(&json, "cell_vertices");
        hex_json_null(&json, "cell_facets");
        hex_json_null(&json, "cell_volume");
    } else {
        hex_json_count(&json, "cell_vertices", hex_geometry_vertex_count(about->geometry));
        hex_json_count(&json, "cell_facets", hex_geometry_facet_count(about->geometry));
        hex_json_real(&json, "cell_volume", hex_geometry_cell_volume(about->geometry));
    }
    hex_json_bool(&json, "never_drawn", hex_board_never_drawn(board, about->players));
    if (about->cell != HEX_NO_CELL) {
        hex_json_object(&json, "cell");
        hex_json_cell(&json, "name", board, about->cell);
        hex_json_cells(&json, "neighbours", board, about->neighbours.cells,
                       about->neighbours.count);
        hex_json_array(&json, "centre");
        for (int i = 0; i < hex_board_dimensions(board); i++) {
            hex_json_real(&json, NULL, about->centre[i]);
        }
        hex_json_end(&json);
        hex_json_end(&json);
    }
    return cli_print_json(&json);
}

static void print_cell(const description *about)
{
    printf("\nCell %s has its centre at", hex_cell_name(about->board, about->cell).text);
    for (int i = 0; i < hex_board_dimensions(about->board); i++) {
        double rounded = (double)(long long)(about->centre[i] * 1e6) / 1e6; /* No "-0.000". */
        printf("%s%.3f", i ? ", " : " (", rounded);
    }
    printf("), and %zu neighbour%s\n", about->neighbours.count,
           hex_plural(about->neighbours.count));
    cli_print_cells(about->board, &about->neighbours);
}

static void print_report(const description *about)
{
    const hex_board *board = about->board;
    uint64_t edges = hex_board_edges(board);
    printf("%s %s, in %d dimensions\n", hex_board_kind(board), hex_size_name(board).text,
           hex_board_dimensions(board));
    printf("  Cells       %s, from %s to %s\n", cli_grouped(hex_board_cells(board)).text,
           hex_cell_name(board, 0).text, hex_cell_name(board, hex_board_cells(board) - 1).text);
    printf("  Edges       %s%s\n", edges == UINT64_MAX ? "over " : "", cli_grouped(edges).text);
    printf("  Neighbours  %s for an inner cell\n", cli_grouped(hex_board_step_count(board)).text);
    if (hex_board_tiling(board) != HEX_TILING_NONE) {
        printf("  Cell shape  %s: %s vertices, %s facets, volume %.4f\n",
               hex_cell_shape_name(board),
               cli_grouped(hex_geometry_vertex_count(about->geometry)).text,
               cli_grouped(hex_geometry_facet_count(about->geometry)).text,
               hex_geometry_cell_volume(about->geometry));
    }
    for (int player = 0; player < about->players; player++) {
        printf("  Player %-2d   joins %s\n", player + 1, hex_goal_faces_name(board, player).text);
    }
    printf("  Draws       %s\n", hex_board_never_drawn(board, about->players)
                                     ? "never: the no-draw theorem covers this board"
                                     : "not ruled out by the theorem; 'ndhex prove' settles it");
    if (about->cell != HEX_NO_CELL) {
        print_cell(about);
    }
}

static int compare_cells(const void *a, const void *b)
{
    return (*(const hex_cell *)a > *(const hex_cell *)b) -
           (*(const hex_cell *)a < *(const hex_cell *)b);
}

static cli_exit describe_cell(const char *name, description *about)
{
    hex_error err;
    cli_exit status = cli_report(hex_cell_parse(about->board, name, &about->cell, &err), &err);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    hex_cells *list = &about->neighbours;
    list->cells = calloc(hex_board_step_count(about->board), sizeof *list->cells);
    if (!list->cells) {
        return CLI_FAIL("out of memory");
    }
    list->count = hex_board_neighbours(about->board, about->cell, list->cells);
    qsort(list->cells, list->count, sizeof *list->cells, compare_cells);
    hex_geometry_centre(about->geometry, about->cell, about->centre);
    return CLI_EXIT_OK;
}

static cli_exit run_board(const cli_call *call, const void *untyped)
{
    const board_args *args = untyped;
    description about = {.cell = HEX_NO_CELL};
    hex_error err;
    cli_exit status = cli_open_board(call, &about.board);
    status = status == CLI_EXIT_OK ? cli_open_players(call, about.board, &about.players) : status;
    if (status == CLI_EXIT_OK) {
        status = cli_report(hex_geometry_create(about.board, &about.geometry, &err), &err);
    }
    if (status == CLI_EXIT_OK && args->cell) {
        status = describe_cell(args->cell, &about);
    }
    if (status == CLI_EXIT_OK && call->shared.json) {
        status = print_json(&about);
    } else if (status == CLI_EXIT_OK) {
        print_report(&about);
    }
    free(about.neighbours.cells);
    hex_geometry_free(about.geometry);
    hex_board_free(about.board);
    return status;
}

static const cli_option options[] = {
    {.name = "cell",
     .type = CLI_TEXT,
     .offset = offsetof(board_args, cell),
     .value = "CELL",
     .help = "also give this cell's centre and neighbours"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex board --size 5x5x5", "describe the usual 3D board"},
    {"ndhex board --size 3 --dim 3 --board gale --cell b2.2",
     "list what touches the centre of Gale's board"},
    {0},
};

const cli_command cli_board_command = {
    .name = "board",
    .group = CLI_GROUP_FILES,
    .summary = "describe a board: its cells, their neighbours and their shape",
    .description = "Counts a board's cells, edges and neighbours, describes the shape of a cell, "
                   "and says whether the no-draw theorem covers the board.",
    .uses = CLI_USES_BOARD | CLI_USES_PLAYERS | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(board_args),
    .run = run_board,
};
