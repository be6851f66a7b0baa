#include <unistd.h>

#include <ndhex/play.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/page.h"
#include "cli/play/loop.h"
#include "cli/position.h"
#include "cli/progress.h"
#include "cli/review/graph.h"
#include "cli/review/report.h"
#include "cli/review/review.h"

typedef struct {
    hex_review_options review;
    const char *mistakes;
    const char *output;
    const char *plot;
    cli_page page;
    bool report;
    cli_screen_options screen;
} review_args;

typedef struct {
    hex_game *game;
    hex_record *record;
    hex_review_options options;
    cli_page page;
    hex_record_format format;
    hex_review *review;
} review_job;

/* With no position named, it is the game that was saved last. */
static cli_exit open_game(const cli_call *call, const review_args *args, review_job *job)
{
    if (cli_names_a_game(call)) {
        return cli_open_position(call, &job->game, &job->record);
    }
    hex_bytes path = {0};
    hex_error err;
    if (hex_state_last_game(&path, &err) != HEX_OK) {
        return CLI_FAIL("%s; name a record to review", err.message);
    }
    cli_call last = *call;
    last.shared.position = path.data;
    last.shared.game = last.shared.game ? last.shared.game : hex_state_last_game_number();
    bool replaces = (args->output && hex_file_same(args->output, path.data)) ||
                    (args->plot && hex_file_same(args->plot, path.data));
    cli_exit result = replaces ? CLI_USAGE(call, "that would replace the game under review")
                               : cli_open_position(&last, &job->game, &job->record);
    hex_bytes_free(&path);
    return result;
}

static cli_exit choose_players(const cli_call *call, const review_args *args, review_job *job)
{
    hex_error err;
    if (!args->mistakes) {
        return cli_report(cli_review_people(job->record, job->game, &job->options.players, &err),
                          &err);
    }
    hex_list_item item;
    const char *rest = hex_same_word(args->mistakes, "all") ? "" : args->mistakes;
    while (hex_list_next(&rest, &item)) {
        uint64_t player = 0;
        if (!hex_parse_count(item.text, &player) || player < 1 ||
            player > (uint64_t)hex_game_players(job->game)) {
            return CLI_USAGE(call, "--mistakes takes players from 1 to %d, or all; not '%s'",
                             hex_game_players(job->game), item.text);
        }
        job->options.players |= 1U << (player - 1);
    }
    return CLI_EXIT_OK;
}

/* Finds every fault that it can before the long part. */
static cli_exit prepare(const cli_call *call, const review_args *args, review_job *job)
{
    cli_exit result = args->plot ? cli_page_open(call, args->plot, false, &job->page) : CLI_EXIT_OK;
    result = result == CLI_EXIT_OK ? open_game(call, args, job) : result;
    result = result == CLI_EXIT_OK ? choose_players(call, args, job) : result;
    result = result == CLI_EXIT_OK ? cli_check_outputs(call) : result;
    if (result == CLI_EXIT_OK && hex_game_move_count(job->game) == 0) {
        return CLI_FAIL("there is no move to review; `ndhex analyse` looks at a single position");
    }
    if (result != CLI_EXIT_OK || !args->output) {
        return result;
    }
    if (!hex_record_format_of(args->output, &job->format)) {
        job->format = HEX_RECORD_NATIVE;
    } else if (job->format == HEX_RECORD_HEXWORLD) {
        return CLI_USAGE(call, "a link holds no comments; write a .txt or an .sgf");
    }
    hex_bytes trial = {0};
    hex_error err;
    hex_status status = hex_record_write(job->record, job->format, &trial, NULL, &err);
    hex_bytes_free(&trial);
    return cli_report(status, &err);
}

static cli_exit write_files(const review_args *args, review_job *job)
{
    hex_bytes bytes = {0};
    hex_error err;
    cli_exit result = CLI_EXIT_OK;
    if (args->output) {
        hex_name dropped = {""};
        hex_status status = hex_review_annotate(job->review, job->record, &err);
        if (status == HEX_OK) {
            status = hex_record_write(job->record, job->format, &bytes, &dropped, &err);
        }
        result =
            status == HEX_OK ? cli_write_output(args->output, &bytes) : cli_report(status, &err);
        if (*dropped.text) {
            cli_note("dropped: %s", dropped.text);
        }
    }
    if (result == CLI_EXIT_OK && args->plot) {
        hex_status status =
            cli_review_plot(job->review, job->record, &job->page.picture, &bytes, &err);
        result = status == HEX_OK ? cli_write_output(args->plot, &bytes) : cli_report(status, &err);
        cli_page_warn(&job->page);
    }
    return result;
}

