#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/count.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/sizes.h"
#include "cli/table.h"

typedef struct {
    const char *sizes;
    const char *weights;
    bool by_stones;
    const char *csv, *tex;
    const char *memory;
    int threads;
} count_args;

typedef struct {
    cli_sizes sizes;
    hex_count_result results[CLI_MAX_SIZES];
    double seconds[CLI_MAX_SIZES];
    size_t done;
} board_counts;

/* "500M", "1.5 GB" or "8GiB". A bare number is bytes. */
static cli_exit read_memory(const cli_call *call, const char *text, uint64_t *out)
{
    static const char units[] = "kmgt";
    const char *rest = text;
    double bytes = 0;
    bool valid = hex_read_real(&rest, &bytes);
    rest = hex_skip_spaces(rest);
    const char *unit = *rest ? strchr(units, hex_to_lower(*rest)) : NULL;
    rest += unit != NULL;
    bool binary = unit && hex_to_lower(*rest) == 'i';
    rest += binary;
    bytes *= unit ? pow(binary ? 1024 : 1000, (double)(unit - units + 1)) : 1;
    if (!valid || (*rest && !hex_same_word(rest, "b")) || bytes < 1e4 || bytes > 1e18) {
        return CLI_USAGE(call, "--memory takes a size of 10K or more, as in 500M or 8G, not '%s'",
                         text);
    }
    *out = (uint64_t)bytes;
    return CLI_EXIT_OK;
}

static cli_estimate share_of(hex_count_number number)
{
    if (number.share < DBL_MIN && isfinite(number.log10_share)) {
        return (cli_estimate){CLI_VALUE_ESTIMATED, NAN, NAN, 0, DBL_MIN};
    }
    return (cli_estimate){CLI_VALUE_EXACT, number.share, 0, number.share, number.share};
}

static cli_table table_by_size(const board_counts *counts)
{
    cli_table table = {0};
    int players = counts->results->players;
    cli_table_column(&table, CLI_COLUMN_TEXT, "size", "Size");
    cli_table_column(&table, CLI_COLUMN_NUMBER, "fills", NULL);
    cli_table_column(&table, CLI_COLUMN_NUMBER, "draws", "Drawn fills");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, "draw_chance", "Chance of a draw");
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, "crossings", NULL, 1, players);
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, "winners", NULL, 1, players);
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, NULL, "Player", 1, players);
    for (size_t i = 0; i < counts->done; i++) {
        const hex_count_result *result = &counts->results[i];
        cli_table_text(&table, hex_size_name(counts->sizes.boards[i]).text);
        cli_table_digits(&table, result->fills.digits);
        cli_table_digits(&table, result->winner_counts[0].digits);
        cli_table_estimate(&table, share_of(result->winner_counts[0]));
        for (int player = 0; player < players; player++) {
            cli_table_digits(&table, result->crossings[player].digits);
        }
        for (int winners = 1; winners <= players; winners++) {
            cli_table_digits(&table, result->winner_counts[winners].digits);
        }
        for (int player = 0; player < players; player++) {
            cli_table_real(&table, result->crossings[player].share, 6);
        }
    }
    return table;
}

static cli_table table_by_stones(const board_counts *counts)
{
    cli_table table = {0};
    int players = counts->results->players;
    cli_table_column(&table, CLI_COLUMN_TEXT, "size", counts->done > 1 ? "Size" : NULL);
    cli_table_column(&table, CLI_COLUMN_NUMBER, "stones", "Stones");
    cli_table_numbered_columns(&table, CLI_COLUMN_NUMBER, "crossings", "Player", 1, players);
    for (size_t i = 0; i < counts->done; i++) {
        const hex_board *board = counts->sizes.boards[i];
        for (uint64_t stones = 0; stones <= hex_board_cells(board); stones++) {
            cli_table_text(&table, hex_size_name(board).text);
            cli_table_count(&table, stones);
            for (int player = 0; player < players; player++) {
                cli_table_digits(&table, counts->results[i].by_stones[player][stones].digits);
            }
        }
    }
    return table;
}

static void add_row(cli_table *table, const char *label, hex_count_number number)
{
    cli_table_text(table, label);
    cli_table_digits(table, number.digits);
    cli_table_estimate(table, share_of(number));
}

