#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/match.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"

typedef struct {
    uint64_t finished, unfinished;
} game_counts;

static game_counts count_games(const hex_saved_games *games)
{
    game_counts counts = {0};
    const hex_saved_game *game = NULL;
    for (size_t index = 0; (game = hex_saved_games_at(games, index)); index++) {
        counts.finished += game->over;
        counts.unfinished += !game->over;
    }
    return counts;
}

static cli_exit print_json(const hex_crosstable *table, game_counts counts)
{
    size_t rows = hex_crosstable_count(table);
    hex_json json = hex_json_start();
    hex_json_count(&json, "games", counts.finished);
    hex_json_count(&json, "unfinished", counts.unfinished);
    hex_json_array(&json, "players");
    for (size_t index = 0; index < rows; index++) {
        const hex_crosstable_row *row = hex_crosstable_at(table, index);
        hex_json_object(&json, NULL);
        hex_json_text(&json, "name", row->name);
        hex_json_count(&json, "games", row->games);
        hex_json_count(&json, "wins", row->wins);
        hex_json_count(&json, "draws", row->draws);
        hex_json_counts(&json, "wins_against", row->wins_against, rows);
        hex_json_counts(&json, "games_against", row->games_against, rows);
        hex_json_end(&json);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

static hex_name meeting(const hex_crosstable *table, size_t row, size_t column)
{
    hex_name text = {"."};
    const hex_crosstable_row *own = hex_crosstable_at(table, row);
    if (row != column && own->games_against[column] > 0) {
        snprintf(text.text, sizeof text.text, "%" PRIu64 "-%" PRIu64, own->wins_against[column],
                 hex_crosstable_at(table, column)->wins_against[row]);
    }
    return text;
}

/* The name comes last, since it may be long. */
static void print_table(const hex_crosstable *table, game_counts counts)
{
    size_t rows = hex_crosstable_count(table);
    int width = 3;
    for (size_t cell = 0; cell < rows * rows; cell++) {
        int length = (int)strlen(meeting(table, cell / rows, cell % rows).text);
        width = length > width ? length : width;
    }
    printf("%s game%s", cli_grouped(counts.finished).text, hex_plural(counts.finished));
    if (counts.unfinished > 0) {
        printf(", and %s unfinished", cli_grouped(counts.unfinished).text);
    }
    if (rows == 0) {
        puts(".");
        return;
    }
    printf(".\n\n   ");
    for (size_t column = 0; column < rows; column++) {
        printf("  %*zu", width, column + 1);
    }
    puts("    wins  draws  games");
    for (size_t index = 0; index < rows; index++) {
        const hex_crosstable_row *row = hex_crosstable_at(table, index);
        printf("%3zu", index + 1);
        for (size_t column = 0; column < rows; column++) {
            printf("  %*s", width, meeting(table, index, column).text);
        }
        printf("  %6" PRIu64 " %6" PRIu64 " %6" PRIu64 "  %s\n", row->wins, row->draws, row->games,
               row->name);
    }
}

static cli_exit run_crosstable(const cli_call *call, const void *args)
{
    (void)args;
    hex_saved_games *games = NULL;
    hex_crosstable *table = NULL;
    hex_error err;
    hex_status status = hex_saved_games_read(call->shared.position, 0, &games, &err);
    status = status == HEX_OK ? hex_crosstable_create(games, &table, &err) : status;
    cli_exit result = cli_report(status, &err);
    if (status == HEX_OK && call->shared.json) {
        result = print_json(table, count_games(games));
    } else if (status == HEX_OK) {
        print_table(table, count_games(games));
    }
    hex_crosstable_free(table);
    hex_saved_games_free(games);
    return result;
}

static const cli_option options[] = {{0}};

static const cli_example examples[] = {
    {"ndhex crosstable club", "who beat whom in the games saved there"},
    {"ndhex crosstable", "the same for your own games"},
    {0},
};

const cli_command cli_crosstable_command = {
    .name = "crosstable",
    .group = CLI_GROUP_PLAY,
    .summary = "show who beat whom in a folder of games",
    .operands = "[FOLDER]",
    .description = "Reads the games that `play --save FOLDER/` or `match --save FOLDER` left, and "
                   "gives a row to each name, the most wins first. In a cell, 3-1 says that of the "
                   "games in which the two met, the row won 3 and the column 1. Without a folder "
                   "it reads the games in the state folder.",
    .uses = CLI_USES_WORD | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .run = run_crosstable,
};
