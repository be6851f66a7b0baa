#include "render/web/data.h"

#include <ndhex/describe.h>
#include <ndhex/threats.h>
#include <stdio.h>

#include "render/space/model.h"

static void add_colour(hex_json *json, const char *key, hex_colour colour)
{
    char text[8];
    snprintf(text, sizeof text, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
    hex_json_text(json, key, text);
}

static void add_palette(hex_json *json, const hex_palette *palette)
{
    hex_json_object(json, NULL);
    hex_json_bool(json, "dark", hex_colour_luminance(palette->ground) < 0.5);
    add_colour(json, "ground", palette->ground);
    add_colour(json, "ink", palette->ink);
    add_colour(json, "muted", palette->muted);
    add_colour(json, "cell", palette->cell);
    add_colour(json, "grid", palette->grid);
    add_colour(json, "accent", palette->accent);
    hex_json_array(json, "players");
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        add_colour(json, NULL, palette->players[player]);
    }
    hex_json_end(json);
    hex_json_array(json, "on_players");
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        add_colour(json, NULL, hex_colour_on(palette->players[player]));
    }
    hex_json_end(json);
    hex_json_end(json);
}

/* Rounded, so that the last bits of a sine do not change the file from machine to machine. */
static void add_reals(hex_json *json, const double *values, size_t count)
{
    hex_json_array(json, NULL);
    for (size_t i = 0; i < count; i++) {
        hex_json_real(json, NULL, round(values[i] * 1e5) / 1e5 + 0.0);
    }
    hex_json_end(json);
}

void hex_web_look(hex_json *json, hex_theme theme)
{
    hex_json_object(json, "look");
    hex_json_array(json, "palettes");
    add_palette(json, hex_palette_of(theme));
    add_palette(json, hex_palette_of(theme == HEX_THEME_LIGHT ? HEX_THEME_DARK : theme));
    hex_json_end(json);
    hex_json_array(json, "symbols");
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_point corners[HEX_SYMBOL_CORNERS];
        size_t count = hex_symbol_outline(player, corners);
        hex_json_array(json, NULL);
        for (size_t i = 0; i < count; i++) {
            add_reals(json, (double[]){corners[i].x, corners[i].y}, 2);
        }
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_end(json);
}

static void add_vectors(hex_json *json, const char *key, const hex_vector *vectors, size_t count)
{
    hex_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        add_reals(json, (double[]){vectors[i].x, vectors[i].y, vectors[i].z}, 3);
    }
    hex_json_end(json);
}

static void add_model(hex_json *json, const hex_model *model)
{
    hex_json_object(json, "solid");
    add_vectors(json, "vertices", model->shape.vertices, model->shape.vertex_count);
    add_vectors(json, "axes", model->axes, 3);
    hex_json_array(json, "facets");
    for (size_t i = 0; i < model->shape.facet_count; i++) {
        const hex_facet *facet = &model->shape.facets[i];
        hex_json_array(json, NULL);
        for (size_t corner = 0; corner < facet->corner_count; corner++) {
            hex_json_count(json, NULL, facet->corners[corner]);
        }
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_end(json);
}

/* Any three axes of a board make the 3D board of its kind, so one cell of that serves them all. */
static hex_status add_solid(hex_json *json, const hex_board *board, hex_error *err)
{
    if (hex_board_tiling(board) == HEX_TILING_NONE || hex_board_dimensions(board) < 3) {
        hex_json_null(json, "solid");
        return HEX_OK;
    }
    hex_board_options shape = {sizeof shape, hex_board_kind(board), 3, {1, 1, 1}, NULL};
    hex_draw_options view = {.struct_size = sizeof view, .view = HEX_VIEW_SOLID};
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    hex_board *cell = NULL;
    hex_game *game = NULL;
    hex_diagram diagram = {0};
    hex_model model = {0};
    hex_status status = hex_board_create(&shape, &cell, err);
    status = status ? status : hex_game_create(cell, NULL, &game, err);
    status = status ? status : hex_diagram_open(&diagram, game, NULL, &view, &picture, err);
    status = status ? status : hex_model_build(&diagram, &model, err);
    if (status == HEX_OK) {
        add_model(json, &model);
    }
    hex_model_free(&model);
    hex_diagram_close(&diagram);
    hex_game_free(game);
    hex_board_free(cell);
    return status;
}

static bool has_faces(const hex_game *game, int player)
{
    return player < hex_game_players(game) && !(player == 1 && hex_game_has_wall(game));
}

static void add_axis(hex_json *json, const hex_game *game, int axis)
{
    const hex_board *board = hex_game_board(game);
    hex_json_object(json, NULL);
    hex_json_text(json, "name", hex_axis_name(axis).text);
    hex_json_int(json, "place", hex_notation_axis(axis) + 1);
    hex_json_player(json, "owner", has_faces(game, axis) ? axis : HEX_NO_PLAYER);
    hex_json_array(json, "labels");
    for (int coordinate = 0; coordinate < hex_board_extent(board, axis); coordinate++) {
        hex_json_text(json, NULL, hex_coordinate_name(axis, coordinate).text);
    }
    hex_json_end(json);
    hex_json_array(json, "skews");
    for (int across = 0; across < hex_board_dimensions(board); across++) {
        hex_slicing slicing = {.across = across, .down = axis};
        hex_json_int(json, NULL, across == axis ? 0 : hex_slice_skew(board, slicing));
    }
    hex_json_end(json);
    hex_json_end(json);
}

hex_status hex_web_board(hex_json *json, const hex_game *game, hex_error *err)
{
    const hex_board *board = hex_game_board(game);
    hex_json_board(json, board);
    hex_json_array(json, "axes");
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        add_axis(json, game, axis);
    }
    hex_json_end(json);
    hex_json_array(json, "cells");
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        hex_json_cell(json, NULL, board, cell);
    }
    hex_json_end(json);
    hex_json_array(json, "steps");
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        hex_json_counts(json, NULL, (uint64_t[]){step.up, step.down}, 2);
    }
    hex_json_end(json);
    hex_json_array(json, "goals");
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_name faces = hex_goal_faces_name(board, player);
        hex_json_text(json, NULL, has_faces(game, player) ? faces.text : "a wall across the way");
    }
    hex_json_end(json);
    return add_solid(json, board, err);
}

