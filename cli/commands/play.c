#include "cli/play/faces.h"
#include "cli/play/setup.h"
#include "cli/progress.h"

static cli_exit play(play_session *session, bool plain)
{
    if (!plain && play_full_screen(session)) {
        play_print_keepsake(session);
    } else {
        play_by_lines(session);
    }
    if (session->unsaved || session->save_failed) {
        play_save(session);
    }
    play_print_ending(session);
    if (cli_interrupted()) {
        return CLI_EXIT_INTERRUPTED;
    }
    bool file_is_behind = session->save_failed && session->store.chosen.text[0];
    return session->failed || file_is_behind ? CLI_EXIT_FAILURE : CLI_EXIT_OK;
}

static cli_exit run_play(const cli_call *call, const void *arguments)
{
    const play_args *args = arguments;
    play_session session;
    cli_exit result = play_set_up(call, args, &session);
    if (result == CLI_EXIT_OK) {
        cli_catch_interrupts();
        result = play(&session, args->plain);
    }
    play_session_free(&session);
    return result;
}

static const cli_option options[] = {
    {.name = "seats",
     .type = CLI_TEXT,
     .offset = offsetof(play_args, seats),
     .value = "LIST",
     .choices = cli_seat_kinds,
     .help = "who plays, one for each player; by default you, then the engine"},
    {.name = "save",
     .type = CLI_OUTPUT,
     .continues = true,
     .offset = offsetof(play_args, save),
     .value = "FILE",
     .help = "keep the game in this file, after every move"},
    {.name = "force",
     .type = CLI_FLAG,
     .offset = offsetof(play_args, force),
     .help = "let --save replace another game"},
    {.name = "resume",
     .type = CLI_FLAG,
     .offset = offsetof(play_args, resume),
     .help = "go on with the game that was played last"},
    {.name = "plain",
     .type = CLI_FLAG,
     .offset = offsetof(play_args, plain),
     .help = "print lines, and leave the screen alone"},
    CLI_EFFORT_OPTIONS(play_args),
    {0},
};

static const cli_example examples[] = {
    {"ndhex play", "a 3D game against the engine"},
    {"ndhex play --size 4x4x4 --level 2", "three players: you and two gentle engines"},
    {"ndhex play --size 11 --swap --seats engine,human", "classic Hex, moving second"},
    {"ndhex play --size 3x3x3x3 --players 2 --seats human,human", "two people, in 4D"},
    {"ndhex play --size 5x5x5 --seats human,engine,engine --save game.txt", "keep it in a file"},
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
        "c, row 2, layer 4. You can also type hint, undo, redo, show CELL, route, swap, pass, "
        "resign, "
        "save FILE, export FILE, new, help or quit. Space makes the engine move now. A pipe gets "
        "plain lines, and takes the same words.\n\n"
        "Every move is saved, under ~/.local/state/ndhex if there is no --save.\n\n"
        "The seats:\n"
        "  human         a person at this keyboard; human:name=Ada\n" CLI_SEATS_HELP,
    .uses = CLI_USES_POSITION,
    .options = options,
    .examples = examples,
    .args_size = sizeof(play_args),
    .run = run_play,
};
