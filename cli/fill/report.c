#include "cli/fill/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/command_line.h"
#include "cli/message.h"
#include "cli/ranks/ranks.h"

#define CONFIDENCE 0.95

typedef struct {
    double low, high;
} interval;

static interval interval_of(const cli_fill_job *job, uint64_t hits)
{
    interval found = {0, 1};
    hex_fill_interval(hits, job->counts.fills, CONFIDENCE, &found.low, &found.high, NULL);
    return found;
}

static bool is_random(const cli_fill_job *job)
{
    return !job->settings.all;
}

static bool covers_every_fill(const cli_fill_job *job)
{
    return !is_random(job) && job->counts.fills == job->total;
}

/* The first fills in order are no sample: the last cells are the same in all of them. */
static bool has_shares(const cli_fill_job *job)
{
    return is_random(job) || covers_every_fill(job);
}

static bool is_weighted(const hex_fill_options *settings)
{
    for (int player = 1; player < settings->players; player++) {
        if (settings->weights[player] != settings->weights[0]) {
            return true;
        }
    }
    return false;
}

static double fills_a_second(const cli_fill_job *job)
{
    return job->seconds > 0 ? (double)(job->counts.fills - job->sitting.resumed) / job->seconds : 0;
}

static cli_phrase in_words(double number)
{
    static const char *const names[] = {"", " thousand", " million", " billion", " trillion"};
    size_t scale = 0;
    for (; number >= 999.5 && scale + 1 < sizeof names / sizeof names[0]; scale++) {
        number /= 1000;
    }
    cli_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.3g%s", number, names[scale]);
    return phrase;
}

static void print_heading(const cli_fill_job *job)
{
    const hex_fill_options *settings = &job->settings;
    uint64_t fills = job->counts.fills;
    printf("%s %s, %d players: %s%s %sfill%s", hex_board_kind(job->board),
           hex_size_name(job->board).text, settings->players, covers_every_fill(job) ? "all " : "",
           cli_grouped(fills).text, is_random(job) ? "random " : "", hex_plural(fills));
    if (job->first > 0) {
        printf(" from number %" PRIu64, job->first);
    }
    if (is_random(job)) {
        printf(", seed %" PRIu64, settings->seed);
    }
    if (strcmp(settings->rng, hex_fill_rng_name(0)) != 0) {
        printf(" of %s", settings->rng);
    }
    for (int player = 0; is_weighted(settings) && player < settings->players; player++) {
        printf("%s%.6g", player == 0 ? ", weights " : ",", settings->weights[player]);
    }
    printf("\n");
    if (fills < job->count) {
        printf("Stopped early: %s were asked for.%s\n", cli_grouped(job->count).text,
               job->has_checkpoint ? " The same command resumes the run." : "");
    }
}

static int count_width(const cli_fill_job *job)
{
    size_t width = strlen(cli_grouped(job->counts.fills).text);
    return width > strlen("Fills") ? (int)width : (int)strlen("Fills");
}

/* Enough to show a single fill, but no more than the sample supports or the eye wants. */
static int decimals_for(const cli_fill_job *job)
{
    return (int)fmin(7, fmax(2, ceil(log10((double)job->counts.fills)) - 2));
}

static void print_row(const cli_fill_job *job, const char *label, uint64_t hits)
{
    int decimals = decimals_for(job);
    printf("  %-18s %*s", label, count_width(job), cli_grouped(hits).text);
    if (has_shares(job)) {
        printf("  %*.*f%%", decimals + 4, decimals, 100 * (double)hits / (double)job->counts.fills);
    }
    if (is_random(job)) {
        /* Rounded outwards, so that the printed interval holds the true one. */
        interval range = interval_of(job, hits);
        double scale = pow(10, decimals);
        printf("  %*.*f%% to %*.*f%%", decimals + 4, decimals,
               floor(100 * range.low * scale) / scale, decimals + 4, decimals,
               ceil(100 * range.high * scale) / scale);
    }
    printf("\n");
}

