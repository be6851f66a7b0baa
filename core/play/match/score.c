#include "core/play/match/score.h"

#include <math.h>

#include <ndhex/fill.h>

#include "core/play/facts.h"

static const double CONFIDENCE = 0.95;

void hex_match_cost_add(hex_match_cost *sum, const hex_match_cost *part)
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

void hex_match_tally_add(hex_match_tally *tally, const hex_match_plan *plan,
                         const hex_match_game *played, const hex_game *game, uint64_t forced)
{
    hex_series seating = hex_match_seating(plan, played->number);
    hex_match_score *whole = &tally->whole;
    whole->games++;
    whole->moves += hex_game_move_count(game);
    whole->forced_stones += forced;
    for (int seat = 0; seat < plan->players; seat++) {
        hex_match_cost_add(&tally->costs[hex_series_seat(&seating, seat)], &played->costs[seat]);
    }
    for (size_t index = 0; index < hex_game_action_count(game); index++) {
        hex_action action = hex_game_action(game, index);
        whole->stones += action.kind == HEX_MOVE_PLACE;
        whole->swaps += action.kind == HEX_MOVE_SWAP_SIDES || action.kind == HEX_MOVE_SWAP_PIECES;
        if (action.kind == HEX_MOVE_FORFEIT) {
            tally->forfeits[hex_series_seat(&seating, hex_place_of(game, action.player))]++;
        }
    }
    int winner = hex_game_winner(game);
    if (winner == HEX_NO_PLAYER) {
        whole->draws++;
        return;
    }
    int seat = hex_place_of(game, winner);
    whole->seat_wins[seat]++;
    whole->straight_wins += is_straight_win(game, winner);
    tally->wins_by_seat[hex_series_seat(&seating, seat)][seat]++;
}

static hex_match_estimate share_of(uint64_t wins, uint64_t games)
{
    hex_match_estimate share = {games ? (double)wins / (double)games : NAN, 0, 1};
    if (games > 0) {
        hex_fill_interval(wins, games, CONFIDENCE, &share.low, &share.high, NULL);
    }
    return share;
}

/* Under the Bradley-Terry model, against rivals of equal strength. Infinite for 0 and 1. */
static double elo_from(double share, int rivals)
{
    return 400 * (log10(rivals * share) - log10(1 - share));
}

hex_match_score hex_match_tally_score(const hex_match_tally *tally, const hex_match_plan *plan)
{
    hex_match_score score = tally->whole;
    score.players = plan->players;
    score.planned = plan->games;
    for (int seat = 0; seat < plan->players; seat++) {
        score.seat_shares[seat] = share_of(score.seat_wins[seat], score.games);
    }
    return score;
}

hex_match_entry hex_match_tally_entry(const hex_match_tally *tally, const hex_match_plan *plan,
                                      int entry)
{
    const hex_match_cost *cost = &tally->costs[entry];
    hex_match_entry out = {.seat = hex_seats_at(plan->entries, entry),
                           .forfeits = tally->forfeits[entry],
                           .moves = cost->moves,
                           .playouts = cost->playouts,
                           .seconds = (double)cost->microseconds / 1e6,
                           .longest_seconds = (double)cost->longest / 1e6};
    for (int seat = 0; seat < plan->players; seat++) {
        out.wins_by_seat[seat] = tally->wins_by_seat[entry][seat];
        out.wins += out.wins_by_seat[seat];
    }
    out.share = share_of(out.wins, tally->whole.games);
    hex_match_estimate decided = share_of(out.wins, tally->whole.games - tally->whole.draws);
    int rivals = plan->players - 1;
    out.elo = (hex_match_estimate){elo_from(decided.value, rivals), elo_from(decided.low, rivals),
                                   elo_from(decided.high, rivals)};
    return out;
}