static cli_table table_of_one(const hex_count_result *result)
{
    cli_table table = {0};
    char label[32];
    cli_table_column(&table, CLI_COLUMN_TEXT, NULL, " ");
    cli_table_column(&table, CLI_COLUMN_NUMBER, NULL, "Fills");
    cli_table_column(&table, CLI_COLUMN_ESTIMATE, NULL, "Share");
    add_row(&table, "All", result->fills);
    for (int player = 0; player < result->players; player++) {
        snprintf(label, sizeof label, "Player %d crosses", player + 1);
        add_row(&table, label, result->crossings[player]);
    }
    add_row(&table, "Nobody: a draw", result->winner_counts[0]);
    for (int winners = 1; winners <= result->players; winners++) {
        snprintf(label, sizeof label, "Exactly %d cross%s", winners, winners == 1 ? "es" : "");
        add_row(&table, label, result->winner_counts[winners]);
    }
    return table;
}

static cli_exit print_report(const count_args *args, const board_counts *counts,
                             const cli_table *by_stones)
{
    const hex_board *board = counts->sizes.boards[0];
    const hex_count_result *last = &counts->results[counts->done - 1];
    printf("%s%s%s, %d players: every fill", hex_board_kind(board), args->sizes ? "" : " ",
           args->sizes ? "" : hex_size_name(board).text, last->players);
    for (int player = 0; args->weights && player < last->players; player++) {
        printf("%s%llu", player == 0 ? ", counted with the weights " : ":",
               (unsigned long long)last->weights[player]);
    }
    puts(args->sizes ? ", and each player's chance of crossing\n" : "\n");
    cli_table table = args->sizes ? table_by_size(counts) : table_of_one(last);
    cli_exit status = cli_table_print(&table);
    cli_table_free(&table);
    if (status == CLI_EXIT_OK && by_stones) {
        puts("\nSets of so many cells that cross:\n");
        status = cli_table_print(by_stones);
    }
    printf("\n%s took %s and %.3g MB, with at most %s states for a cell.\n",
           hex_size_name(counts->sizes.boards[counts->done - 1]).text,
           cli_duration(counts->seconds[counts->done - 1]).text, (double)last->memory / 1e6,
           cli_grouped(last->states).text);
    return status;
}

static void add_numbers(hex_json *json, const char *key, const hex_count_number *numbers,
                        size_t count)
{
    hex_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        hex_json_text(json, NULL, numbers[i].digits);
    }
    hex_json_end(json);
}

static void add_board(hex_json *json, const board_counts *counts, size_t index)
{
    const hex_board *board = counts->sizes.boards[index];
    const hex_count_result *result = &counts->results[index];
    size_t players = (size_t)result->players;
    hex_json_board(json, board);
    hex_json_int(json, "players", result->players);
    hex_json_counts(json, "weights", result->weights, players);
    hex_json_text(json, "fills", result->fills.digits);
    hex_json_text(json, "draws", result->winner_counts[0].digits);
    hex_json_real(json, "draw_chance", share_of(result->winner_counts[0]).value);
    add_numbers(json, "crossings", result->crossings, players);
    add_numbers(json, "winner_counts", result->winner_counts, players + 1);
    if (result->by_stones[0]) {
        hex_json_array(json, "by_stones");
        for (size_t player = 0; player < players; player++) {
            add_numbers(json, NULL, result->by_stones[player], hex_board_cells(board) + 1);
        }
        hex_json_end(json);
    }
    hex_json_count(json, "states", result->states);
    hex_json_count(json, "memory", result->memory);
    hex_json_real(json, "seconds", counts->seconds[index]);
}

static cli_exit print_json(const count_args *args, const board_counts *counts)
{
    hex_json json = hex_json_start();
    if (args->sizes) {
        hex_json_array(&json, "sizes");
        for (size_t i = 0; i < counts->done; i++) {
            hex_json_object(&json, NULL);
            add_board(&json, counts, i);
            hex_json_end(&json);
        }
        hex_json_end(&json);
    } else {
        add_board(&json, counts, 0);
    }
    return cli_print_json(&json);
}

static cli_exit report(const cli_call *call, const board_counts *counts)
{
    const count_args *args = call->args;
    cli_table table = args->by_stones ? table_by_stones(counts) : table_by_size(counts);
    cli_exit written = cli_table_write(
        call, &table, (cli_table_files){args->csv, args->tex, counts->sizes.boards[0], NULL});
    cli_exit printed = call->shared.json
                           ? print_json(args, counts)
                           : print_report(args, counts, args->by_stones ? &table : NULL);
    cli_table_free(&table);
    return written != CLI_EXIT_OK ? written : printed;
}

