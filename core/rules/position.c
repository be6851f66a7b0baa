/* What can be read off a game. */
#include <stdlib.h>

#include "core/rules/action.h"
#include "core/rules/state.h"

const hex_board *hex_game_board(const hex_game *game)
{
    return game->board;
}

const hex_rules *hex_game_rules(const hex_game *game)
{
    return &game->rules;
}

int hex_game_players(const hex_game *game)
{
    return game->rules.players;
}

const int8_t *hex_game_stones(const hex_game *game)
{
    return game->groups.stones;
}

int hex_game_stone(const hex_game *game, hex_cell cell)
{
    return cell < hex_board_cells(game->board) ? game->groups.stones[cell] : HEX_NO_PLAYER;
}

size_t hex_game_empty_count(const hex_game *game)
{
    return (size_t)hex_board_cells(game->board) - game->groups.placed;
}

hex_cell hex_game_central_cell(const hex_game *game)
{
    const hex_board *board = game->board;
    hex_cell best = 0;
    int64_t nearest = INT64_MAX;
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        int at[HEX_MAX_DIMENSIONS];
        hex_board_coordinates(board, cell, at);
        int64_t distance = hex_game_stone(game, cell) == HEX_NO_PLAYER ? 0 : INT32_MAX;
        for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
            distance += abs(2 * at[axis] + 1 - hex_board_extent(board, axis));
        }
        if (distance < nearest) {
            nearest = distance;
            best = cell;
        }
    }
    return best;
}

size_t hex_game_action_count(const hex_game *game)
{
    return game->history_count;
}

hex_action hex_game_action(const hex_game *game, size_t index)
{
    hex_entry entry = game->history[index];
    return (hex_action){entry.kind, entry.player,
                        entry.cell == UINT32_MAX ? HEX_NO_CELL : entry.cell};
}

bool hex_game_out_of_turn(const hex_game *game, size_t index)
{
    return (uint8_t)game->history[index].player !=
           game->rules.turns[game->history[index].before.turn];
}

size_t hex_game_move_count(const hex_game *game)
{
    return game->now.moves;
}

hex_cell hex_game_last_cell(const hex_game *game)
{
    for (size_t i = game->now.moves > 0 ? game->history_count : 0; i-- > 0;) {
        if (hex_is_move(game->history[i].kind)) {
            return hex_game_action(game, i).cell;
        }
    }
    return HEX_NO_CELL;
}

unsigned hex_game_connected(const hex_game *game)
{
    int chain_builders = game->route.board ? 1 : game->rules.players;
    unsigned connected = 0;
    for (int player = 0; player < chain_builders; player++) {
        connected |= (unsigned)(game->groups.chains[player] > 0) << player;
    }
    return connected;
}

/* The players who have reached their goal, or else the last one left. */
static unsigned claimants(const hex_game *game)
{
    unsigned reached = hex_game_connected(game) | (unsigned)game->now.walled << 1;
    unsigned left = ((1U << game->rules.players) - 1) & ~(unsigned)game->now.resigned;
    return reached == 0 && __builtin_popcount(left) == 1 ? left : reached;
}

bool hex_game_is_over(const hex_game *game)
{
    return claimants(game) != 0 || hex_game_empty_count(game) == 0;
}

bool hex_game_is_drawn(const hex_game *game)
{
    return claimants(game) == 0 && hex_game_empty_count(game) == 0;
}

int hex_game_winner(const hex_game *game)
{
    unsigned players = claimants(game);
    return __builtin_popcount(players) == 1 ? __builtin_ctz(players) : HEX_NO_PLAYER;
}

int hex_game_to_move(const hex_game *game)
{
    return hex_game_is_over(game) ? HEX_NO_PLAYER : game->rules.turns[game->now.turn];
}

size_t hex_game_turn_index(const hex_game *game)
{
    return game->now.turn;
}

unsigned hex_game_resigned(const hex_game *game)
{
    return game->now.resigned;
}

bool hex_game_sides_swapped(const hex_game *game)
{
    return game->now.sides_swapped;
}

hex_cell hex_game_group(const hex_game *game, hex_cell cell)
{
    bool empty = hex_game_stone(game, cell) == HEX_NO_PLAYER;
    return empty ? HEX_NO_CELL : hex_groups_root(&game->groups, cell);
}
