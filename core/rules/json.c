#include "core/rules/json.h"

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
    hex_json_array(json, "stones");
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_json_array(json, NULL);
        for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
            if (hex_game_stone(game, cell) == player) {
                hex_json_cell(json, NULL, board, cell);
            }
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

static hex_status add_chains(hex_json *json, const hex_game *game, hex_error *err)
{
    hex_json_array(json, "chains");
    for (int player = 0; player < hex_game_players(game); player++) {
        if (hex_game_connected(game) >> player & 1) {
            hex_cells chain;
            HEX_TRY(hex_game_chain(game, player, &chain, err));
            hex_json_cells(json, NULL, hex_game_board(game), chain.cells, chain.count);
            hex_cells_free(&chain);
        }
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
    HEX_TRY(add_chains(json, game, err));
    add_players(json, "resigned", hex_game_resigned(game));
    hex_json_bool(json, "sides_swapped", hex_game_sides_swapped(game));
    return HEX_OK;
}
