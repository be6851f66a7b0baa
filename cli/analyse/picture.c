#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/analyse/report.h"

const char *const cli_layer_names[] = {"heat", "links", "cells", "moves", "line", NULL};

/* Rows between the centre of a stone and the start of its arrow. */
#define CLEARANCE 0.45

/* Keeps the first failure, after which nothing more is added. */
typedef struct {
    const cli_analysis *report;
    const hex_board *board;
    hex_overlay *overlay;
    hex_status status;
    hex_error *err;
} annotator;

#define ADD(e, function, ...) \
    ((e)->status =            \
         (e)->status == HEX_OK ? function((e)->overlay, __VA_ARGS__, (e)->err) : (e)->status)

static void add_heat(annotator *e)
{
    const double *heat = hex_analysis_heat(e->report->analysis, NULL);
    size_t cells = (size_t)hex_board_cells(e->board);
    double *percent = calloc(cells, sizeof *percent);
    if (!percent) {
        e->status = HEX_FAIL_MEMORY(e->err);
        return;
    }
    for (size_t cell = 0; cell < cells; cell++) {
        bool empty = hex_game_stone(e->report->game, cell) == HEX_NO_PLAYER;
        percent[cell] = empty ? 100 * heat[cell] : (double)NAN;
    }
    ADD(e, hex_overlay_heat, percent, "Pivotal in random fills (%)", 0, 0);
    free(percent);
}

/* A link to a face is drawn to the middle of its carrier's cells there. */
static void add_arrow_to_face(annotator *e, const hex_link *link)
{
    int dimensions = hex_board_dimensions(e->board);
    bool high = link->kind == HEX_LINK_HIGH;
    int face = high ? hex_board_extent(e->board, link->player) - 1 : 0;
    double points[2 * HEX_MAX_DIMENSIONS] = {0};
    int at[HEX_MAX_DIMENSIONS];
    int count = 0;
    for (size_t i = 0; i < link->carrier.count; i++) {
        hex_board_coordinates(e->board, link->carrier.cells[i], at);
        for (int axis = 0; axis < dimensions && at[link->player] == face; axis++) {
            points[dimensions + axis] += at[axis];
        }
        count += at[link->player] == face;
    }
    hex_board_coordinates(e->board, link->from, at);
    for (int axis = 0; axis < dimensions && count > 0; axis++) {
        points[dimensions + axis] /= count;
        double length = abs(at[link->player] - face);
        points[axis] = at[axis] + (points[dimensions + axis] - at[axis]) * CLEARANCE / length;
    }
    if (count > 0 && dimensions == 2) {
        ADD(e, hex_overlay_path, points, 2, link->player);
    }
}

static void add_links(annotator *e, bool shade)
{
    const hex_link *link;
    for (size_t i = 0; (link = hex_analysis_link(e->report->analysis, i)); i++) {
        for (size_t j = 0; j < link->carrier.count; j++) {
            if (shade) {
                ADD(e, hex_overlay_shade, link->carrier.cells[j], link->player);
            } else {
                ADD(e, hex_overlay_mark, link->carrier.cells[j], HEX_MARK_DOT, link->player);
            }
        }
        if (link->to != HEX_NO_CELL) {
            ADD(e, hex_overlay_link, link->from, link->to, HEX_LINK_DASHED, link->player);
        } else if (link->from != HEX_NO_CELL) {
            add_arrow_to_face(e, link);
        }
    }
}

static void add_class(annotator *e, hex_cell_class which, hex_mark mark, int player)
{
    hex_cell_span span = hex_analysis_cells(e->report->analysis, which);
    for (size_t i = 0; i < span.count; i++) {
        ADD(e, hex_overlay_mark, span.cells[i], mark, player);
    }
}

static void add_moves(annotator *e)
{
    for (size_t i = 0; i < e->report->move_count; i++) {
        const hex_rated_move *rated = &e->report->moves[i];
        cli_phrase chance = cli_chance(rated->chance);
        if (rated->move.kind == HEX_MOVE_PLACE && rated->chance >= 0) {
            ADD(e, hex_overlay_label, rated->move.cell,
                (const char *[]){chance.text, "win", "loss"}[rated->proof], HEX_NO_PLAYER);
        }
    }
}

static void add_line(annotator *e)
{
    const hex_game *game = e->report->game;
    hex_cell_span line = hex_analysis_forced_line(e->report->analysis, NULL);
    int players[2] = {hex_game_to_move(game), hex_game_to_move(game)};
    for (int other = 0; other < hex_game_players(game); other++) {
        bool replies = other != players[0] && !(hex_game_resigned(game) >> other & 1);
        players[1] = replies ? other : players[1];
    }
    for (size_t i = 0; i < line.count; i++) {
        char text[24];
        snprintf(text, sizeof text, "%zu", i + 1);
        ADD(e, hex_overlay_stone, line.cells[i], players[i % 2], text);
    }
}

hex_status cli_analysis_annotate(const cli_analysis *report, unsigned layers, hex_overlay *overlay,
                                 hex_error *err)
{
    annotator e = {report, hex_game_board(report->game), overlay, HEX_OK, err};
    bool heat = layers & CLI_LAYER_HEAT && hex_analysis_heat(report->analysis, NULL);
    if (heat) {
        add_heat(&e);
    }
    if (layers & CLI_LAYER_LINKS) {
        add_links(&e, !heat);
    }
    if (layers & CLI_LAYER_CELLS) {
        add_class(&e, HEX_CELLS_DEAD, HEX_MARK_CROSS, HEX_NO_PLAYER);
        add_class(&e, HEX_CELLS_CAPTURED_BY_FIRST, HEX_MARK_CIRCLE, 0);
        add_class(&e, HEX_CELLS_CAPTURED_BY_SECOND, HEX_MARK_CIRCLE, 1);
        add_class(&e, HEX_CELLS_MUST_PLAY, HEX_MARK_SQUARE, HEX_NO_PLAYER);
    }
    if (layers & CLI_LAYER_MOVES) {
        add_moves(&e);
    }
    if (layers & CLI_LAYER_LINE) {
        add_line(&e);
    }
    return e.status;
}
