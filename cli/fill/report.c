/* The result of a job, for people and as JSON. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/fill/job.h"
#include "cli/fill/ranks.h"
#include "cli/message.h"
#include "cli/outputs.h"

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
    return !hex_fill_settings(job->fill)->all;
}

static bool covers_every_fill(const cli_fill_job *job)
{
    return !is_random(job) && job->counts.fills == hex_fill_total(job->fill);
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
    return job->seconds > 0 ? (double)(job->counts.fills - job->resumed) / job->seconds : 0;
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
    const hex_fill_options *settings = hex_fill_settings(job->fill);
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
               job->checkpoint ? " The same command resumes the run." : "");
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
    printf("  %-18s %*s  %*.*f%%", label, count_width(job), cli_grouped(hits).text, decimals + 4,
           decimals, 100 * (double)hits / (double)job->counts.fills);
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
    int players = hex_fill_settings(job->fill)->players;
    int share_width = decimals_for(job) + 5;
    printf("\n  %-18s %*s  %*s", "", count_width(job), "Fills", share_width, "Share");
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

static void print_prove_command(const cli_fill_job *job, int players)
{
    const hex_board *board = job->board;
    printf("  ndhex prove --board %s --size %s", hex_board_kind(board), hex_size_name(board).text);
    if (players != hex_board_dimensions(board)) {
        printf(" --players %d", players);
    }
    if (strcmp(hex_board_kind(board), "custom") == 0) {
        size_t count = hex_board_step_count(board);
        printf(" --steps \"");
        for (size_t i = count / 2; i < count; i++) {
            printf("%s%s", i > count / 2 ? " " : "",
                   hex_step_name(board, hex_board_steps(board)[i]).text);
        }
        printf("\"");
    }
    printf("\n");
}

static void print_verdict(const cli_fill_job *job, const char *saved_draw)
{
    int players = hex_fill_settings(job->fill)->players;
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
               "it:\n");
        print_prove_command(job, players);
    }
}

static void print_speed(const cli_fill_job *job)
{
    if (job->resumed > 0) {
        printf("The checkpoint held %s fill%s.\n", cli_grouped(job->resumed).text,
               hex_plural(job->resumed));
    }
    if (job->counts.fills > job->resumed) {
        printf("Took %s: %s fills a second, with the %s kernel on %d thread%s",
               cli_duration(job->seconds).text, in_words(fills_a_second(job)).text,
               hex_fill_settings(job->fill)->kernel, job->threads,
               hex_plural((uint64_t)job->threads));
        if (cli_rank_count() > 1) {
            printf(" in %d ranks", cli_rank_count());
        }
        printf(".\n");
    }
}

void cli_fill_print(const cli_fill_job *job, const char *saved_draw)
{
    print_heading(job);
    if (job->counts.fills > 0) {
        print_table(job);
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

cli_exit cli_fill_print_json(const cli_fill_job *job)
{
    const hex_fill_options *settings = hex_fill_settings(job->fill);
    const hex_fill_counts *counts = &job->counts;
    size_t players = (size_t)settings->players;
    hex_json json = hex_json_start();
    hex_json_board(&json, job->board);
    hex_json_int(&json, "players", settings->players);
    hex_json_count(&json, "fills", counts->fills);
    hex_json_count(&json, "draws", counts->winner_counts[0]);
    hex_json_counts(&json, "crossings", counts->crossings, players);
    hex_json_counts(&json, "winner_counts", counts->winner_counts, players + 1);
    hex_json_count(&json, "seed", settings->seed);
    hex_json_count(&json, "first", job->first);
    if (counts->winner_counts[0] > 0) {
        hex_json_count(&json, "first_draw", counts->first_draw);
    } else {
        hex_json_null(&json, "first_draw");
    }
    add_interval(&json, "draw_interval", job, counts->winner_counts[0]);
    hex_json_array(&json, "crossing_intervals");
    for (size_t player = 0; player < players; player++) {
        add_interval(&json, NULL, job, counts->crossings[player]);
    }
    hex_json_end(&json);
    hex_json_array(&json, "weights");
    for (size_t player = 0; player < players; player++) {
        hex_json_real(&json, NULL, settings->weights[player]);
    }
    hex_json_end(&json);
    hex_json_bool(&json, "all", settings->all);
    hex_json_bool(&json, "complete", counts->fills == job->count);
    hex_json_bool(&json, "never_drawn", hex_board_never_drawn(job->board, settings->players));
    hex_json_text(&json, "rng", is_random(job) ? settings->rng : NULL);
    hex_json_text(&json, "kernel", settings->kernel);
    hex_json_int(&json, "threads", job->threads);
    hex_json_int(&json, "ranks", cli_rank_count());
    hex_json_count(&json, "resumed", job->resumed);
    hex_json_real(&json, "seconds", job->seconds);
    hex_json_real(&json, "fills_per_second", fills_a_second(job));
    return cli_print_json(&json);
}
