#include <stdio.h>
#include <stdlib.h>

#include <ndhex/htp.h>
#include <ndhex/terminal.h>

#include "cli/message.h"
#include "cli/position.h"
#include "cli/screen/input.h"
#include "cli/seat_options.h"

typedef struct {
    hex_seat_limits limits;
    uint64_t seed;
} htp_args;

static bool not_interrupted(void *input, double done)
{
    (void)done;
    return !cli_input_take(input, "# interrupt");
}

static hex_status show_board(const hex_game *game, hex_bytes *out, hex_error *err)
{
    hex_terminal_options options = {.struct_size = sizeof options, .legend = true};
    return hex_terminal_text(game, &options, out, err);
}

static hex_status serve(hex_htp_server *server, cli_input *input, hex_error *err)
{
    while (!hex_htp_server_has_quit(server) && !ferror(stdout) && cli_input_read(input)) {
        hex_bytes reply;
        HEX_TRY(input->too_long ? hex_htp_refuse(input->line, "the line is too long", &reply, err)
                                : hex_htp_server_answer(server, input->line, &reply, err));
        if (reply.size > 0) {
            fwrite(reply.data, 1, reply.size, stdout);
            fflush(stdout);
        }
        hex_bytes_free(&reply);
    }
    return HEX_OK;
}

static cli_exit run_htp(const cli_call *call, const void *arguments)
{
    const htp_args *args = arguments;
    hex_game *game = NULL;
    cli_exit result = cli_open_game(call, &game, NULL);
    if (result != CLI_EXIT_OK) {
        return result;
    }
    cli_input *input = calloc(1, sizeof *input);
    hex_htp_server_options options = {.struct_size = sizeof options,
                                      .limits = args->limits,
                                      .seed = args->seed,
                                      .seeded = cli_given(call, "seed"),
                                      .show_board = show_board,
                                      .progress = not_interrupted,
                                      .context = input};
    hex_htp_server *server = NULL;
    hex_error err;
    hex_status status =
        input ? hex_htp_server_create(game, &options, &server, &err) : HEX_FAIL_MEMORY(&err);
    status = status == HEX_OK ? serve(server, input, &err) : status;
    hex_htp_server_free(server);
    hex_game_free(game);
    free(input);
    return cli_report(status, &err);
}

static const cli_option options[] = {
    CLI_SEARCH_OPTIONS(htp_args),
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
