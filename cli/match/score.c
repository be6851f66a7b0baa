#include "cli/match/score.h"

void match_cost_add(match_cost *sum, const match_cost *part)
{
    sum->moves += part->moves;
    sum->microseconds += part->microseconds;
    sum->playouts += part->playouts;
    sum->longest = part->longest > sum->longest ? part->longest : sum->longest;
}

static bool is_straight_win(const hex_game *game, int winner)
{
    const hex_board *board = hex_game_board(game);
    int stones = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        stones += hex_game_stone(game, cell) == winner;
    }
    return hex_game_connected(game) >> winner & 1 && stones == hex_board_extent(board, winner);
}

void match_score_add(match_score *score, const match_plan *plan, const match_game *played)
{
    const hex_game *game = played->game;
    score->games++;
    score->moves += hex_game_move_count(game);
    for (int seat = 0; seat < hex_game_players(game); seat++) {
        int entry = match_entry_in_seat(plan, played->number, seat);
        match_cost_add(&score->costs[entry], &played->costs[seat]);
    }
    for (size_t index = 0; index < hex_game_action_count(game); index++) {
        hex_action action = hex_game_action(game, index);
        if (action.kind == HEX_MOVE_FORFEIT) {
            int seat = cli_seat_of(game, action.player);
            score->forfeits[match_entry_in_seat(plan, played->number, seat)]++;
        }
    }
    int winner = hex_game_winner(game);
    if (winner == HEX_NO_PLAYER) {
        score->draws++;
        return;
    }
    int seat = cli_seat_of(game, winner);
    int entry = match_entry_in_seat(plan, played->number, seat);
    score->seat_wins[seat]++;
    score->wins[entry]++;
    score->wins_by_seat[entry][seat]++;
    score->straight_wins += is_straight_win(game, winner);
}
