#include <float.h>
#include <math.h>
#include <stdio.h>

#include <ndhex/prove.h>

#include "base/deadline.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/screen/print.h"

enum { MOST_CELLS_SHOWN = 256 };

static const char *const methods[] = {"auto", "search", "parity", NULL};
static const char *const verdicts[] = {"unknown", "no-draw", "draw"};

typedef struct {
    double seconds;
    int method;
    const char *save_draw;
    const char *dimacs;
    const char *proof;
} prove_args;

typedef struct {
    const prove_args *args;
    hex_board *board;
    int players;
    hex_prove_result result;
    double started, seconds;
} prove_run;

/* players^cells, or 0 when that does not fit. */
static uint64_t fill_count(const prove_run *job)
{
    uint64_t fills = 1;
    for (uint64_t cell = 0; fills != 0 && cell < hex_board_cells(job->board); cell++) {
        fills = fills <= UINT64_MAX / (uint64_t)job->players ? fills * (uint64_t)job->players : 0;
    }
    return fills;
}

static double fill_digits(const prove_run *job)
{
    return (double)hex_board_cells(job->board) * log10(job->players);
}

static cli_phrase fill_power(const prove_run *job)
{
    cli_phrase power;
    snprintf(power.text, sizeof power.text, "%d^%llu", job->players,
             (unsigned long long)hex_board_cells(job->board));
    return power;
}

static cli_exit print_json(const prove_run *job)
{
    const hex_prove_result *result = &job->result;
    hex_json json = hex_json_start();
    hex_json_board(&json, job->board);
    hex_json_int(&json, "players", job->players);
    hex_json_text(&json, "verdict", verdicts[result->verdict]);
    hex_json_text(&json, "all_fills", fill_power(job).text);
    hex_json_real(&json, "all_fills_log10", fill_digits(job));
    hex_json_text(&json, "method", methods[result->method]);
    hex_json_text(&json, "solver", hex_prove_solver());
    hex_json_count(&json, "variables", result->variables);
    hex_json_count(&json, "clauses", result->clauses);
    hex_json_count(&json, "lemmas", result->lemmas);
    hex_json_real(&json, "seconds", job->seconds);
    return cli_print_json(&json);
}

static void print_no_draw(const prove_run *job)
{
    printf("No draw: each of the %s ", fill_power(job).text);
    if (fill_count(job) != 0) {
        printf("= %s", cli_grouped(fill_count(job)).text);
    } else {
        /* A mantissa that would round to 10.0 counts as 1.0 of the next power. */
        double exponent = floor(fill_digits(job) - log10(0.995));
        printf("(about %.1fe%.0f)", pow(10, fill_digits(job) - exponent), exponent);
    }
    puts(" fills has a connected player.");
}

static cli_exit print_draw(const prove_run *job)
{
    if (hex_board_cells(job->board) <= MOST_CELLS_SHOWN) {
        putchar('\n');
        cli_exit status = cli_print_board(job->result.draw, true);
        if (status != CLI_EXIT_OK) {
            return status;
        }
        putchar('\n');
    }
    puts("A draw: the solver found a fill, and the rules confirm that nobody is connected.");
    if (!job->args->save_draw) {
        puts("--save-draw FILE keeps it for 'ndhex check' and 'ndhex draw'.");
    }
    return CLI_EXIT_OK;
}

static void print_saved(const char *what, const char *path)
{
    cli_note("wrote %s to %s", what, cli_output_name(path));
}

static cli_exit print_report(const prove_run *job)
{
    const hex_prove_result *result = &job->result;
    printf("%s %s, %d players\n", hex_board_kind(job->board), hex_size_name(job->board).text,
           job->players);
    printf("  Formula  %s variables, %s clauses\n", cli_grouped(result->variables).text,
           cli_grouped(result->clauses).text);
    if (result->method == HEX_PROVE_PARITY) {
        printf("  Method   parity: CaDiCaL proved %s lemmas\n", cli_grouped(result->lemmas).text);
    } else {
        puts("  Method   search by CaDiCaL");
    }
    printf("  Time     %s\n", cli_duration(job->seconds).text);
    if (result->verdict == HEX_VERDICT_DRAW) {
        return print_draw(job);
    }
    if (result->verdict == HEX_VERDICT_NO_DRAW) {
        print_no_draw(job);
    } else {
        printf("Unknown: %s before the solver had an answer.\n",
               cli_interrupted() ? "interrupted" : "the time ran out");
    }
    return CLI_EXIT_OK;
}

static cli_exit write_formula(const prove_run *job)
{
    hex_bytes text;
    hex_error err;
    cli_exit status = cli_report(hex_prove_formula(job->board, job->players, &text, &err), &err);
    cli_catch_interrupts(); /* So that none leaves a temporary file. */
    status = status == CLI_EXIT_OK ? cli_write_output(job->args->dimacs, &text) : status;
    if (status == CLI_EXIT_OK) {
        print_saved("the formula", job->args->dimacs);
    }
    return status;
}

/* A board that the parity argument would suit has no draw for a search to stop at. */
static void warn_if_out_of_reach(const prove_run *job)
{
    hex_prove_options options = HEX_INIT(hex_prove_options);
    options.players = job->players;
    options.method = HEX_PROVE_PARITY;
    hex_error err;
    if (hex_prove_check(job->board, &options, &err) == HEX_ERR_TOO_LARGE) {
        cli_note("%s. Searching instead, which may not end; --time sets a limit", err.message);
    }
}

