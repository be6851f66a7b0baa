#include "core/rules/json.h"

#include <string.h>

#include <ndhex/threats.h>

#include "base/error.h"

void hex_json_player(hex_json *json, const char *key, int player)
{
    if (player == HEX_NO_PLAYER) {
        hex_json_null(json, key);
    } else {
        hex_json_int(json, key, player + 1);
    }
}

void hex_json_cell(hex_json *json, const char *key, const hex_board *board, hex_cell cell)
{
    hex_name name = hex_cell_name(board, cell);
    hex_json_text(json, key, cell == HEX_NO_CELL ? NULL : name.text);
}

void hex_json_cells(hex_json *json, const char *key, const hex_board *board, const hex_cell *cells,
                    size_t count)
{
    hex_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        hex_json_cell(json, NULL, board, cells[i]);
    }
    hex_json_end(json);
}

void hex_json_board(hex_json *json, const hex_board *board)
{
    hex_json_text(json, "size", hex_size_name(board).text);
    hex_json_text(json, "board", hex_board_kind(board));
}

static void add_stones(hex_json *json, const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    const int8_t *stones = hex_game_stones(game);
    const int8_t *end = stones + hex_board_cells(board);
    hex_json_array(json, "stones");
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_json_array(json, NULL);
        for (const int8_t *at = stones; (at = memchr(at, player, (size_t)(end - at))); at++) {
            hex_json_cell(json, NULL, board, (hex_cell)(at - stones));
        }
        hex_json_end(json);
    }
    hex_json_end(json);
}

static void add_players(hex_json *json, const char *key, unsigned players)
{
    hex_json_array(json, key);
    for (int player = 0; players >> player; player++) {
        if (players >> player & 1) {
            hex_json_player(json, NULL, player);
        }
    }
    hex_json_end(json);
}

/* Adds a list and releases it. */
static void add_list(hex_json *json, const char *key, const hex_game *game, hex_cells *list)
{
    hex_json_cells(json, key, hex_game_board(game), list->cells, list->count);
    hex_cells_free(list);
}

static hex_status
add_for_players(hex_json *json, const char *key, const hex_game *game, unsigned players,
                hex_status (*find)(const hex_game *, int, hex_cells *, hex_error *), hex_error *err)
{
    hex_json_array(json, key);
    for (int player = 0; player < hex_game_players(game); player++) {
        if (players >> player & 1) {
            hex_cells list;
            HEX_TRY(find(game, player, &list, err));
            add_list(json, NULL, game, &list);
        }
    }
    hex_json_end(json);
    return HEX_OK;
}

static hex_status add_wall(hex_json *json, const hex_game *game, hex_error *err)
{
    int needs = 0;
    HEX_TRY(hex_game_needs(game, 1, &needs, err));
    if (needs == HEX_CUT_OFF) {
        hex_json_null(json, "wall_needs");
    } else {
        hex_json_int(json, "wall_needs", needs);
    }
    if (needs != 0) {
        hex_json_null(json, "wall");
        return HEX_OK;
    }
    hex_cells wall;
    HEX_TRY(hex_game_wall(game, &wall, err));
    add_list(json, "wall", game, &wall);
    return HEX_OK;
}

static hex_status add_draw(hex_json *json, const hex_game *game, hex_error *err)
{
    hex_json_array(json, "draw");
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_json_object(json, NULL);
        hex_cells reached;
        hex_cells stoppers;
        HEX_TRY(hex_game_reach(game, player, HEX_FACE_LOW, &reached, &stoppers, err));
        add_list(json, "reached", game, &reached);
        add_list(json, "stopped_by", game, &stoppers);
        hex_cells contacts;
        HEX_TRY(hex_game_missed_contacts(game, player, &contacts, err));
        hex_json_array(json, "contacts");
        for (size_t i = 0; i < contacts.count; i += 2) {
            hex_json_cells(json, NULL, hex_game_board(game), contacts.cells + i, 2);
        }
        hex_cells_free(&contacts);
        hex_json_end(json);
        hex_json_end(json);
    }
    hex_json_end(json);
    return HEX_OK;
}

hex_status hex_json_position(hex_json *json, const hex_game *game, hex_error *err)
{
    hex_json_board(json, hex_game_board(game));
    hex_json_int(json, "players", hex_game_players(game));
    hex_json_text(json, "goal", hex_game_rules(game)->goal == HEX_GOAL_WALL ? "wall" : "axis");
    hex_json_count(json, "moves", hex_game_move_count(game));
    add_stones(json, game);
    hex_json_player(json, "to_move", hex_game_to_move(game));
    hex_json_player(json, "winner", hex_game_winner(game));
    add_players(json, "connected", hex_game_connected(game));
    HEX_TRY(add_for_players(json, "chains", game, hex_game_connected(game), hex_game_chain, err));
    add_players(json, "resigned", hex_game_resigned(game));
    hex_json_bool(json, "sides_swapped", hex_game_sides_swapped(game));
    HEX_TRY(add_for_players(json, "winning_cells", game, ~0U, hex_game_winning_cells, err));
    if (hex_game_rules(game)->goal == HEX_GOAL_WALL) {
        HEX_TRY(add_wall(json, game, err));
    }
    return hex_game_is_drawn(game) ? add_draw(json, game, err) : HEX_OK;
}
