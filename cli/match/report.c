#include "cli/match/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"

static double mean(double total, uint64_t count)
{
    return count ? total / (double)count : NAN;
}

static void add_interval(hex_json *json, const char *key, hex_match_estimate range)
{
    hex_json_array(json, key);
    hex_json_real(json, NULL, range.low);
    hex_json_real(json, NULL, range.high);
    hex_json_end(json);
}

static void add_entry(hex_json *json, const hex_match_entry *entry, size_t players)
{
    hex_json_object(json, NULL);
    hex_json_text(json, "name", entry->seat->label);
    hex_json_count(json, "wins", entry->wins);
    add_interval(json, "interval", entry->share);
    hex_json_counts(json, "wins_by_seat", entry->wins_by_seat, players);
    hex_json_real(json, "elo", entry->elo.value);
    add_interval(json, "elo_interval", entry->elo);
    hex_json_count(json, "forfeits", entry->forfeits);
    hex_json_count(json, "moves", entry->moves);
    hex_json_count(json, "playouts", entry->playouts);
    hex_json_real(json, "seconds", entry->seconds);
    hex_json_real(json, "longest_seconds", entry->longest_seconds);
    hex_json_text(json, "warning", entry->warning);
    hex_json_end(json);
}

cli_exit match_print_json(const match_result *result)
{
    const hex_match_score *score = &result->score;
    size_t players = (size_t)score->players;
    hex_json json = hex_json_start();
    hex_json_board(&json, hex_game_board(result->start));
    hex_json_count(&json, "games", score->games);
    hex_json_array(&json, "wins");
    for (size_t entry = 0; entry < players; entry++) {
        hex_json_count(&json, NULL, result->entries[entry].wins);
    }
    hex_json_end(&json);
    hex_json_count(&json, "draws", score->draws);
    hex_json_bool(&json, "finished", score->games == score->planned);
    hex_json_count(&json, "seed", result->seed);
    hex_json_text(&json, "clock", result->clock);
    hex_json_count(&json, "moves", score->moves);
    hex_json_count(&json, "stones", score->stones);
    hex_json_real(&json, "mean_stones", mean((double)score->stones, score->games));
    hex_json_count(&json, "forced_stones", score->forced_stones);
    hex_json_real(&json, "forced_share", mean((double)score->forced_stones, score->stones));
    hex_json_count(&json, "swaps", score->swaps);
    hex_json_real(&json, "swap_share", mean((double)score->swaps, score->games));
    hex_json_count(&json, "straight_wins", score->straight_wins);
    hex_json_counts(&json, "seat_wins", score->seat_wins, players);
    hex_json_array(&json, "seat_intervals");
    for (size_t seat = 0; seat < players; seat++) {
        add_interval(&json, NULL, score->seat_shares[seat]);
    }
    hex_json_end(&json);
    hex_json_array(&json, "entries");
    for (size_t entry = 0; entry < players; entry++) {
        add_entry(&json, &result->entries[entry], players);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

/* `entry` is NULL for a seat. */
static void add_row(cli_table *table, const hex_match_score *score, const hex_match_entry *entry,
                    int seat)
{
    hex_match_estimate share = entry ? entry->share : score->seat_shares[seat];
    cli_phrase place;
    snprintf(place.text, sizeof place.text, "seat %d", seat + 1);
    cli_table_text(table, entry ? "entry" : "seat");
    cli_table_text(table, entry ? entry->seat->label : place.text);
    cli_table_count(table, score->games);
    cli_table_count(table, entry ? entry->wins : score->seat_wins[seat]);
    cli_table_count(table, score->draws);
    double error = sqrt(mean(share.value * (1 - share.value), score->games));
    cli_table_estimate(
        table, (cli_estimate){CLI_VALUE_ESTIMATED, share.value, error, share.low, share.high});
    cli_table_real(table, entry && isfinite(entry->elo.value) ? entry->elo.value : NAN, 0);
    cli_table_real(table, entry ? mean(entry->seconds, entry->moves) : NAN, 3);
    cli_table_real(table, entry ? (double)entry->forfeits : NAN, 0);
    cli_table_real(table, mean((double)score->stones, score->games), 1);
    cli_table_real(table, mean((double)score->forced_stones, score->stones), 2);
    cli_table_real(table, mean((double)score->swaps, score->games), 2);
}

cli_table match_table_of(const match_result *result)
{
    cli_table table = {0};
    cli_table_column(&table, CLI_COLUMN_TEXT, "kind", NULL);
    cli_table_column(&table, CLI_COLUMN_TEXT, "name", "Entry or seat");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "games", "Games");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "wins", "Wins");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "draws", "Draws");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, "share", "Share of wins");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "elo", "Elo");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "seconds_a_move", "Seconds a move");
    static const char *const for_csv[] = {"forfeits", "mean_stones", "forced_share", "swap_share"};
    for (size_t column = 0; column < sizeof for_csv / sizeof *for_csv; column++) {
        cli_table_column(&table, CLI_COLUMN_NUMBER, for_csv[column], NULL);
    }
    for (int entry = 0; entry < result->score.players; entry++) {
        add_row(&table, &result->score, &result->entries[entry], 0);
    }
    for (int seat = 0; seat < result->score.players; seat++) {
        add_row(&table, &result->score, NULL, seat);
    }
    return table;
}

