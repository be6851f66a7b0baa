/* Creating a game, and changing it by actions and by undo. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "core/rules/action.h"
#include "core/rules/state.h"

static void look_for_wall(hex_game *game)
{
    game->now.walled = game->route.board && !hex_route_exists(&game->route, game->groups.stones);
}

hex_status hex_game_create(const hex_board *board, const hex_rules *rules, hex_game **out,
                           hex_error *err)
{
    *out = NULL;
    if (hex_board_cells(board) > HEX_MAX_GAME_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a %s board has %" PRIu64 " cells, and a game has at most %d",
                        hex_size_name(board).text, hex_board_cells(board), HEX_MAX_GAME_CELLS);
    }
    hex_rules resolved;
    HEX_TRY(hex_rules_resolve(board, rules, &resolved, err));
    hex_game *game = calloc(1, sizeof *game);
    if (!game) {
        return HEX_FAIL_MEMORY(err);
    }
    game->board = hex_board_retain(board);
    game->rules = resolved;
    if (!hex_groups_init(&game->groups, board) ||
        (hex_game_has_wall(game) && !hex_route_init(&game->route, board))) {
        hex_game_free(game);
        return HEX_FAIL_MEMORY(err);
    }
    look_for_wall(game);
    *out = game;
    return HEX_OK;
}

static bool reserve_history(hex_game *game, size_t count)
{
    hex_entry *history = hex_grow(game->history, &game->history_capacity, count, sizeof *history);
    game->history = history ? history : game->history;
    return history != NULL;
}

hex_status hex_game_copy(const hex_game *game, hex_game **out, hex_error *err)
{
    HEX_TRY(hex_game_create(game->board, &game->rules, out, err));
    hex_game *copy = *out;
    if (game->history_count > 0) {
        if (!reserve_history(copy, game->history_count)) {
            hex_game_free(copy);
            *out = NULL;
            return HEX_FAIL_MEMORY(err);
        }
        memcpy(copy->history, game->history, game->history_count * sizeof *game->history);
    }
    copy->history_count = game->history_count;
    copy->now = game->now;
    copy->route.intact = false;
    hex_groups_assign(&copy->groups, &game->groups);
    return HEX_OK;
}

hex_status hex_game_copy_to_board(const hex_game *game, const hex_board *board, hex_game **out,
                                  hex_error *err)
{
    *out = NULL;
    hex_name size = hex_size_name(game->board);
    if (strcmp(size.text, hex_size_name(board).text) != 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the stones of a %s board do not fit one of %s",
                        size.text, hex_size_name(board).text);
    }
    hex_status status = hex_game_create(board, &game->rules, out, err);
    for (uint32_t i = 0; status == HEX_OK && i < game->groups.placed; i++) {
        hex_placement stone = game->groups.placements[i];
        status = hex_game_set_up(*out, stone.owner, stone.cell, err);
    }
    if (status == HEX_OK && game->now.turn != 0) {
        hex_action turn = {HEX_EDIT_TO_MOVE, game->rules.turns[game->now.turn], HEX_NO_CELL};
        status = hex_game_apply(*out, turn, err);
    }
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}

void hex_game_free(hex_game *game)
{
    if (game) {
        hex_groups_release(&game->groups);
        hex_route_release(&game->route);
        hex_board_free(game->board);
        free(game->history);
        free(game);
    }
}

static void place(hex_game *game, int player, hex_cell cell)
{
    hex_groups_place(&game->groups, player, cell);
    if (game->route.board && player == 1) {
        hex_route_block(&game->route, cell);
    }
}

static void step_turn(hex_game *game)
{
    game->now.turn = (uint8_t)((game->now.turn + 1U) % game->rules.turn_count);
}

/* Moves on, if need be, to the next turn of one of these players. */
static void seek_turn(hex_game *game, unsigned players)
{
    while (!(players >> game->rules.turns[game->now.turn] & 1)) {
        step_turn(game);
    }
}

static void perform(hex_game *game, hex_action action)
{
    switch (action.kind) {
    case HEX_MOVE_PLACE:
        place(game, action.player, action.cell);
        step_turn(game);
        break;
    case HEX_MOVE_PASS:
        step_turn(game);
        break;
    case HEX_MOVE_RESIGN:
    case HEX_MOVE_FORFEIT:
        game->now.resigned |= (uint16_t)(1U << action.player);
        break;
    case HEX_MOVE_SWAP_SIDES:
        game->now.sides_swapped = true;
        break;
    case HEX_MOVE_SWAP_PIECES:
        hex_groups_remove(&game->groups, hex_mirror_cell(game->board, action.cell));
        place(game, action.player, action.cell);
        seek_turn(game, ~(1U << action.player));
        break;
    case HEX_EDIT_STONE:
        place(game, action.player, action.cell);
        break;
    case HEX_EDIT_CLEAR:
        hex_groups_remove(&game->groups, action.cell);
        game->now.removals++;
        break;
    case HEX_EDIT_TO_MOVE:
        seek_turn(game, 1U << action.player);
        break;
    }
    seek_turn(game, ~(unsigned)game->now.resigned);
}

hex_status hex_game_apply(hex_game *game, hex_action action, hex_error *err)
{
    HEX_TRY(hex_action_resolve(game, &action, err));
    if (!reserve_history(game, game->history_count + 1)) {
        return HEX_FAIL_MEMORY(err);
    }
    game->history[game->history_count++] =
        (hex_entry){game->now, (uint32_t)action.cell, (uint8_t)action.kind, (int8_t)action.player};
    perform(game, action);
    game->now.moves += hex_is_move(action.kind);
    /* A finished wall stands until a stone leaves the board. */
    if (!game->now.walled || action.kind == HEX_EDIT_CLEAR) {
        look_for_wall(game);
    }
    return HEX_OK;
}

hex_status hex_game_replay(hex_game *game, hex_action action, hex_error *err)
{
    bool had_rule = game->rules.swap;
    game->rules.swap |= hex_is_swap(action.kind) && game->rules.turns[0] != game->rules.turns[1];
    hex_status status = hex_game_apply(game, action, err);
    if (status != HEX_OK) {
        game->rules.swap = had_rule;
    }
    return status;
}

hex_status hex_game_play(hex_game *game, hex_cell cell, hex_error *err)
{
    return hex_game_apply(game, (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, cell}, err);
}

hex_status hex_game_set_up(hex_game *game, int player, hex_cell cell, hex_error *err)
{
    return hex_game_apply(game, (hex_action){HEX_EDIT_STONE, player, cell}, err);
}

static void take_back(hex_game *game)
{
    hex_entry last = game->history[--game->history_count];
    if (last.kind == HEX_EDIT_CLEAR) {
        place(game, last.player, last.cell);
    } else if (last.cell != UINT32_MAX) {
        hex_groups_remove(&game->groups, last.cell);
    }
    if (last.kind == HEX_MOVE_SWAP_PIECES) {
        place(game, 1 - last.player, hex_mirror_cell(game->board, last.cell));
    }
    game->now = last.before;
}

void hex_game_rewind(hex_game *game, size_t count)
{
    while (game->history_count > count) {
        take_back(game);
    }
}

bool hex_game_undo(hex_game *game)
{
    uint32_t moves = game->now.moves;
    while (moves > 0 && game->now.moves == moves) {
        take_back(game);
    }
    return moves > 0;
}

void hex_game_reset(hex_game *game)
{
    hex_game_rewind(game, 0);
}
