#include "core/search/evaluation/state.h"

#include <string.h>

static uint32_t stone_played(const hex_game *game, size_t actions_ago)
{
    size_t count = hex_game_action_count(game);
    if (actions_ago > count) {
        return HEX_NO_MOVE;
    }
    hex_action action = hex_game_action(game, count - actions_ago);
    bool placed = action.kind == HEX_MOVE_PLACE || action.kind == HEX_MOVE_SWAP_PIECES;
    return placed && hex_game_stone(game, action.cell) != HEX_NO_PLAYER ? (uint32_t)action.cell
                                                                        : HEX_NO_MOVE;
}

void hex_state_read(hex_search_state *state, int8_t *stones, const hex_game *game)
{
    memcpy(stones, hex_game_stones(game), hex_board_cells(hex_game_board(game)));
    *state = (hex_search_state){
        .stones = stones, .last = stone_played(game, 1), .before = stone_played(game, 2)};
    const hex_rules *rules = hex_game_rules(game);
    for (size_t index = 0; index < rules->turn_count; index++) {
        if (index == hex_game_turn_index(game)) {
            state->turn = state->period;
        }
        if (!(hex_game_resigned(game) >> rules->turns[index] & 1)) {
            state->order[state->period++] = rules->turns[index];
        }
    }
}

int hex_state_turns_within(const hex_search_state *state, int player, int plies)
{
    int turns = 0;
    for (int ply = 0; ply < state->period && ply < plies; ply++) {
        if (hex_state_mover_after(state, ply) == player) {
            turns += (plies - ply - 1) / state->period + 1;
        }
    }
    return turns;
}

int hex_state_plies_before(const hex_search_state *state, int player, int count)
{
    int each_round = hex_state_turns_within(state, player, state->period);
    int rounds = each_round > 0 ? (count - 1) / each_round : 0;
    int left = count - rounds * each_round;
    int ply = 0;
    for (; ply < state->period; ply++) {
        left -= hex_state_mover_after(state, ply) == player;
        if (left == 0) {
            break;
        }
    }
    return rounds * state->period + ply;
}
