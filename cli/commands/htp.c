#include <stdlib.h>

#include "cli/htp/session.h"
#include "cli/message.h"
#include "cli/play/input.h"
#include "cli/position.h"

typedef struct {
    cli_effort effort;
    uint64_t seed;
} htp_args;

static bool not_interrupted(void *input, double done)
{
    (void)done;
    return !cli_input_take(input, "# interrupt");
}

static void serve(htp_session *session, cli_input *input)
{
    while (!session->quit && !ferror(stdout) && cli_input_read(input)) {
        htp_request request;
        if (!htp_request_parse(input->line, &request)) {
            continue;
        }
        if (input->too_long) {
            htp_refuse(&request, "the line is too long", stdout);
        } else {
            htp_execute(session, &request, stdout);
        }
    }
}

static cli_exit run_htp(const cli_call *call, const void *arguments)
{
    const htp_args *args = arguments;
    cli_input *input = calloc(1, sizeof *input);
    if (!input) {
        return CLI_FAIL("out of memory");
    }
    htp_session session = {.effort = args->effort,
                           .seed = cli_given(call, "seed") ? args->seed : cli_fresh_seed(),
                           .progress = not_interrupted,
                           .context = input};
    cli_exit result = cli_open_game(call, &session.game, NULL);
    if (result == CLI_EXIT_OK) {
        session.allow_swap = hex_game_rules(session.game)->swap;
        serve(&session, input);
    }
    htp_session_free(&session);
    free(input);
    return result;
}

static const cli_option options[] = {
    CLI_EFFORT_OPTIONS(htp_args),
    {0},
};

static const cli_example examples[] = {
    {"ndhex htp --time 5", "the command to give HexGui as a new program"},
    {"ndhex htp --level 3 --threads 1", "a gentler opponent, on one core"},
    {"ndhex htp --size 4x4x4 --players 2", "start on a 3D board"},
    {0},
};

const cli_command cli_htp_command = {
    .name = "htp",
    .group = CLI_GROUP_PLAY,
    .summary = "be an engine for HexGui and other programs",
    .description =
        "Speaks HTP, the Hex form of the Go Text Protocol, on standard input and output. "
        "`list_commands` names the commands, and the line `# interrupt` ends a search.\n\n"
        "It extends to any board: give more numbers after `boardsize`, and players by number.\n\n"
        "  boardsize 4 4 4\n"
        "  play 1 b2.2\n"
        "  genmove 2\n"
        "  showboard",
    .uses = CLI_USES_GAME,
    .options = options,
    .examples = examples,
    .args_size = sizeof(htp_args),
    .run = run_htp,
};
