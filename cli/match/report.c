#include "cli/match/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/fill.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"

static const double confidence = 0.95;

typedef struct {
    double value, low, high;
} estimate;

static estimate share_of(uint64_t wins, uint64_t games)
{
    estimate share = {games ? (double)wins / (double)games : NAN, 0, 1};
    if (games > 0) {
        hex_fill_interval(wins, games, confidence, &share.low, &share.high, NULL);
    }
    return share;
}

/* Under the Bradley-Terry model, against rivals of equal strength. Infinite for 0 and 1. */
static double elo_from(double share, int rivals)
{
    return 400 * (log10(rivals * share) - log10(1 - share));
}

/* Draws say nothing of who is stronger, so they are left out. */
static estimate elo_of(const match_plan *plan, const match_score *score, size_t entry)
{
    estimate share = share_of(score->wins[entry], score->games - score->draws);
    int rivals = (int)plan->entries.count - 1;
    return (estimate){elo_from(share.value, rivals), elo_from(share.low, rivals),
                      elo_from(share.high, rivals)};
}

static double mean(uint64_t total, uint64_t count)
{
    return count ? (double)total / (double)count : 0;
}

static void add_interval(hex_json *json, const char *key, estimate range)
{
    hex_json_array(json, key);
    hex_json_real(json, NULL, range.low);
    hex_json_real(json, NULL, range.high);
    hex_json_end(json);
}

static void add_entry(hex_json *json, const match_plan *plan, const match_score *score,
                      size_t entry)
{
    const match_cost *cost = &score->costs[entry];
    estimate elo = elo_of(plan, score, entry);
    hex_json_object(json, NULL);
    hex_json_text(json, "name", plan->entries.specs[entry].label);
    hex_json_count(json, "wins", score->wins[entry]);
    add_interval(json, "interval", share_of(score->wins[entry], score->games));
    hex_json_counts(json, "wins_by_seat", score->wins_by_seat[entry], plan->entries.count);
    hex_json_real(json, "elo", elo.value);
    add_interval(json, "elo_interval", elo);
    hex_json_count(json, "forfeits", score->forfeits[entry]);
    hex_json_count(json, "moves", cost->moves);
    hex_json_count(json, "playouts", cost->playouts);
    hex_json_real(json, "seconds", (double)cost->microseconds / 1e6);
    hex_json_real(json, "longest_seconds", (double)cost->longest / 1e6);
    hex_json_end(json);
}

cli_exit match_print_json(const match_plan *plan, const match_score *score)
{
    size_t count = plan->entries.count;
    hex_json json = hex_json_start();
    hex_json_board(&json, hex_game_board(plan->start));
    hex_json_count(&json, "games", score->games);
    hex_json_counts(&json, "wins", score->wins, count);
    hex_json_count(&json, "draws", score->draws);
    hex_json_bool(&json, "finished", score->games == plan->games);
    hex_json_count(&json, "seed", plan->seed);
    hex_json_count(&json, "moves", score->moves);
    hex_json_count(&json, "straight_wins", score->straight_wins);
    hex_json_counts(&json, "seat_wins", score->seat_wins, count);
    hex_json_array(&json, "seat_intervals");
    for (size_t seat = 0; seat < count; seat++) {
        add_interval(&json, NULL, share_of(score->seat_wins[seat], score->games));
    }
    hex_json_end(&json);
    hex_json_array(&json, "entries");
    for (size_t entry = 0; entry < count; entry++) {
        add_entry(&json, plan, score, entry);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

static void print_share(uint64_t wins, uint64_t games)
{
    estimate share = share_of(wins, games);
    printf(" %6" PRIu64 " %6.1f%%  %5.1f - %5.1f%%", wins, 100 * share.value, 100 * share.low,
           100 * share.high);
}

/* The name comes last, since it may be long. */
static void print_entries(const match_plan *plan, const match_score *score)
{
    puts("          wins   share    95% interval   s a move  longest");
    for (size_t entry = 0; entry < plan->entries.count; entry++) {
        const match_cost *cost = &score->costs[entry];
        printf("%-7c", (char)('A' + entry));
        print_share(score->wins[entry], score->games);
        printf("   %8.3f %8.3f  %s\n", mean(cost->microseconds, cost->moves) / 1e6,
               (double)cost->longest / 1e6, plan->entries.specs[entry].label);
    }
}

static void print_seats(const match_plan *plan, const match_score *score)
{
    for (size_t seat = 0; seat < plan->entries.count; seat++) {
        printf("seat %-2zu", seat + 1);
        print_share(score->seat_wins[seat], score->games);
        for (size_t entry = 0; entry < plan->entries.count; entry++) {
            printf("%s%c %" PRIu64, entry ? ", " : "   ", (char)('A' + entry),
                   score->wins_by_seat[entry][seat]);
        }
        putchar('\n');
    }
}

static void print_elo(const match_plan *plan, const match_score *score, size_t entry)
{
    estimate elo = elo_of(plan, score, entry);
    printf("Elo of %c against %s: ", (char)('A' + entry),
           plan->entries.count == 2 ? "B" : "the rest");
    if (isfinite(elo.value)) {
        printf("%+ld (%+ld to %+ld).\n", lround(elo.value), lround(elo.low), lround(elo.high));
    } else if (elo.value > 0) {
        printf("%+ld or more.\n", lround(elo.low));
    } else {
        printf("%+ld or less.\n", lround(elo.high));
    }
}

void match_print_report(const match_plan *plan, const match_score *score)
{
    const hex_board *board = hex_game_board(plan->start);
    printf("%s %s, %zu players: %s", hex_board_kind(board), hex_size_name(board).text,
           plan->entries.count, cli_grouped(score->games).text);
    if (score->games < plan->games) {
        printf(" of %s", cli_grouped(plan->games).text);
    }
    printf(" game%s, %s draw%s, seed %" PRIu64 "\n", hex_plural(plan->games),
           cli_grouped(score->draws).text, hex_plural(score->draws), plan->seed);
    if (score->games == 0) {
        return;
    }
    putchar('\n');
    print_entries(plan, score);
    putchar('\n');
    print_seats(plan, score);
    putchar('\n');
    size_t rated = plan->entries.count == 2 ? 1 : plan->entries.count;
    for (size_t entry = 0; entry < rated && score->games > score->draws; entry++) {
        print_elo(plan, score, entry);
    }
    for (size_t entry = 0; entry < plan->entries.count; entry++) {
        if (score->forfeits[entry] > 0) {
            printf("%c forfeited %s game%s.\n", (char)('A' + entry),
                   cli_grouped(score->forfeits[entry]).text, hex_plural(score->forfeits[entry]));
        }
    }
    printf("A game took %.1f moves on average; %.0f%% were won with no stone to spare.\n",
           mean(score->moves, score->games), 100 * mean(score->straight_wins, score->games));
}