static void print_table(const cli_fill_job *job)
{
    int players = job->settings.players;
    int share_width = decimals_for(job) + 5;
    printf("\n  %-18s %*s", "", count_width(job), "Fills");
    if (has_shares(job)) {
        printf("  %*s", share_width, "Share");
    }
    if (is_random(job)) {
        printf("  %*s", 2 * share_width + 4, "95% interval");
    }
    printf("\n");
    char label[32];
    for (int player = 0; player < players; player++) {
        snprintf(label, sizeof label, "Player %d crosses", player + 1);
        print_row(job, label, job->counts.crossings[player]);
    }
    printf("\n");
    print_row(job, "Nobody: a draw", job->counts.winner_counts[0]);
    for (int winners = 1; winners <= players; winners++) {
        snprintf(label, sizeof label, "Exactly %d cross%s", winners, winners == 1 ? "es" : "");
        print_row(job, label, job->counts.winner_counts[winners]);
    }
    printf("\n");
}

static void print_draws(const cli_fill_job *job, bool theorem, const char *saved_draw)
{
    printf("%s draw%s. The first is fill %" PRIu64 "; ",
           cli_grouped(job->counts.winner_counts[0]).text, hex_plural(job->counts.winner_counts[0]),
           job->counts.first_draw);
    if (saved_draw) {
        printf("it is saved in %s.\n", saved_draw);
    } else {
        printf("--save-draw FILE keeps it.\n");
    }
    printf(theorem ? "The no-draw theorem covers this board, so this is a fault in ndhex or in the "
                     "machine.\n"
                   : "The no-draw theorem does not cover this board.\n");
}

static void print_verdict(const cli_fill_job *job, const char *saved_draw)
{
    int players = job->settings.players;
    bool theorem = hex_board_never_drawn(job->board, players);
    if (job->counts.winner_counts[0] > 0) {
        print_draws(job, theorem, saved_draw);
        return;
    }
    if (covers_every_fill(job)) {
        printf("No draw. Every fill was checked, so this board has none.\n");
    } else if (is_random(job)) {
        printf("No draw seen: the draw rate is below %.3g, at 95%% confidence. A clean random run "
               "is not a proof.\n",
               interval_of(job, 0).high);
    } else {
        printf("No draw among these fills. The others were not checked.\n");
    }
    if (theorem) {
        printf("The no-draw theorem covers this board: every fill has a winner.\n");
    } else if (covers_every_fill(job)) {
        printf("The no-draw theorem does not cover this board, so other sizes may have draws.\n");
    } else {
        printf("The no-draw theorem does not cover this board, and rare draws may exist. To settle "
               "it, and to find how rare:\n");
        cli_print_command("prove", job->board, players);
        cli_print_command("odds", job->board, players);
    }
}

static void print_speed(const cli_fill_job *job)
{
    if (job->sitting.resumed > 0) {
        printf("The checkpoint held %s fill%s.\n", cli_grouped(job->sitting.resumed).text,
               hex_plural(job->sitting.resumed));
    }
    if (job->counts.fills > job->sitting.resumed) {
        printf("Took %s: %s fills a second, with the %s kernel on %d thread%s",
               cli_duration(job->seconds).text, in_words(fills_a_second(job)).text,
               job->settings.kernel, job->sitting.threads,
               hex_plural((uint64_t)job->sitting.threads));
        if (cli_ranks()->count > 1) {
            printf(" in %d ranks", cli_ranks()->count);
        }
        printf(".\n");
    }
}

void cli_fill_print(const cli_fill_job *job, const char *saved_draw)
{
    print_heading(job);
    if (job->counts.fills > 0) {
        print_table(job);
        if (!has_shares(job)) {
            printf("These fills come in order and are no sample, so they give no shares.\n");
        }
        print_verdict(job, saved_draw);
        print_speed(job);
    }
}

static void add_interval(hex_json *json, const char *key, const cli_fill_job *job, uint64_t hits)
{
    if (!is_random(job)) {
        hex_json_null(json, key);
        return;
    }
    interval range = interval_of(job, hits);
    hex_json_array(json, key);
    hex_json_real(json, NULL, range.low);
    hex_json_real(json, NULL, range.high);
    hex_json_end(json);
}

