#include <omp.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/match/report.h"
#include "cli/match/runner.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/seats/error.h"

enum { ROUNDS_BY_DEFAULT = 5 };

typedef struct {
    const char *seats;
    uint64_t games;
    const char *openings;
    int random_moves;
    uint64_t adjudication;
    match_running how;
    cli_effort effort;
    uint64_t seed;
} match_args;

static cli_exit read_entries(const cli_call *call, const match_args *args, match_plan *plan)
{
    int players = hex_game_players(plan->start);
    char engines[HEX_MAX_PLAYERS * sizeof ",engine"] = "";
    for (int player = 0, used = 0; player < players; player++) {
        used +=
            snprintf(engines + used, sizeof engines - (size_t)used, "%sengine", used ? "," : "");
    }
    hex_error err;
    hex_status status =
        cli_seats_parse(args->seats ? args->seats : engines, &args->effort, &plan->entries, &err);
    if (status != HEX_OK) {
        return cli_report(CLI_ERROR(&err, status, "--seats: %s", err.message), &err);
    }
    size_t count = plan->entries.count;
    if (count != (size_t)players) {
        return CLI_USAGE(call, "--seats names %zu seat%s, but the game has %d players", count,
                         hex_plural(count), players);
    }
    for (size_t entry = 0; entry < count; entry++) {
        if (plan->entries.specs[entry].kind == CLI_SEAT_HUMAN) {
            return CLI_USAGE(call, "a match is for programs; a human seat belongs in `ndhex play`");
        }
    }
    return CLI_EXIT_OK;
}

static cli_exit make_plan(const cli_call *call, const match_args *args, match_plan *plan)
{
    cli_exit status = cli_open_game(call, &plan->start, NULL);
    if (status == CLI_EXIT_OK && hex_game_is_over(plan->start)) {
        status = CLI_FAIL("the game is already over, so a match cannot start from it");
    }
    status = status == CLI_EXIT_OK ? read_entries(call, args, plan) : status;
    if (status == CLI_EXIT_OK && args->openings) {
        hex_error err;
        status = cli_report(match_read_openings(plan, args->openings, &err), &err);
    }
    size_t rounds = plan->opening_count ? plan->opening_count : ROUNDS_BY_DEFAULT;
    plan->games = args->games ? args->games : rounds * plan->entries.count;
    plan->adjudication = args->adjudication;
    plan->seed = args->seed;
    plan->random_moves = args->random_moves;
    return status;
}

/* As many games at once as leave each thinking seat its cores. */
static int default_jobs(const match_plan *plan)
{
    int threads = 1;
    for (size_t entry = 0; entry < plan->entries.count; entry++) {
        int own = plan->entries.specs[entry].effort.threads;
        threads = own > threads ? own : threads;
    }
    return omp_get_num_procs() > threads ? omp_get_num_procs() / threads : 1;
}

static cli_exit play_and_report(const cli_call *call, const match_args *args,
                                const match_plan *plan)
{
    match_running how = args->how;
    how.jobs = how.jobs ? how.jobs : default_jobs(plan);
    match_score score;
    hex_error err;
    cli_exit status = cli_report(match_run(plan, &how, &score, &err), &err);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    if (call->shared.json) {
        status = match_print_json(plan, &score);
    } else {
        match_print_report(plan, &score);
    }
    if (score.games < plan->games && how.folder) {
        cli_note("the same command plays the rest of the games");
    }
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

static cli_exit run_match(const cli_call *call, const void *args)
{
    match_plan plan = {0};
    cli_exit status = make_plan(call, args, &plan);
    status = status == CLI_EXIT_OK ? play_and_report(call, args, &plan) : status;
    match_plan_free(&plan);
    return status;
}

static const cli_option options[] = {
    {.name = "seats",
     .type = CLI_TEXT,
     .offset = offsetof(match_args, seats),
     .value = "LIST",
     .choices = cli_seat_kinds + CLI_SEAT_ENGINE,
     .help = "who plays, one for each player; the engine in every seat by default"},
    {.name = "games",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, games),
     .value = "N",
     .min = 1,
     .max = MATCH_MAX_GAMES,
     .help = "games to play; by default a round for each opening, or five rounds"},
    {.name = "openings",
     .type = CLI_PATH,
     .offset = offsetof(match_args, openings),
     .value = "FILE",
     .help = "start each round with the moves on the next line of FILE"},
    {.name = "random-moves",
     .type = CLI_INT,
     .offset = offsetof(match_args, random_moves),
     .value = "N",
     .max = MATCH_MAX_RANDOM_MOVES,
     .help = "start each round with N stones played at random"},
    {.name = "adjudicate",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, adjudication),
     .value = "N",
     .help = "end a game once the solver proves its winner within N positions"},
    {.name = "save",
     .type = CLI_PATH,
     .offset = offsetof(match_args, how.folder),
     .value = "FOLDER",
     .help = "save every game there, and resume from the games already there"},
    {.name = "jobs",
     .type = CLI_INT,
     .offset = offsetof(match_args, how.jobs),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_THREADS,
     .help = "games at once; by default as many as the cores allow"},
    {.name = "stop-after",
     .type = CLI_SECONDS,
     .offset = offsetof(match_args, how.stop_after),
     .value = "SECONDS",
     .min = 0.001,
     .max = HEX_MAX_ENGINE_SECONDS,
     .help = "begin no new game after this long"},
    CLI_LIMIT_OPTIONS(match_args),
    {.name = "threads",
     .type = CLI_INT,
     .offset = offsetof(match_args, effort.threads),
     .value = "N",
     .initial = "1",
     .min = 1,
     .max = HEX_MAX_THREADS,
     .help = "threads that each seat thinks with"},
    {.name = "seed",
     .type = CLI_COUNT,
     .offset = offsetof(match_args, seed),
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
    .description = "Plays games in rounds. In a round every entry of --seats takes every seat "
                   "once, after the same opening. The report gives the wins of each entry and of "
                   "each seat with exact 95% intervals, an Elo difference, and the time that each "
                   "entry really used. An outside program that hangs, dies or plays illegally "
                   "forfeits the game.\n\n" CLI_SEATS_HELP,
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(match_args),
    .run = run_match,
};