static cli_exit count_next(board_counts *counts, hex_count_options options)
{
    const hex_board *board = counts->sizes.boards[counts->done];
    hex_count_result *result = &counts->results[counts->done];
    cli_progress bar = cli_progress_start("Counting");
    snprintf(bar.detail, sizeof bar.detail, "%.80s", hex_size_name(board).text);
    options.progress = cli_progress_update;
    options.context = &bar;
    *result = HEX_INIT(hex_count_result);
    hex_error err;
    hex_status status = hex_count(board, &options, result, &err);
    cli_progress_finish(&bar);
    counts->seconds[counts->done] = hex_seconds() - bar.started;
    counts->done += result->complete;
    if (status == HEX_OK && !result->complete) {
        cli_note("interrupted in %s, at %s states for a cell; a part of a count says nothing",
                 hex_size_name(board).text, cli_grouped(result->states).text);
        return CLI_EXIT_INTERRUPTED;
    }
    cli_exit reported = cli_report(status, &err);
    if (status == HEX_ERR_TOO_LARGE) {
        cli_note("'ndhex odds' estimates the chance of a draw on larger boards");
    }
    return reported;
}

static cli_exit run_count(const cli_call *call, const void *untyped)
{
    const count_args *args = untyped;
    board_counts counts = {0};
    hex_count_options options = {sizeof options, .threads = args->threads,
                                 .by_stones = args->by_stones};
    cli_exit status = cli_open_sizes(call, args->sizes, NULL, &counts.sizes);
    if (status == CLI_EXIT_OK) {
        status = cli_open_players(call, counts.sizes.boards[0], &options.players);
    }
    if (status == CLI_EXIT_OK) {
        status = cli_read_weights(call, args->weights, options.players, options.weights);
    }
    if (status == CLI_EXIT_OK && args->memory) {
        status = read_memory(call, args->memory, &options.memory);
    }
    status = status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
    while (status == CLI_EXIT_OK && counts.done < counts.sizes.count) {
        status = count_next(&counts, options);
    }
    /* A board that is too large does not cost the user the smaller ones. */
    cli_exit reported = counts.done > 0 ? report(call, &counts) : CLI_EXIT_OK;
    for (size_t i = 0; i < counts.done; i++) {
        hex_count_result_free(&counts.results[i]);
    }
    cli_sizes_free(&counts.sizes);
    return status != CLI_EXIT_OK ? status : reported;
}

#define FIELD(name) .offset = offsetof(count_args, name)

static const cli_option options[] = {
    CLI_SIZES_OPTION(count_args),
    {"weights", 0, CLI_TEXT, FIELD(weights), .value = "W,W,...",
     .help = "each player's share of the cells, on any scale"},
    {"by-stones", 0, CLI_FLAG, FIELD(by_stones),
     .help = "also count the sets of 0, 1, 2, ... cells that cross; the files then hold those"},
    CLI_TABLE_OPTIONS(count_args),
    {"memory", 0, CLI_TEXT, FIELD(memory), .value = "SIZE",
     .help = "the most to take, as in 500M or 8G: half of the machine's, unless given"},
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "threads to use: all cores, unless given"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex count --board lattice-facet --size 3x3x3", "the draws among all 3^27 fills"},
    {"ndhex count --board lattice-facet --sizes 2x2x2,2x3x3,3x3x3 --tex draws.tex",
     "a table for a paper"},
    {"ndhex count --size 5 --by-stones", "the crossing polynomial of 5x5"},
    {"ndhex count --board gale --size 3x3x3 --weights 1,1,2", "colour unevenly"},
    {0},
};

const cli_command cli_count_command = {
    .name = "count",
    .group = CLI_GROUP_THEOREM,
    .summary = "count draws and crossings exactly, over every fill",
    .description =
        "Gives the counts of 'ndhex fill --all' without visiting the fills. It sweeps the board "
        "cell by cell, and counts together all partial fills that mean the same for the rest. Each "
        "player's crossing is worked out from that player's own stones, so the no-draw theorem is "
        "not assumed.\n\n"
        "The cost grows exponentially with the board's cross-section, and gently with its length. "
        "Past about 4x4x4 or 16x16, use 'ndhex odds'.",
    .uses = CLI_USES_JSON | CLI_USES_BOARD | CLI_USES_PLAYERS,
    .options = options,
    .examples = examples,
    .args_size = sizeof(count_args),
    .run = run_count,
};