static hex_prove_options options_of(const cli_call *call, const prove_run *job)
{
    hex_prove_options options = HEX_INIT(hex_prove_options);
    options.players = job->players;
    options.method = (hex_prove_method)job->args->method;
    options.seconds = cli_given(call, "time")
                          ? fmax(job->args->seconds - (hex_seconds() - job->started), DBL_MIN)
                          : 0;
    options.keep_proof = job->args->proof != NULL;
    return options;
}

static cli_exit check_request(const cli_call *call, const prove_run *job)
{
    hex_prove_options options = options_of(call, job);
    hex_error err;
    cli_exit status = cli_report(hex_prove_check(job->board, &options, &err), &err);
    status = status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
    if (status == CLI_EXIT_OK && options.method == HEX_PROVE_AUTO && options.seconds == 0) {
        warn_if_out_of_reach(job);
    }
    return status;
}

static cli_exit solve(const cli_call *call, prove_run *job)
{
    cli_progress progress = cli_progress_start("Proving");
    hex_prove_options options = options_of(call, job);
    options.progress = cli_progress_update;
    options.context = &progress;
    hex_error err;
    hex_status status = hex_prove(job->board, &options, &job->result, &err);
    job->seconds = hex_seconds() - progress.started;
    cli_progress_finish(&progress);
    return cli_report(status, &err);
}

static cli_exit save_evidence(prove_run *job)
{
    const prove_args *args = job->args;
    cli_exit status = CLI_EXIT_OK;
    hex_error err;
    if (args->save_draw && job->result.draw) {
        status = cli_report(hex_game_save(job->result.draw, args->save_draw, &err), &err);
        if (status == CLI_EXIT_OK) {
            print_saved("the draw", args->save_draw);
        }
    } else if (args->save_draw) {
        cli_note("no draw was found, so %s is not written", cli_output_name(args->save_draw));
    }
    if (args->proof && job->result.proof.data) {
        status = cli_write_output(args->proof, &job->result.proof);
        if (status == CLI_EXIT_OK) {
            print_saved("the proof", args->proof);
        }
    } else if (args->proof) {
        cli_note("draws are not ruled out, so %s is not written", cli_output_name(args->proof));
    }
    return status;
}

/* A file that cannot be saved does not cost the user the verdict. */
static cli_exit report(const cli_call *call, prove_run *job)
{
    cli_exit saved = save_evidence(job);
    cli_exit printed = call->shared.json ? print_json(job) : print_report(job);
    if (saved != CLI_EXIT_OK || printed != CLI_EXIT_OK) {
        return CLI_EXIT_FAILURE;
    }
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED : CLI_EXIT_OK;
}

static cli_exit run_prove(const cli_call *call, const void *untyped)
{
    const prove_args *args = untyped;
    prove_run job = {.args = args, .result = HEX_INIT(hex_prove_result), .started = hex_seconds()};
    cli_exit status = cli_open_board(call, &job.board);
    status = status == CLI_EXIT_OK ? cli_open_players(call, job.board, &job.players) : status;
    status = status == CLI_EXIT_OK ? check_request(call, &job) : status;
    status = status == CLI_EXIT_OK && args->dimacs ? write_formula(&job) : status;
    status = status == CLI_EXIT_OK ? solve(call, &job) : status;
    status = status == CLI_EXIT_OK ? report(call, &job) : status;
    hex_prove_result_free(&job.result);
    hex_board_free(job.board);
    return status;
}

#define FIELD(name) .offset = offsetof(prove_args, name)

static const cli_option options[] = {
    {"time", 0, CLI_SECONDS, FIELD(seconds), .value = "SECONDS", .min = 0, .max = 1e9,
     .help = "give up after this long; with 0, only --dimacs is written"},
    {"method", 0, CLI_CHOICE, FIELD(method), .value = "NAME", .choices = methods, .initial = "auto",
     .help = "let the solver search, or lead it through a parity argument"},
    {"save-draw", 0, CLI_OUTPUT, FIELD(save_draw), .value = "FILE", .heading = "Files",
     .help = "save the drawn fill as a record, if there is one"},
    {"dimacs", 0, CLI_OUTPUT, FIELD(dimacs), .value = "FILE",
     .help = "write the formula, for any other solver"},
    {"proof", 0, CLI_OUTPUT, FIELD(proof), .value = "FILE",
     .help = "if there is no draw, write a DRAT refutation of that formula"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex prove --board gale --size 5x5x5", "show that Gale's board cannot be drawn"},
    {"ndhex prove --board lattice-facet --size 16x16x16 --save-draw draw.hex",
     "find a draw that random fills would never meet"},
    {"ndhex prove --board custom --steps \"1,0,0 0,1,0 0,0,1\" --size 3",
     "ask about the plain cubic grid"},
    {"ndhex prove --size 7x7 --dimacs hex.cnf --proof hex.drat",
     "write evidence that other tools can check"},
    {0},
};

const cli_command cli_prove_command = {
    .name = "prove",
    .group = CLI_GROUP_THEOREM,
    .summary = "settle whether any fill of a board is drawn",
    .description =
        "Writes \"some fill has no connected player\" as a formula, and has the CaDiCaL SAT solver "
        "decide it. The verdict is no-draw, draw or, if time runs out, unknown. A draw is checked "
        "by the rules before it is reported.\n\n"
        "A search finds draws at once, but stalls on all but small boards that have none. Where "
        "the board holds a triangulation, the solver is then led through the parity argument of "
        "Sperner's lemma. It proves every step itself, so the theorem is never assumed.",
    .uses = CLI_USES_BOARD | CLI_USES_PLAYERS | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(prove_args),
    .run = run_prove,
};