static void print_share(uint64_t wins, hex_match_estimate share)
{
    printf(" %6" PRIu64 " %6.1f%%  %5.1f - %5.1f%%", wins, 100 * share.value, 100 * share.low,
           100 * share.high);
}

/* The name comes last, since it may be long. */
static void print_entries(const match_result *result)
{
    puts("          wins   share    95% interval   s a move  longest");
    for (int index = 0; index < result->score.players; index++) {
        const hex_match_entry *entry = &result->entries[index];
        printf("%-7c", 'A' + index);
        print_share(entry->wins, entry->share);
        printf("   %8.3f %8.3f  %s\n", entry->moves ? mean(entry->seconds, entry->moves) : 0,
               entry->longest_seconds, entry->seat->label);
    }
}

static void print_seats(const match_result *result)
{
    for (int seat = 0; seat < result->score.players; seat++) {
        printf("seat %-2d", seat + 1);
        print_share(result->score.seat_wins[seat], result->score.seat_shares[seat]);
        for (int entry = 0; entry < result->score.players; entry++) {
            printf("%s%c %" PRIu64, entry ? ", " : "   ", 'A' + entry,
                   result->entries[entry].wins_by_seat[seat]);
        }
        putchar('\n');
    }
}

static void print_elo(const match_result *result, int entry)
{
    hex_match_estimate elo = result->entries[entry].elo;
    printf("Elo of %c against %s: ", 'A' + entry, result->score.players == 2 ? "B" : "the rest");
    if (isfinite(elo.value)) {
        printf("%+ld (%+ld to %+ld).\n", lround(elo.value), lround(elo.low), lround(elo.high));
    } else if (elo.value > 0) {
        printf("%+ld or more.\n", lround(elo.low));
    } else {
        printf("%+ld or less.\n", lround(elo.high));
    }
}

static void print_quality(const match_result *result)
{
    const hex_match_score *score = &result->score;
    printf("A game took %.1f stones on average; %.0f%% were won with no stone to spare.\n",
           mean((double)score->stones, score->games),
           100 * mean((double)score->straight_wins, score->games));
    printf("%.0f%% of the stones were forced",
           score->stones ? 100 * mean((double)score->forced_stones, score->stones) : 0);
    if (hex_game_rules(result->start)->swap || score->swaps > 0) {
        printf(", and %.0f%% of the openings were swapped",
               100 * mean((double)score->swaps, score->games));
    }
    puts(".");
}

void match_print_report(const match_result *result)
{
    const hex_match_score *score = &result->score;
    const hex_board *board = hex_game_board(result->start);
    printf("%s %s, %d players: %s", hex_board_kind(board), hex_size_name(board).text,
           score->players, cli_grouped(score->games).text);
    if (score->games < score->planned) {
        printf(" of %s", cli_grouped(score->planned).text);
    }
    printf(" game%s, %s draw%s, seed %" PRIu64 "\n", hex_plural(score->planned),
           cli_grouped(score->draws).text, hex_plural(score->draws), result->seed);
    if (score->games == 0) {
        return;
    }
    putchar('\n');
    print_entries(result);
    putchar('\n');
    print_seats(result);
    putchar('\n');
    int rated = score->players == 2 ? 1 : score->players;
    for (int entry = 0; entry < rated && score->games > score->draws; entry++) {
        print_elo(result, entry);
    }
    for (int index = 0; index < score->players; index++) {
        const hex_match_entry *entry = &result->entries[index];
        if (entry->forfeits > 0) {
            printf("%c forfeited %s game%s.\n", 'A' + index, cli_grouped(entry->forfeits).text,
                   hex_plural(entry->forfeits));
        }
        if (entry->warning) {
            printf("%c: %s.\n", 'A' + index, entry->warning);
        }
    }
    print_quality(result);
}
