#include <unistd.h>

#include "cli/play/loop.h"
#include "cli/play/menu.h"
#include "cli/play/setup.h"

typedef struct {
    play_options play;
    bool no_aids;
    cli_screen_options screen;
    hex_seat_limits limits;
    uint64_t seed;
} play_args;

static bool wants_menu(const cli_call *call)
{
    return call->given_count == cli_given(call, "words") && !call->shared.position &&
           isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static cli_exit run_play(const cli_call *call, const void *arguments)
{
    const play_args *args = arguments;
    play_front front = {.limits = args->limits, .aids.off = args->no_aids};
    hex_session_options options = play_session_options(&front);
    options.seed = args->seed;
    cli_exit result = wants_menu(call)
                          ? CLI_EXIT_OK
                          : play_open_session(call, &args->play, options, &front.session);
    result = result == CLI_EXIT_OK ? cli_screen_open(args->screen, &front.screen) : result;
    if (result != CLI_EXIT_OK) {
        play_end_session(&front);
    } else if (front.session) {
        play_welcome(&front);
        play_loop(&front);
        result = play_leave(&front);
    } else {
        result = play_menu(&front);
    }
    cli_screen_close(front.screen);
    return result;
}

static const cli_option options[] = {
    PLAY_OPTIONS(play_args),
    {.name = "no-aids",
     .type = CLI_FLAG,
     .offset = offsetof(play_args, no_aids),
     .help = "show no threats or needs, and give no hints"},
    CLI_SCREEN_OPTIONS(play_args),
    CLI_SEARCH_OPTIONS(play_args),
    {0},
};

static const cli_example examples[] = {
    {"ndhex play", "the menu: lessons, a new game, your games"},
    {"ndhex play --preset duel --level 2", "3D against a gentle engine"},
    {"ndhex play --preset trio --level 2", "three players: you and two engines"},
    {"ndhex play --preset classic --seats engine,human", "classic Hex, moving second"},
    {"ndhex play --preset wall-4d --seats human,human", "two people, in 4D"},
    {"ndhex play --names Ada,Ben --games 4 --clock 5+3 --save club/", "a series, with clocks"},
    {"ndhex play --resume", "go on with the last game"},
    {0},
};

const cli_command cli_play_command = {
    .name = "play",
    .group = CLI_GROUP_PLAY,
    .summary = "play a game, against people or engines",
    .operands = "[POSITION]",
    .description =
        "Take turns to put a stone on an empty cell. The first whose stones join their two faces "
        "of the board wins: player 1 joins top to bottom, player 2 left to right, and player 3 the "
        "first layer to the last. A 3D board is shown as its layers, side by side, and a chain may "
        "pass from layer to layer.\n\n"
        "Move the cursor with the arrow keys or the mouse: it lights every cell that it touches, "
        "in every layer. Enter puts a stone there. Or type a cell's name and Enter: c2.4 is column "
        "c, row 2, layer 4. A cell where somebody would win shows their symbol, hollow. `help` "
        "lists the keys and commands, such as hint, undo, wall, bridges, swap and review. A pipe "
        "gets plain lines, and takes the same words.\n\n"
        "With no options, a terminal gets a start menu. Every move is saved, under "
        "~/.local/state/ndhex if there is no --save.\n\n"
        "The seats:\n"
        "  human         a person at this keyboard; human:name=Ada\n" CLI_SEATS_HELP,
    .uses = CLI_USES_POSITION,
    .options = options,
    .examples = examples,
    .args_size = sizeof(play_args),
    .run = run_play,
};
