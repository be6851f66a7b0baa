#include "core/search/engine/budget.h"

#include <math.h>

static const double default_seconds = 1;

/* Games are decided with about two thirds of the board empty, or in a race after a few stones for
 * each step of the way. A share of what is left never runs out, however long the game goes on. */
static double share_of_clock(double clock, const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    double own_cells = (double)hex_game_empty_count(game) / hex_game_players(game);
    double way = hex_board_extent(board, hex_game_to_move(game));
    return clock / (4 + fmin(own_cells / 4, 2 * way));
}

void hex_budget_start(hex_move_budget *budget, const hex_engine_limits *limits,
                      const hex_game *game)
{
    double seconds = limits->seconds;
    if (limits->clock > 0) {
        double share = share_of_clock(limits->clock, game);
        seconds = seconds > 0 ? fmin(seconds, share) : share;
    }
    seconds = seconds > 0 || limits->simulations > 0 ? seconds : default_seconds;
    hex_deadline_start(&budget->deadline, seconds, limits->progress, limits->context);
    budget->simulations = limits->simulations;
    budget->reserve = 0;
}

double hex_budget_used(hex_move_budget *budget, uint64_t simulations)
{
    hex_deadline *deadline = &budget->deadline;
    double used = budget->simulations ? (double)simulations / (double)budget->simulations : 0;
    if (!hex_deadline_poll(deadline, used)) {
        return 1;
    }
    double seconds = deadline->seconds * (1 - budget->reserve);
    return seconds > 0 ? fmax(used, hex_deadline_elapsed(deadline) / seconds) : used;
}