void cli_fill_add_json(hex_json *json, const cli_fill_job *job)
{
    const hex_fill_options *settings = &job->settings;
    const hex_fill_counts *counts = &job->counts;
    size_t players = (size_t)settings->players;
    hex_json_board(json, job->board);
    hex_json_int(json, "players", settings->players);
    hex_json_count(json, "fills", counts->fills);
    hex_json_count(json, "draws", counts->winner_counts[0]);
    hex_json_counts(json, "crossings", counts->crossings, players);
    hex_json_counts(json, "winner_counts", counts->winner_counts, players + 1);
    hex_json_count(json, "seed", settings->seed);
    hex_json_count(json, "first", job->first);
    if (counts->winner_counts[0] > 0) {
        hex_json_count(json, "first_draw", counts->first_draw);
    } else {
        hex_json_null(json, "first_draw");
    }
    add_interval(json, "draw_interval", job, counts->winner_counts[0]);
    hex_json_array(json, "crossing_intervals");
    for (size_t player = 0; player < players; player++) {
        add_interval(json, NULL, job, counts->crossings[player]);
    }
    hex_json_end(json);
    hex_json_array(json, "weights");
    for (size_t player = 0; player < players; player++) {
        hex_json_real(json, NULL, settings->weights[player]);
    }
    hex_json_end(json);
    hex_json_bool(json, "all", settings->all);
    hex_json_bool(json, "complete", counts->fills == job->count);
    hex_json_bool(json, "never_drawn", hex_board_never_drawn(job->board, settings->players));
    hex_json_text(json, "rng", is_random(job) ? settings->rng : NULL);
    hex_json_text(json, "kernel", settings->kernel);
    hex_json_int(json, "threads", job->sitting.threads);
    hex_json_int(json, "ranks", cli_ranks()->count);
    hex_json_count(json, "resumed", job->sitting.resumed);
    hex_json_real(json, "seconds", job->seconds);
    hex_json_real(json, "fills_per_second", fills_a_second(job));
}

static cli_estimate share_of(const cli_fill_job *job, uint64_t hits)
{
    double fills = (double)job->counts.fills;
    double share = (double)hits / fills;
    if (covers_every_fill(job)) {
        return (cli_estimate){CLI_VALUE_EXACT, share, 0, share, share};
    }
    if (!is_random(job) || fills == 0) {
        return (cli_estimate){CLI_VALUE_ESTIMATED, NAN, NAN, NAN, NAN};
    }
    interval range = interval_of(job, hits);
    double error = share > 0 && share < 1 ? sqrt(share * (1 - share) / fills) : NAN;
    return (cli_estimate){CLI_VALUE_ESTIMATED, share, error, range.low, range.high};
}

cli_table cli_fill_table(const cli_fill_job *jobs, size_t count)
{
    cli_table table = {0};
    int players = jobs[0].settings.players;
    cli_table_column(&table, CLI_COLUMN_TEXT, "size", "Size");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "fills", "Fills");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "draws", "Draws");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, "draw_chance", "Chance of a draw");
    cli_table_numbered_columns(&table, CLI_COLUMN_ESTIMATE, "crossing_chance", "Player", 1,
                               players);
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, "crossings", NULL, 1, players);
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, "winners", NULL, 1, players);
    for (const cli_fill_job *job = jobs; job < jobs + count; job++) {
        cli_table_text(&table, hex_size_name(job->board).text);
        cli_table_count(&table, job->counts.fills);
        cli_table_count(&table, job->counts.winner_counts[0]);
        cli_table_estimate(&table, share_of(job, job->counts.winner_counts[0]));
        for (int player = 0; player < players; player++) {
            cli_table_estimate(&table, share_of(job, job->counts.crossings[player]));
        }
        for (int player = 0; player < players; player++) {
            cli_table_count(&table, job->counts.crossings[player]);
        }
        for (int winners = 1; winners <= players; winners++) {
            cli_table_count(&table, job->counts.winner_counts[winners]);
        }
    }
    return table;
}

void cli_fill_print_summary(const cli_fill_job *jobs, size_t count)
{
    const cli_fill_job *last = &jobs[count - 1];
    if (is_random(last)) {
        printf("Errors are one standard error, and bounds hold at 95%% confidence.\n");
    }
    if (last->counts.fills < last->count) {
        printf("Stopped early, in %s.\n", hex_size_name(last->board).text);
    }
    for (const cli_fill_job *job = jobs; job <= last; job++) {
        bool theorem = hex_board_never_drawn(job->board, job->settings.players);
        bool drawn = job->counts.winner_counts[0] > 0;
        if (theorem == drawn && job->counts.fills > 0 && (drawn || !covers_every_fill(job))) {
            printf("\n%s\n", hex_size_name(job->board).text);
            print_verdict(job, NULL);
            return;
        }
    }
}
