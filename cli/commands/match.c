#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "cli/match/report.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/seat_options.h"

typedef struct {
    hex_match_options match;
    hex_seat_limits limits;
    const char *csv, *tex;
} match_args;

typedef struct {
    hex_match *match;
    int players;
    cli_progress bar;
    bool begun;
} match_display;

static bool show_progress(void *context, double done)
{
    match_display *display = context;
    cli_progress *bar = &display->bar;
    if (!display->begun && done >= 0) {
        display->begun = true;
        bar->first_done = done;
    }
    for (int index = 0, used = 0; index < display->players; index++) {
        hex_match_entry entry = HEX_INIT(hex_match_entry);
        hex_match_get_entry(display->match, index, &entry);
        used += snprintf(bar->detail + used, sizeof bar->detail - (size_t)used, "%s%" PRIu64,
                         index ? "-" : "wins ", entry.wins);
    }
    return cli_progress_update(bar, done);
}

static void show_note(void *context, const char *text)
{
    match_display *display = context;
    cli_progress_finish(&display->bar);
    cli_note("%s", text);
}

static cli_exit report(const cli_call *call, const match_args *args, const hex_game *start,
                       hex_match *match)
{
    match_result result = {start, args->match.seed, args->match.clock,
                           .score = HEX_INIT(hex_match_score)};
    hex_match_get_score(match, &result.score);
    for (int entry = 0; entry < result.score.players; entry++) {
        result.entries[entry] = HEX_INIT(hex_match_entry);
        hex_match_get_entry(match, entry, &result.entries[entry]);
    }
    cli_table table = match_table_of(&result);
    cli_exit status = cli_table_write(
        call, &table, (cli_table_files){args->csv, args->tex, hex_game_board(start), &result.seed});
    cli_table_free(&table);
    if (call->shared.json) {
        cli_exit printed = match_print_json(&result);
        status = status == CLI_EXIT_OK ? printed : status;
    } else {
        match_print_report(&result);
    }
    if (result.score.games < result.score.planned && args->match.folder) {
        cli_note("the same command plays the rest of the games");
    }
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

/* A table may go into the match's folder, but not among its own files. */
static cli_exit check_tables(const cli_call *call, const match_args *args)
{
    const char *tables[] = {args->csv, args->tex};
    for (size_t i = 0; args->match.folder && i < sizeof tables / sizeof *tables; i++) {
        hex_file_path path;
        if (tables[i] && hex_path_follow(tables[i], &path) == 0 &&
            strstr(path.text + path.folder_length, ".txt") &&
            hex_file_same(hex_path_folder(&path).text, args->match.folder)) {
            return CLI_USAGE(call,
                             "the .txt files in %s are the match's own, so name the table "
                             "otherwise than %s",
                             args->match.folder, tables[i]);
        }
    }
    return cli_check_outputs(call);
}

static cli_exit run_match(const cli_call *call, const void *arguments)
{
    const match_args *args = arguments;
    hex_game *start = NULL;
    cli_exit result = cli_open_game(call, &start, NULL);
    if (result != CLI_EXIT_OK) {
        return result;
    }
    match_display display = {.players = hex_game_players(start)};
    hex_match_options options = args->match;
    options.struct_size = sizeof options;
    options.limits = args->limits;
    options.progress = show_progress;
    options.note = show_note;
    options.context = &display;
    hex_error err;
    result = cli_report(hex_match_create(start, &options, &display.match, &err), &err);
    result = result == CLI_EXIT_OK ? check_tables(call, args) : result;
    if (result == CLI_EXIT_OK) {
        display.bar = cli_progress_start("match");
        hex_status status = hex_match_run(display.match, &err);
        cli_progress_finish(&display.bar);
        result =
            status == HEX_OK ? report(call, args, start, display.match) : cli_report(status, &err);
    }
    hex_match_free(display.match);
    hex_game_free(start);
    return result;
}

static const char *computer_word(size_t index)
{
    return hex_seat_word(index + 1);
}

static const cli_option options[] = {
    {.name = "seats",
     .type = CLI_TEXT,
     .offset = offsetof(match_args, match.seats),
     .value = "LIST",
     .choice = computer_word,
     .help = "who plays, one for each player; the engine in every seat by default"},
    {.name = "games",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, match.games),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_SERIES,
     .help = "games to play; by default a round for each opening, or five rounds"},
    {.name = "openings",
     .type = CLI_PATH,
     .offset = offsetof(match_args, match.openings),
     .value = "FILE",
     .help = "start each round with the next game or line of FILE"},
    {.name = "opening-moves",
     .type = CLI_INT,
     .offset = offsetof(match_args, match.opening_moves),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_ACTIONS,
     .help = "take only the first N moves of each"},
    {.name = "random-moves",
     .type = CLI_INT,
     .offset = offsetof(match_args, match.random_moves),
     .value = "N",
     .max = HEX_MAX_RANDOM_MOVES,
     .help = "start each round with N stones played at random"},
    {.name = "adjudicate",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, match.adjudication),
     .value = "N",
     .help = "end a game once the solver proves its winner within N positions"},
    {.name = "save",
     .type = CLI_PATH,
     .offset = offsetof(match_args, match.folder),
     .value = "FOLDER",
     .help = "save every game there, and resume from the games already there"},
    CLI_TABLE_OPTIONS(match_args),
    {.name = "jobs",
     .type = CLI_INT,
     .offset = offsetof(match_args, match.jobs),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_THREADS,
     .help = "games at once; by default as many as the cores allow"},
    {.name = "stop-after",
     .type = CLI_SECONDS,
     .offset = offsetof(match_args, match.stop_after),
     .value = "SECONDS",
     .min = 0.001,
     .max = HEX_MAX_ENGINE_SECONDS,
     .help = "begin no new game after this long"},
    CLI_LIMIT_OPTIONS(match_args),
    {.name = "clock",
     .type = CLI_TEXT,
     .offset = offsetof(match_args, match.clock),
     .value = "MIN+SEC",
     .help = "time for the whole game, and more for each turn: 5+3, or 10s+0.1"},
    {.name = "threads",
     .type = CLI_INT,
     .offset = offsetof(match_args, limits.threads),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_THREADS,
     .help = "threads that each seat thinks with; 1 by default"},
    {.name = "seed",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, match.seed),
     .value = "N",
     .initial = "1",
     .help = "with --playouts and one thread a seat, the same seed gives the same games"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex match --size 7 --seats engine,uct --games 20 --time 0.1 --random-moves 1",
     "the engine against the baseline"},
    {"ndhex match --size 4x4x4 --games 300 --playouts 200", "is any seat favoured?"},
    {"ndhex match --size 9 --seats engine,htp:mohex --time 1 --games 60 --save games",
     "against another program; the same command resumes"},
    {0},
};

const cli_command cli_match_command = {
    .name = "match",
    .group = CLI_GROUP_PLAY,
    .summary = "play engines against each other, and report who wins",
    .operands = "[POSITION]",
    .description =
        "Plays games in rounds. In a round every entry of --seats takes every seat "
        "once, after the same opening. The report gives the wins of each entry and of "
        "each seat with exact 95% intervals, an Elo difference, the time that each "
        "entry really used, and the shares of forced stones and swapped openings. An outside "
        "program that hangs, dies or plays illegally "
        "forfeits the game, and so does any seat whose clock runs out.\n\n" CLI_SEATS_HELP,
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(match_args),
    .run = run_match,
};