/* The sentences that explain a draw or a wall, and the two sides of a wall. */
static hex_status add_reason(hex_json *json, const hex_game *game, hex_error *err)
{
    hex_bytes reason;
    HEX_TRY(hex_game_explain(game, &reason, err));
    bool walled = reason.size > 0 && !hex_game_is_drawn(game);
    hex_json_text(json, "reason", reason.size > 0 ? reason.data : "");
    hex_bytes_free(&reason);
    hex_json_array(json, "sides");
    for (int face = HEX_FACE_LOW; walled && face <= HEX_FACE_HIGH; face++) {
        hex_cells side;
        HEX_TRY(hex_game_reach(game, 0, (hex_face)face, &side, NULL, err));
        hex_json_cells(json, NULL, hex_game_board(game), side.cells, side.count);
        hex_cells_free(&side);
    }
    hex_json_end(json);
    return HEX_OK;
}

static hex_status add_threats(hex_json *json, const char *key, const hex_game *game, int reader,
                              hex_error *err)
{
    hex_json_array(json, key);
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_bytes phrase;
        HEX_TRY(hex_describe_threat(game, player, reader, &phrase, err));
        hex_json_text(json, NULL, phrase.size > 0 ? phrase.data : "");
        hex_bytes_free(&phrase);
    }
    hex_json_end(json);
    return HEX_OK;
}

static void add_last_move(hex_json *json, const hex_game *game)
{
    size_t count = hex_game_action_count(game);
    if (count == 0 || hex_web_is_edit(hex_game_action(game, count - 1))) {
        hex_json_null(json, "last");
        return;
    }
    hex_action move = hex_game_action(game, count - 1);
    hex_json_object(json, "last");
    hex_json_text(json, "name", hex_move_name(hex_game_board(game), move).text);
    hex_json_player(json, "player", move.player);
    hex_json_cell(json, "cell", hex_game_board(game), move.cell);
    hex_json_end(json);
}

hex_status hex_web_position(hex_json *json, const hex_game *game, hex_error *err)
{
    HEX_TRY(hex_json_position(json, game, err));
    add_last_move(json, game);
    hex_json_object(json, "turn");
    hex_json_int(json, "made", hex_game_turn(game).made);
    hex_json_int(json, "left", hex_game_turn(game).left);
    hex_json_array(json, "next");
    bool intricate = hex_game_has_intricate_turns(game) && !hex_game_is_over(game);
    for (size_t moves = 1; intricate && moves <= 2 * (size_t)hex_game_players(game); moves++) {
        hex_json_int(json, NULL, hex_game_mover_after(game, moves) + 1);
    }
    hex_json_end(json);
    hex_json_end(json);
    hex_json_array(json, "needs");
    for (int player = 0; player < hex_game_players(game); player++) {
        int needs = HEX_CUT_OFF;
        HEX_TRY(hex_game_needs(game, player, &needs, err));
        if (needs == HEX_CUT_OFF) {
            hex_json_null(json, NULL);
        } else {
            hex_json_int(json, NULL, needs);
        }
    }
    hex_json_end(json);
    HEX_TRY(add_threats(json, "threats", game, HEX_NO_PLAYER, err));
    HEX_TRY(add_threats(json, "threats_for_mover", game, hex_game_to_move(game), err));
    return add_reason(json, game, err);
}