static cli_exit browse(const review_args *args, const review_job *job)
{
    cli_screen *screen = NULL;
    hex_game *position = NULL;
    cli_exit result = cli_screen_open(args->screen, &screen);
    result = result == CLI_EXIT_OK ? cli_review_browse(screen, job->review, &position) : result;
    result = result == CLI_EXIT_OK && position ? play_from(screen, position) : result;
    hex_game_free(position);
    cli_screen_close(screen);
    return result;
}

static cli_exit show(const cli_call *call, const review_args *args, const review_job *job)
{
    if (call->shared.json) {
        hex_json json = hex_json_start();
        cli_review_json(&json, job->review);
        return cli_print_json(&json);
    }
    bool at_terminal =
        isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !args->output && !args->plot;
    bool browses = at_terminal || args->screen.plain || args->screen.words;
    return browses && !args->report && !cli_interrupted() ? browse(args, job)
                                                          : cli_review_print(job->review);
}

static cli_exit run_review(const cli_call *call, const void *arguments)
{
    const review_args *args = arguments;
    review_job job = {.options = args->review, .page = args->page};
    cli_exit result = prepare(call, args, &job);
    if (result == CLI_EXIT_OK) {
        cli_progress progress = cli_progress_start("Reviewing");
        job.options.struct_size = sizeof job.options;
        job.options.progress = cli_progress_update;
        job.options.context = &progress;
        hex_error err;
        hex_status status = hex_review_create(job.game, &job.options, &job.review, &err);
        cli_progress_finish(&progress);
        result = cli_report(status, &err);
    }
    if (result == CLI_EXIT_OK && !hex_review_complete(job.review)) {
        cli_note(cli_interrupted() ? "interrupted: the review is not complete"
                                   : "the time ran out before the first moves were reviewed");
    }
    result = result == CLI_EXIT_OK && !cli_interrupted() ? write_files(args, &job) : result;
    result = result == CLI_EXIT_OK ? show(call, args, &job) : result;
    hex_review_free(job.review);
    hex_record_free(job.record);
    hex_game_free(job.game);
    return result == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : result;
}

static const cli_option options[] = {
    {.name = "mistakes",
     .type = CLI_TEXT,
     .offset = offsetof(review_args, mistakes),
     .value = "PLAYERS",
     .help = "whose to find: 2, 1,3 or all; by default the people's, if they played a computer"},
    {.name = "output",
     .letter = 'o',
     .type = CLI_OUTPUT,
     .offset = offsetof(review_args, output),
     .value = "FILE",
     .help = "write the record with comments and variations, as .txt or .sgf"},
    {.name = "plot",
     .type = CLI_OUTPUT,
     .offset = offsetof(review_args, plot),
     .value = "FILE",
     .help = "draw the graph of the chances; the extension picks the format"},
    {.name = "report",
     .type = CLI_FLAG,
     .offset = offsetof(review_args, report),
     .help = "print the review and end, as in a pipe"},
    CLI_SCREEN_OPTIONS(review_args),
    CLI_PAGE_OPTIONS(offsetof(review_args, page), "The graph"),
    {.name = "time",
     .type = CLI_SECONDS,
     .offset = offsetof(review_args, review.seconds),
     .value = "SECONDS",
     .min = 0.001,
     .max = HEX_MAX_ENGINE_SECONDS,
     .heading = "The engine",
     .help = "time for the whole review; by default a second for every six moves"},
    {.name = "playouts",
     .type = CLI_COUNT,
     .offset = offsetof(review_args, review.simulations),
     .value = "N",
     .min = 1,
     .max = (double)HEX_MAX_PLAYOUTS,
     .help = "simulations for each position"},
    {.name = "threads",
     .type = CLI_INT,
     .offset = offsetof(review_args, review.threads),
     .value = "N",
     .min = 1,
     .max = HEX_MAX_THREADS,
     .help = "threads to think with; all cores by default"},
    {.name = "seed",
     .type = CLI_COUNT,
     .offset = offsetof(review_args, review.seed),
     .value = "N",
     .help = "with --playouts and --threads 1, the same seed gives the same review"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex review", "go over your last game"},
    {"ndhex review game.sgf --mistakes 2 --time 60", "a closer look at player 2's moves"},
    {"ndhex review game.txt -o reviewed.txt --plot chances.png", "keep the comments and the graph"},
    {0},
};

const cli_command cli_review_command = {
    .name = "review",
    .group = CLI_GROUP_PLAY,
    .summary = "go over a game, and find where it was lost",
    .operands = "[POSITION]",
    .description =
        "Gives each player's chance after every move, and the three worst mistakes at most, each "
        "with its refutation and a better move. A turn of several stones is judged whole. What is "
        "said to hold by force is proved, and the rest is the engine's estimate.\n\n"
        "With no position it takes the last game that you played. On a terminal you can step "
        "through the game, jump to a mistake, try other moves and play on; `help` lists the keys. "
        "A pipe gets a report.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(review_args),
    .run = run_review,
};
