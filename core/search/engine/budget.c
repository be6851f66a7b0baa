#include "core/search/engine/budget.h"

#include <math.h>

#include "base/deadline.h"

static const double default_seconds = 1;
static const double seconds_between_reports = 0.05;

/* Games are decided with about two thirds of the board empty, or in a race after a few stones for
 * each step of the way. A share of what is left never runs out, however long the game goes on. */
static double share_of_clock(double clock, const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    double own_cells = (double)hex_game_empty_count(game) / hex_game_players(game);
    double way = hex_board_extent(board, hex_game_to_move(game));
    return clock / (4 + fmin(own_cells / 4, 2 * way));
}

hex_move_budget hex_budget_start(const hex_engine_limits *limits, const hex_game *game)
{
    double seconds = limits->seconds;
    if (limits->clock > 0) {
        double share = share_of_clock(limits->clock, game);
        seconds = seconds > 0 ? fmin(seconds, share) : share;
    }
    double now = hex_seconds();
    return (hex_move_budget){
        .started = now,
        .seconds = seconds > 0 || limits->simulations > 0 ? seconds : default_seconds,
        .simulations = limits->simulations,
        .progress = limits->progress,
        .context = limits->context,
        .reported = now - seconds_between_reports,
    };
}

double hex_budget_used(const hex_move_budget *budget, uint64_t simulations)
{
    double used = budget->simulations ? (double)simulations / (double)budget->simulations : 0;
    if (budget->seconds > 0) {
        used = fmax(used, (hex_seconds() - budget->started) / budget->seconds);
    }
    return used;
}

bool hex_budget_report(hex_move_budget *budget, double used)
{
    if (budget->progress && !budget->cancelled) {
        double now = hex_seconds();
        if (now - budget->reported >= seconds_between_reports) {
            budget->reported = now;
            budget->cancelled = !budget->progress(budget->context, fmin(used, 1));
        }
    }
    return !budget->cancelled;
}
